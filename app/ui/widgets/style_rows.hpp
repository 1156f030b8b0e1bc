#pragma once

#include "app/ui/widgets/fields.hpp"

namespace tubewright {

/// Rows that edit the style of all the selected paths, or of the next path if none is selected. Make one each frame.
class StyleRows {
public:
    explicit StyleRows(Ui& ui);

    /// The first selected path's, as it was when the frame began.
    [[nodiscard]] const Style& style() const { return style_; }
    /// Returns the skeleton of the only selected path, or null if there are more or none, or it has no mesh.
    [[nodiscard]] const Skeleton* skeleton() const { return skeleton_.get(); }
    [[nodiscard]] bool has_paths() const { return has_paths_; }
    [[nodiscard]] bool is_mixed(std::string_view name) const;

    /// A row for the named parameter.
    void row(std::string_view name, FieldLook look = {});
    void set(std::string_view name, const Value& value);
    void change(std::string label, const std::function<void(Style&)>& change);

private:
    Ui& ui_;
    Style style_;
    bool has_paths_;
    std::shared_ptr<const SelectionFacts> selected_;
    std::shared_ptr<const Skeleton> skeleton_;
};

}  // namespace tubewright
