#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/io/import.hpp"

namespace tubewright {
namespace {

/// As in a spreadsheet, the rows overwrite those from the first selected one down, and any left over are added.
/// With no node selected they replace the whole path.
void paste_rows(Ui& ui, const Path& shown) {
    Editor& editor = ui.editor;
    const Result<std::vector<Node>> rows = read_pasted_rows(ui.bench.host.read_clipboard(), editor.document().unit);
    if (!rows) return editor.notify(Notice::Level::error, "Nothing was pasted: " + rows.error().message);
    const auto selected =
        std::ranges::find_if(shown.nodes, [&](const Node& node) { return editor.selection.has(shown.id, node.id); });
    const auto start = static_cast<std::size_t>(selected - shown.nodes.begin());
    edit_selected(editor, "Paste rows", [&](Path& path) {
        if (start == path.nodes.size()) {
            path.nodes.clear();
            path.valves.clear();
            path.attachments.clear();
        }
        const std::size_t first = std::min(start, path.nodes.size());
        const std::size_t overwritten = std::min(rows->size(), path.nodes.size() - first);
        const std::vector<Node> before = path.nodes;
        for (std::size_t i = 0; i < overwritten; ++i) {
            path.nodes[first + i].position = (*rows)[i].position;
            if (const std::optional<double> radius = (*rows)[i].settings().radius)
                change_settings(path.nodes[first + i], [&](NodeSettings& own) { own.radius = radius; });
        }
        carry_spans(path, before);
        insert_nodes(path, static_cast<NodeIndex>(path.nodes.size()), std::span(*rows).subspan(overwritten));
    });
}

std::string as_rows(const Path& path, Unit unit) {
    std::string rows = fmt::format("x [{0}]\ty [{0}]\tz [{0}]\n", symbol_of(unit));
    for (const Node& node : path.nodes) {
        const Vec3& p = node.position;
        rows += fmt::format("{:.15g}\t{:.15g}\t{:.15g}\n", from_metres(p.x, unit), from_metres(p.y, unit),
                            from_metres(p.z, unit));
    }
    return rows;
}

void node_row(Ui& ui, const Path& path, std::size_t index) {
    Editor& editor = ui.editor;
    const Node& node = path.nodes[index];
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    if (ImGui::Selectable(std::to_string(index).c_str(), editor.selection.has(path.id, node.id))) {
        if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) editor.selection = Selection(path.id);
        editor.selection.toggle(path.id, node.id);
    }
    ui.mark(fmt::format("row {}", index));
    for (int axis = 0; axis < 3; ++axis) {
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
        const auto number = coordinate_field(ui, fmt::format("row {} {}", index, "xyz"[axis]), node.position[axis],
                                             editor.document().unit);
        if (ImGui::IsItemActivated()) editor.selection = Selection(path.id, node.id);
        if (takes_pasted_rows(ui)) paste_rows(ui, path);
        if (number)
            edit_selected(editor, "Move", [&](Path& changed) {
                const std::vector<Node> before = changed.nodes;
                changed.nodes[index].position[axis] = *number;
                carry_spans(changed, before);
            });
    }
}

}  // namespace

void node_table(Ui& ui) {
    const PathPtr path = ui.editor.path(ui.editor.selection.single_path());
    if (!path)
        return wrapped_text(
            ui,
            "Select one path to see its nodes. To make a new path from spreadsheet rows of x, y and z, press Ctrl+V.");
    const Unit unit = ui.editor.document().unit;
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    if (button(ui, "Copy rows", half)) ui.bench.host.write_clipboard(as_rows(*path, unit));
    ImGui::SameLine();
    if (button(ui, "Paste rows", half)) return paste_rows(ui, *path);
    tooltip(ui,
            "Takes rows of x, y and z from a spreadsheet. They overwrite from the selected node down, or replace all "
            "the nodes if none is selected.");

    if (!ImGui::BeginTable("nodes", 4, ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed,
                            ImGui::CalcTextSize(std::to_string(10 * path->nodes.size()).c_str()).x + ui.px(4));
    for (const char axis : {'X', 'Y', 'Z'})
        ImGui::TableSetupColumn(fmt::format("  {} ({})", axis, symbol_of(unit)).c_str(),
                                ImGuiTableColumnFlags_WidthStretch);
    ImGui::PushStyleColor(ImGuiCol_Text, colour::dim);
    ImGui::TableHeadersRow();
    ImGui::PopStyleColor();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(path->nodes.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
            node_row(ui, *path, static_cast<std::size_t>(i));
    }
    ImGui::EndTable();
}

}  // namespace tubewright
