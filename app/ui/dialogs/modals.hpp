#pragma once

#include "app/ui/dialogs/file_browser.hpp"

namespace tubewright {

struct ExportFormat;

/// The options of an export, which take effect only if they are accepted.
class ExportSheet {
public:
    explicit ExportSheet(const ExportSettings& settings);
    void draw(Ui& ui);

private:
    ExportSettings settings_;
    const ExportFormat* format_;
};

/// Shows whichever of the workbench's dialogs is open, over everything else.
class Modals {
public:
    void draw(Ui& ui);

private:
    void picture_sheet(Ui& ui);
    void simplify_sheet(Ui& ui);
    void bend_sheet(Ui& ui);

    std::optional<FileBrowser> browser_;
    std::optional<ExportSheet> export_;
    Vec2 picture_size_{1920, 1080};
    int picture_view_ = 0;
    bool picture_transparent_ = false;
    bool sheet_of_selection_ = false;
    double simplify_tolerance_ = 0.01;
};

/// Every key and gesture.
void keys_sheet(Ui& ui);
/// The paths that a file holds, and how it is read.
void import_sheet(Ui& ui);

}  // namespace tubewright
