#include <fmt/core.h>

#include "app/ui/panels/bends_panel.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// In the order of `Panel`.
constexpr std::array tab_names{"Shape", "Look", "Fittings", "Bends", "Nodes", "Scene"};

void summary(Ui& ui) {
    const Editor& editor = ui.editor;
    const std::size_t count = editor.selection.entries().size();
    const std::shared_ptr<const SelectionFacts> selected = editor.selected();
    const PathPtr& path = editor.path(editor.selection.single_path());
    bold_text(ui, path ? one_line(path->name) : (count == 0 ? "Next path" : format_count(count, "path")));
    if (count == 0) return text(ui, "What you draw next starts like this.", colour::faint);
    text(ui,
         fmt::format("{} long   ·   {}", format_length(selected->length, editor.document().unit, 5),
                     format_count(selected->triangles, "triangle")),
         colour::dim);
}

void tabs(Ui& ui) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushFont(ImGui::GetContentRegionAvail().x < ui.px(290) ? ui.fonts.small() : ImGui::GetFont());
    // Each tab is as wide as its name, and has an equal share of what is left.
    float spare = ImGui::GetContentRegionAvail().x;
    for (const char* name : tab_names) spare -= ImGui::CalcTextSize(name).x;
    const double bottom = ImGui::GetCursorScreenPos().y + ui.px(30);
    const double left = ImGui::GetWindowPos().x;
    list.AddLine(im({left, bottom - 1}), im({left + ImGui::GetWindowWidth(), bottom - 1}), colour::line);
    for (std::size_t i = 0; i < tab_names.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        const Vec2 size(std::max(1.0F, ImGui::CalcTextSize(tab_names[i]).x + spare / tab_names.size()), ui.px(30));
        if (ImGui::InvisibleButton(tab_names[i], im(size))) ui.bench.panel = static_cast<Panel>(i);
        ui.mark(fmt::format("{} tab", tab_names[i]));
        const bool open = ui.bench.panel == static_cast<Panel>(i);
        const Vec2 corner = vec(ImGui::GetItemRectMin());
        list.AddText(im(glm::floor(corner + (size - vec(ImGui::CalcTextSize(tab_names[i]))) / 2.0)),
                     open || ImGui::IsItemHovered() ? colour::text : colour::dim, tab_names[i]);
        if (open) list.AddRectFilled(im({corner.x, bottom - ui.px(2)}), im(corner + size), colour::accent);
    }
    ImGui::PopFont();
}

}  // namespace

void properties_panel(Ui& ui, BendsPanel& bends) {
    summary(ui);
    tabs(ui);
    // The child reaches the panel's edges, so that its scroll bar does not narrow the rows.
    ImGui::SetCursorPos({0, ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y});
    ImGui::BeginChild(tab_names[static_cast<std::size_t>(ui.bench.panel)],
                      {ImGui::GetWindowWidth(), ImGui::GetWindowHeight() - ImGui::GetCursorPosY()}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
    StyleRows rows(ui);
    switch (ui.bench.panel) {
        case Panel::shape: shape_panel(ui, rows); break;
        case Panel::look: look_panel(ui, rows); break;
        case Panel::fittings: fittings_panel(ui, rows); break;
        case Panel::bends: bends.draw(ui, rows); break;
        case Panel::nodes: node_table(ui); break;
        case Panel::scene: scene_panel(ui); break;
    }
    ImGui::EndChild();
}

}  // namespace tubewright
