#pragma once

#include <unordered_map>

#include "core/base/result.hpp"
#include "core/io/import/drawings/svg/style_sheet.hpp"

namespace tubewright {

/// A parsed SVG, which is known to be shallow enough, and small enough with every `use` expanded, to be walked.
class SvgElements {
public:
    /// The text must outlive this object.
    [[nodiscard]] Result<> load(std::string_view text);

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }
    [[nodiscard]] const StyleSheet& sheet() const { return sheet_; }
    /// What a `use` shows; empty if that is not in this file.
    [[nodiscard]] pugi::xml_node target_of(pugi::xml_node use) const;
    /// The error with the element's line and tag before it.
    [[nodiscard]] Error at(pugi::xml_node element, const Error& error) const;
    /// How far into the text the element is, from 0 to 1.
    [[nodiscard]] double fraction_before(pugi::xml_node element) const;

private:
    struct Extent {
        double bytes = 0;
        int depth = 0;  ///< 0 while it is being measured
    };

    Result<> index(pugi::xml_node element, int depth);
    Result<Extent> measure(pugi::xml_node element, int depth);

    std::string_view text_;
    pugi::xml_document document_;
    StyleSheet sheet_;
    std::unordered_map<std::string_view, pugi::xml_node> by_id_;
    std::unordered_map<const void*, Extent> used_;
    double bytes_ = 0;  ///< with nothing expanded
};

}  // namespace tubewright
