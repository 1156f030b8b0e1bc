#pragma once

#include "app/ui/widgets/ui.hpp"

namespace tubewright {

/// The list of paths: select, rename, hide, lock and filter. Only the rows in view cost anything.
class Outliner {
public:
    void draw(Ui& ui);

private:
    void refresh_rows(const Editor& editor);
    void follow_selection(Ui& ui);
    void row(Ui& ui, std::size_t index);
    void rename_field(Ui& ui, const Path& path);
    void click(Editor& editor, std::size_t index);

    std::string filter_;
    std::vector<PathId> rows_;
    std::optional<std::string> listed_filter_;
    PathSet listed_paths_;
    PathId last_clicked_ = 0;
    PathId followed_ = 0;
    PathId renaming_ = 0;
    int frames_renaming_ = 0;
};

}  // namespace tubewright
