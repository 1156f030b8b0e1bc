#include "app/ui/panels/outliner.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "app/ui/widgets/fields.hpp"
#include "app/ui/widgets/icons.hpp"
#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// Hides or locks the path, and with it the rest of the selection if it is selected.
void flag_button(Ui& ui, const Path& path, bool Path::* flag, bool row_hovered) {
    const bool hides = flag == &Path::hidden;
    const bool on = path.*flag;
    const char* glyph = hides ? (on ? icon::eye_shut : icon::eye) : (on ? icon::lock : icon::unlock);
    ImGui::SameLine(0, 0);
    const bool clicked = flat_button(ui, fmt::format("{} {}", hides ? "hide" : "lock", path.id), glyph, false,
                                     on ? colour::text : (row_hovered ? colour::dim : faded(colour::dim, 70)));
    tooltip(ui, hides ? "A hidden path is left out of the view, exports and checks."
                      : "A locked path cannot be picked or moved in the view.");
    if (!clicked) return;
    Editor& editor = ui.editor;
    const Selection chosen = editor.selection.has(path.id) ? editor.selection : Selection(path.id);
    editor.edit(hides ? (on ? "Show" : "Hide") : (on ? "Unlock" : "Lock"), [&](Document& document) {
        for (const auto& [id, nodes] : chosen.entries())
            change_path(document, id, [&](Path& changed) { changed.*flag = !on; });
    });
}

}  // namespace

void Outliner::refresh_rows(const Editor& editor) {
    const PathSet& paths = editor.document().paths;
    if (std::exchange(listed_filter_, filter_) != filter_) {
        listed_paths_ = {};
        rows_.clear();
    }
    const std::string wanted = lower_case(filter_);
    std::vector<PathId> gone;
    const auto kept = std::ssize(rows_);
    paths.for_each_change(listed_paths_, [&](const PathPtr& before, const PathPtr& after) {
        const auto passes = [&](const PathPtr& path) { return path && lower_case(path->name).contains(wanted); };
        if (passes(before) && !passes(after)) gone.push_back(before->id);
        if (passes(after) && !passes(before)) rows_.push_back(after->id);
    });
    std::inplace_merge(rows_.begin(), rows_.begin() + kept, rows_.end());
    if (!gone.empty()) std::erase_if(rows_, [&](PathId id) { return std::ranges::binary_search(gone, id); });
    listed_paths_ = paths;
}

void Outliner::click(Editor& editor, std::size_t index) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto last = static_cast<std::size_t>(std::ranges::find(rows_, last_clicked_) - rows_.begin());
    if (io.KeyShift && last < rows_.size()) {
        for (std::size_t i = std::min(index, last); i <= std::max(index, last); ++i) editor.selection.add(rows_[i]);
        return;
    }
    if (!io.KeyCtrl) editor.selection = {};
    editor.selection.toggle(rows_[index]);
    last_clicked_ = followed_ = rows_[index];
}

void Outliner::rename_field(Ui& ui, const Path& path) {
    // ImGui takes a frame or two to hand over the keyboard.
    constexpr int frames_to_focus = 2;
    if (frames_renaming_++ == 0) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const std::optional<std::string> name = text_field(ui, "name", path.name);
    if (!ImGui::IsItemActive() && frames_renaming_ > frames_to_focus) renaming_ = 0;
    if (!name || trimmed(*name).empty()) return;
    ui.editor.edit("Rename", [&](Document& document) {
        change_path(document, path.id, [&](Path& changed) { changed.name = trimmed(*name); });
    });
}

void Outliner::row(Ui& ui, std::size_t index) {
    const PathPtr path = ui.editor.path(rows_[index]);
    if (path->id == renaming_) return rename_field(ui, *path);
    const float height = ImGui::GetFrameHeight();
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Rect whole{corner, corner + Vec2(ImGui::GetContentRegionAvail().x, height)};
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         whole.holds(vec(ImGui::GetIO().MousePos));
    const bool selected = ui.editor.selection.has(path->id);
    if (selected || hovered) {
        ImGui::GetWindowDrawList()->AddRectFilled(im(whole.low), im(whole.high),
                                                  selected ? faded(colour::chosen, 130) : colour::field, ui.px(4));
    }
    const std::string name = fmt::format("path {}", path->id);
    if (ImGui::InvisibleButton(name.c_str(), {std::max(1.0F, static_cast<float>(whole.size().x) - 2 * height), height}))
        click(ui.editor, index);
    ui.mark(name);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) {
        renaming_ = path->id;
        frames_renaming_ = 0;
    }
    text_in(ui, {corner + Vec2(ui.px(8), 0), vec(ImGui::GetItemRectMax())}, one_line(path->name),
            path->hidden ? colour::faint : colour::text);
    flag_button(ui, *path, &Path::locked, hovered);
    flag_button(ui, *path, &Path::hidden, hovered);
}

/// Scrolls to a path that was selected elsewhere.
void Outliner::follow_selection(Ui& ui) {
    const PathId selected = ui.editor.selection.single_path();
    const bool rename = std::exchange(ui.bench.wants_rename, false);
    if (rename) {
        renaming_ = selected;
        frames_renaming_ = 0;
    }
    const auto found = std::ranges::lower_bound(rows_, selected);
    if (renaming_ != 0 && !std::ranges::binary_search(rows_, renaming_)) renaming_ = 0;
    if ((std::exchange(followed_, selected) == selected && !rename) || found == rows_.end() || *found != selected)
        return;
    const float height = ImGui::GetFrameHeightWithSpacing();
    const float top = static_cast<float>(found - rows_.begin()) * height;
    ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight())));
}

void Outliner::draw(Ui& ui) {
    const std::size_t count = ui.editor.document().paths.size();
    bold_text(ui, "Paths");
    if (count == 0) return wrapped_text(ui, "Click in the view to start one.", colour::faint);
    ImGui::SameLine();
    text(ui, std::to_string(count), colour::faint);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ui.bench.wants_rename) filter_.clear();
    ImGui::InputTextWithHint("##filter", "Filter by name", &filter_);
    ui.mark("filter");
    ui.fonts.need(filter_);
    refresh_rows(ui.editor);

    ImGui::BeginChild("paths");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui.px(1)});
    follow_selection(ui);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) row(ui, static_cast<std::size_t>(i));
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace tubewright
