#include "app/ui/dialogs/modals.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "app/workbench/actions.hpp"

namespace tubewright {
namespace {

constexpr Hint drawing[] = {
    {"Click", "Place a node"},      {"Number", "Type the length"},   {"Shift", "Straight up or down"},
    {"X, Y, Z", "Lock an axis"},    {"Ctrl", "No snapping"},         {"Backspace", "Remove last node"},
    {"Enter, Esc", "End the path"}, {"Click start", "Close a loop"}, {"Shift+click", "Branch from a pipe"},
};

constexpr Hint editing[] = {
    {"Drag", "Move a node or a leg"},  {"Drag empty", "Select in a box"}, {"Shift+click", "Add to the selection"},
    {"Double-click", "Insert a node"}, {"Click length", "Retype it"},
};

constexpr Hint moving[] = {
    {"Right-drag", "Orbit (middle too)"}, {"Space+drag", "Orbit, on a trackpad"}, {"Arrows", "Orbit in steps"},
    {"With Shift", "Pan instead"},        {"Wheel", "Zoom to the pointer"},
};

void line(Ui& ui, const Hint& hint) {
    const float left = ImGui::GetCursorPosX();
    text(ui, hint.keys, colour::accent);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + ui.px(96));
    text(ui, hint.does, colour::dim);
}

void list(Ui& ui, std::string_view title, std::span<const Hint> hints) {
    bold_text(ui, title);
    for (const Hint& hint : hints) line(ui, hint);
    ImGui::Dummy({0, ui.px(8)});
}

void list_group(Ui& ui, std::string_view group) {
    bold_text(ui, group);
    for (const Action& action : actions()) {
        if (action.group != group || action.shortcut.key == Key::none) continue;
        line(ui, {action.shortcut.text(), action.label});
        if (action.second_shortcut.key == Key::none) continue;
        ImGui::SameLine();
        text(ui, "also", colour::faint);
        ImGui::SameLine(0, ui.px(4));
        text(ui, action.second_shortcut.text(), colour::accent);
        ui.mark(action.second_shortcut.text());
    }
    ImGui::Dummy({0, ui.px(8)});
}

}  // namespace

void keys_sheet(Ui& ui) {
    if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingStretchProp)) {
        ImGui::TableNextColumn();
        list(ui, "Drawing", drawing);
        list(ui, "Editing", editing);
        ImGui::TableNextColumn();
        list(ui, "Moving the view", moving);
        list_group(ui, "Tools");
        list_group(ui, "Path");
        ImGui::TableNextColumn();
        list_group(ui, "View");
        list_group(ui, "Add");
        ImGui::TableNextColumn();
        list_group(ui, "File");
        list_group(ui, "Edit");
        ImGui::EndTable();
    }
    if (answer_buttons(ui, {"Close"}) || ui.key == Key::f1) ui.bench.dialogs.sheet = Sheet::none;
}

}  // namespace tubewright
