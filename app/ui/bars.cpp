// The menu bar, the toolbar and the status bar.

#include <fmt/core.h>

#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/workbench/actions.hpp"

namespace tubewright {
namespace {

bool begin_menu(Ui& ui, const char* label, bool enabled = true) {
    const bool open = ImGui::BeginMenu(label, enabled);
    if (!open) ui.mark(label);
    return open;
}

void menu(Ui& ui, const char* label, std::initializer_list<std::string_view> names) {
    if (!begin_menu(ui, label)) return;
    action_items(ui, names);
    ImGui::EndMenu();
}

/// A file's name may hold anything, so it is drawn over an item that has no label.
bool file_item(Ui& ui, const std::string& name) {
    ui.fonts.need(name);
    ImGui::PushID(name.c_str());
    const bool chosen = ImGui::Selectable("##file", false, 0,
                                          {std::min(ui.px(560), ImGui::CalcTextSize(name.c_str()).x + ui.px(8)), 0});
    ImGui::PopID();
    ui.mark(name);
    text_in(ui,
            {vec(ImGui::GetItemRectMin()) + Vec2(ImGui::GetStyle().ItemSpacing.x / 2, 0), vec(ImGui::GetItemRectMax())},
            name);
    return chosen;
}

void file_menu(Ui& ui) {
    if (!begin_menu(ui, "File")) return;
    action_items(ui, {"new", "open"});
    const std::vector<std::string> recent = ui.bench.preferences.recent_files;
    if (begin_menu(ui, "Open Recent", !recent.empty())) {
        for (const std::string& file : recent) {
            if (file_item(ui, file)) ui.bench.project.open(file);
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    for (const Action& action : actions()) {
        if (action.group != "File" || action.name == "new" || action.name == "open") continue;
        if (action.name == "import" || action.name == "export" || action.name == "quit") ImGui::Separator();
        action_items(ui, {action.name});
    }
    ImGui::EndMenu();
}

void examples_menu(Ui& ui) {
    if (!begin_menu(ui, "Examples")) return;
    for (const std::string_view file : example_names()) {
        std::string label(file.substr(0, file.rfind('.')));
        std::ranges::replace(label, '-', ' ');
        label.front() = static_cast<char>(std::toupper(label.front()));
        if (ImGui::MenuItem(label.c_str())) ui.bench.project.open_example(file);
        ui.mark(label);
    }
    ImGui::EndMenu();
}

std::string with_icon(const char* glyph, std::string_view label) {
    return fmt::format("{} {}", glyph, label);
}

void gap(Ui& ui) {
    ImGui::SameLine(0, ui.px(10));
    const Vec2 top = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddLine(im(top + Vec2(0, ui.px(3))),
                                        im(top + Vec2(0, ImGui::GetFrameHeight() - ui.px(3))), colour::raised);
    ImGui::Dummy({1, 1});
    ImGui::SameLine(0, ui.px(10));
}

void buttons(Ui& ui, std::initializer_list<std::pair<std::string_view, std::string>> list) {
    for (const auto& entry : list) {
        if (&entry != list.begin()) ImGui::SameLine(0, ui.px(3));
        action_button(ui, entry.first, entry.second);
    }
}

void view_mode_choice(Ui& ui) {
    std::vector<std::string_view> labels;
    labels.reserve(view_mode_names.size());
    for (const std::string_view name : view_mode_names) labels.push_back(action_named(name).label);
    ImGui::SetNextItemWidth(ui.px(140));
    if (const auto mode = combo(ui, "view-mode", labels, static_cast<int>(ui.bench.view.mode)))
        ui.bench.view.mode = static_cast<ViewMode>(*mode);
}

void draw_hint(Ui& ui, const Hint& hint) {
    if (!hint.keys.empty()) {
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        const Vec2 size = vec(ImGui::CalcTextSize(hint.keys.data(), hint.keys.data() + hint.keys.size()));
        const Vec2 margin(ui.px(5), ui.px(2));
        ImGui::GetWindowDrawList()->AddRectFilled(im(corner - margin), im(corner + size + margin), colour::field,
                                                  ui.px(4));
        text(ui, hint.keys);
        ImGui::SameLine(0, ui.px(10));
    }
    text(ui, hint.does, colour::dim);
    ImGui::SameLine(0, ui.px(18));
}

}  // namespace

void menu_bar(Ui& ui) {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(12), ui.px(8)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(12), ui.px(10)});
    file_menu(ui);
    menu(ui, "Edit",
         {"undo", "redo", "", "cut", "copy", "paste", "duplicate", "delete", "", "select-all", "rename", "",
          "snap-grid", "snap-nodes"});
    menu(ui, "Add",
         {"draw-pipe", "draw-rope", "draw-chain", "draw-hanging", "", "add-coil", "add-wrapped-post", "add-torus-knot",
          "add-overhand-knot", "add-figure-eight-knot"});
    menu(ui, "Path",
         {"draw", "select", "", "toggle-smoothing", "close-loop", "reset-controls", "", "extend", "insert-node",
          "split", "join", "reverse", "simplify", "", "mirror-x", "mirror-y", "mirror-z"});
    menu(ui, "Fittings",
         {"dress-industrial", "dress-copper", "dress-conduit", "dress-bare", "", "valve", "attach-ends"});
    menu(ui, "View",
         {"frame-all",
          "frame-selection",
          "",
          "front",
          "side",
          "top",
          "iso",
          "orthographic",
          "",
          "shaded",
          "wireframe",
          "uv-checker",
          "bend-tightness",
          "x-ray",
          "section-plane",
          "",
          "show-grid",
          "show-dimensions",
          "show-drop-lines",
          "show-smoothing"});
    examples_menu(ui);
    menu(ui, "Help", {"keys", "", "larger", "smaller", "usual-size"});
    ImGui::PopStyleVar(2);

