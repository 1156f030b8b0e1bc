#include "app/ui/dialogs/modals.hpp"

#include <imgui_internal.h>

#include "app/editor/commands.hpp"
#include "app/editor/view_control.hpp"
#include "app/ui/panels/shop_controls.hpp"
#include "app/ui/widgets/fields.hpp"
#include "app/workbench/import_preview.hpp"
#include "app/workbench/shop.hpp"
#include "app/workbench/transfers.hpp"

namespace tubewright {
namespace {

/// Keeps a modal window open for as long as `wanted`. If this is true, call `ImGui::EndPopup` after its contents.
bool begin_modal(Ui& ui, const char* name, bool wanted, float width, std::string_view title) {
    if (wanted && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    if (!ImGui::IsPopupOpen(name)) return false;
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(im(screen * Vec2(0.5, 0.46)), ImGuiCond_Always, {0.5, 0.5});
    ImGui::SetNextWindowSizeConstraints(im({std::min<double>(ui.px(width), screen.x), 0}),
                                        im({std::min<double>(ui.px(width), screen.x), screen.y * 0.92}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(20), ui.px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui.px(8));
    const bool open = ImGui::BeginPopupModal(
        name, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (!open) return false;
    if (!wanted) {
        // This may be the last frame for a while, and would leave an empty box on the screen.
        ImGui::GetCurrentWindow()->Hidden = true;
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
        return false;
    }
    // Frames are drawn only when something changes, so there is no fading in.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    bold_text(ui, title);
    ImGui::Spacing();
    return true;
}

void prompt_box(Ui& ui, const Prompt& prompt) {
    wrapped_text(ui, prompt.text);
    std::vector<std::string> labels;
    labels.reserve(prompt.answers.size());
    for (const Prompt::Answer& answer : prompt.answers) labels.push_back(answer.label);
    if (const std::optional<std::size_t> answer = answer_buttons(ui, labels)) ui.bench.dialogs.answer(*answer);
}

void progress_box(Ui& ui, Job& job) {
    ImGui::ProgressBar(static_cast<float>(job.fraction_done()), {-FLT_MIN, ui.px(8)}, "");
    if (answer_buttons(ui, {"Cancel"}, false)) job.cancel();
    ui.wake_by(ui.now + 0.1);
}

}  // namespace

void Modals::picture_sheet(Ui& ui) {
    const double largest = ui.bench.host.largest_picture_side;
    number_row(ui, {"picture-width", "Width", "In pixels.", ValueKind::count, 1, largest}, picture_size_.x);
    number_row(ui, {"picture-height", "Height", "In pixels.", ValueKind::count, 1, largest}, picture_size_.y);
    row_label(ui, "View", "All but the first are framed to hold everything.");
    constexpr std::array<std::string_view, 5> views{"As on screen", "From an angle", "From the top", "From the front",
                                                    "From the side"};
    picture_view_ = combo(ui, "picture-view", views, picture_view_).value_or(picture_view_);
    if (value_row(ui, {"transparent", "Transparent", "Leaves out the background, and keeps the shadows."},
                  picture_transparent_)) {
        picture_transparent_ = !picture_transparent_;
    }
    const std::optional<std::size_t> answer = answer_buttons(ui, {"Save…", "Cancel"});
    if (answer) ui.bench.dialogs.sheet = Sheet::none;
    if (answer != 0) return;
    const Viewpoint viewpoint = picture_view_ == 0
                                    ? ui.editor.camera.viewpoint()
                                    : Camera(turned_to(static_cast<NamedView>(picture_view_ - 1)), picture_size_)
                                          .framing(shown_bounds(ui.editor));
    ask_to_save_picture(
        ui.bench, Camera(viewpoint, picture_size_),
        {.mode = ui.bench.view.mode, .section = ui.bench.view.section, .transparent = picture_transparent_});
}

void Modals::simplify_sheet(Ui& ui) {
    wrapped_text(ui, "Removes the nodes that the selected paths can do without.");
    number_row(ui,
               {"simplify-tolerance", "Tolerance", "How far the centreline may move.", ValueKind::length, 1e-6, 1e4},
               simplify_tolerance_);
    const std::optional<std::size_t> answer = answer_buttons(ui, {"Simplify", "Cancel"});
    if (answer) ui.bench.dialogs.sheet = Sheet::none;
    if (answer == 0) simplify_selection(ui.editor, simplify_tolerance_);
}

void Modals::bend_sheet(Ui& ui) {
    wrapped_text(ui, "A drawing and a table for each part, and a parts list: a page to print, or a spreadsheet.");
    row_label(ui, "Parts", "Hidden paths are left out.");
    ImGui::BeginDisabled(ui.editor.selection.empty());
    const int parts = sheet_of_selection_ && !ui.editor.selection.empty() ? 1 : 0;
    sheet_of_selection_ = segmented(ui, std::array<std::string_view, 2>{"All", "Selected"}, parts).value_or(parts) == 1;
    ImGui::EndDisabled();
    tape_row(ui);
    const std::optional<std::size_t> answer = answer_buttons(ui, {"Save…", "Cancel"});
    if (answer) ui.bench.dialogs.sheet = Sheet::none;
    if (answer == 0) ask_to_save_sheet(ui.bench, sheet_of_selection_);
}

void Modals::draw(Ui& ui) {
    Dialogs& dialogs = ui.bench.dialogs;
    const auto show = [&](const char* name, bool wanted, float width, std::string_view title, const auto& contents) {
        if (!begin_modal(ui, name, wanted, width, title)) return;
        contents();
        ImGui::EndPopup();
        // The key that ended one dialog must not answer the next.
        ui.key = Key::none;
    };
    show("keys", dialogs.sheet == Sheet::keys, 1140, "Keys and gestures", [&] { keys_sheet(ui); });
    show("picture", dialogs.sheet == Sheet::picture, 380, "Save Picture", [&] { picture_sheet(ui); });
    show("simplify", dialogs.sheet == Sheet::simplify, 420, "Simplify", [&] { simplify_sheet(ui); });
    show("bend sheet", dialogs.sheet == Sheet::bend_sheet, 400, "Save Bend Sheet", [&] { bend_sheet(ui); });
    const bool previewing = dialogs.sheet == Sheet::import_preview;
    show("import", previewing && !dialogs.job, 560,
         previewing ? "Import " + dialogs.import_preview->file.filename().string() : "", [&] { import_sheet(ui); });
    if (dialogs.sheet != Sheet::export_options) export_.reset();
    if (dialogs.sheet == Sheet::export_options && !export_) export_.emplace(ui.bench.project.export_settings());
    show("export", export_.has_value(), 420, "Export", [&] { export_->draw(ui); });
    if (dialogs.file_request && !browser_) browser_.emplace(*dialogs.file_request);
    show("files", dialogs.file_request.has_value(), 720, dialogs.file_request ? dialogs.file_request->title : "",
         [&] { browser_->draw(ui); });
    if (!dialogs.file_request) browser_.reset();
    show("prompt", dialogs.prompt && !dialogs.job, 480, dialogs.prompt ? dialogs.prompt->title : "",
         [&] { prompt_box(ui, *dialogs.prompt); });
    show("job", dialogs.job != nullptr, 420, dialogs.job ? dialogs.job->title() : "",
         [&] { progress_box(ui, *dialogs.job); });
}

}  // namespace tubewright