    const std::string title = ui.bench.project.name() + (ui.bench.project.unsaved() ? "  •" : "");
    ImGui::SetCursorPosX(
        std::max(ImGui::GetCursorPosX(), (ImGui::GetWindowWidth() - ImGui::CalcTextSize(title.c_str()).x) / 2));
    text(ui, title, colour::dim);
    ImGui::EndMenuBar();
}

void toolbar(Ui& ui) {
    for (const ToolType* tool : tool_types) {
        if (tool != tool_types.front()) ImGui::SameLine(0, ui.px(3));
        action_button(ui, tool->name, with_icon(tool->icon, tool->label));
    }
    gap(ui);
    buttons(ui, {{"draw-pipe", "Pipe"}, {"draw-rope", "Rope"}, {"draw-chain", "Chain"}});
    gap(ui);
    buttons(ui, {{"draw-hanging", "Hanging"}});
    gap(ui);
    buttons(ui, {{"undo", icon::undo}, {"redo", icon::redo}});
    gap(ui);
    text(ui, "Snap", colour::faint);
    ImGui::SameLine();
    buttons(ui, {{"snap-grid", icon::grid}, {"snap-nodes", icon::magnet}});
    gap(ui);
    view_mode_choice(ui);
    gap(ui);
    buttons(ui, {{"add-reference", with_icon(icon::cube, "Reference model…")}});

    const float width = ui.px(110);
    ImGui::SameLine(std::max(ImGui::GetItemRectMax().x + ui.px(8), ImGui::GetWindowWidth() - width - ui.px(12)));
    if (button(ui, with_icon(icon::upload, "Export…"), width, true)) ui.bench.run(action_named("export"));
}

void status_bar(Ui& ui) {
    ImGui::PushFont(ui.fonts.small());
    const std::string totals = fmt::format("Grid {}   ·   {}   ·   F1 help",
                                           format_length(ui.editor.grid().minor(), ui.editor.document().unit),
                                           format_count(ui.editor.scene().triangle_count(), "triangle"));
    const float totals_start = ImGui::GetWindowWidth() - ImGui::CalcTextSize(totals.c_str()).x - ui.px(12);
    std::vector<Hint> hints = ui.bench.toolbox.feedback().hints;
    hints.insert(hints.end(), {{"Right-drag", "orbit"}, {"+Shift", "pan"}, {"Wheel", "zoom"}});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(3));
    for (const Hint& hint : hints) {
        const float width = ImGui::CalcTextSize(fmt::format("{}    {}", hint.keys, hint.does).c_str()).x;
        if (ImGui::GetCursorPosX() + width > totals_start - ui.px(12)) break;
        draw_hint(ui, hint);
    }
    ImGui::SetCursorPosX(totals_start);
    text(ui, totals, colour::faint);
    ImGui::PopFont();
}

}  // namespace tubewright
