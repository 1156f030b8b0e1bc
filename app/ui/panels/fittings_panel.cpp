#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/editor/readouts.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/workbench/actions.hpp"
#include "core/document/text.hpp"
#include "core/pipework/sizes.hpp"
#include "core/pipework/straights.hpp"

namespace tubewright {
namespace {

void presets(Ui& ui) {
    const float width = (ImGui::GetContentRegionAvail().x - ui.px(4)) / 2;
    bool second = false;
    for (const auto& [name, label] :
         {std::pair("dress-industrial", "Industrial"), std::pair("dress-copper", "Soldered copper"),
          std::pair("dress-conduit", "Conduit"), std::pair("dress-bare", "Bare")}) {
        if (std::exchange(second, !second)) ImGui::SameLine(0, ui.px(4));
        if (button(ui, label, width)) ui.bench.run(action_named(name));
    }
}

void joint_rows(Ui& ui, StyleRows& rows) {
    rows.row("joints");
    if (rows.style().fittings.joints != JointStyle::none) {
        rows.row("elbow-joints");
        rows.row("joint-spacing", {.unit = ui.editor.document().unit});
    }
    if (rows.style().tube.curve.closed) return;
    rows.row("start-fitting");
    rows.row("end-fitting");
}

void bracket_rows(Ui& ui, StyleRows& rows) {
    rows.row("brackets");
    if (!rows.style().fittings.brackets) return;
    const Unit unit = ui.editor.document().unit;
    const double spacing = sizes::bracket_spacing(rows.style().tube.section.radius);
    rows.row("bracket-spacing", {.automatic = rounded_to(spacing, 3), .unit = unit});
    rows.row("bracket-reach", {.unit = unit});
    rows.row("ground", {.unit = unit});
    if (const std::size_t unsupported = ui.editor.selected()->unsupported; unsupported > 0) {
        wrapped_text(ui, fmt::format("{} left out, with no surface in reach.", format_count(unsupported, "bracket")),
                     colour::warning);
    }
}

void change_valves(Ui& ui, PathId id, std::string label, const std::function<void(std::vector<Valve>&)>& change) {
    ui.editor.preview(std::move(label),
                      [&](Document& document) { change_path(document, id, [&](Path& path) { change(path.valves); }); });
    ui.keep_preview();
}

void valve_rows(Ui& ui, const Path& path, std::size_t index) {
    const Valve& valve = path.valves[index];
    ImGui::PushID(static_cast<int>(index));
    ImGui::AlignTextToFramePadding();
    text(ui, fmt::format("From node {} to {}", index_of(path, valve.leg.from).value_or(0),
                         index_of(path, valve.leg.to).value_or(0)));
    ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
    const bool removed = flat_button(ui, fmt::format("remove valve {}", index), icon::cross, false, colour::dim);
    tooltip(ui, "Remove this valve");
    for (const Parameter<Valve>& parameter : valve_parameters()) {
        const std::string name = fmt::format("valve {} {}", index, parameter.name);
        ParameterInfo info = parameter;
        info.name = name;
        const Value shown = std::round(std::get<double>(parameter.get(valve)) * 10) / 10;
        if (const std::optional<Value> value = value_row(ui, info, shown))
            change_valves(ui, path.id, "Move valve", [&](auto& valves) { parameter.set(valves[index], *value); });
    }
    if (removed) {
        change_valves(ui, path.id, "Remove valve",
                      [&](auto& valves) { valves.erase(valves.begin() + static_cast<std::ptrdiff_t>(index)); });
    }
    ImGui::PopID();
}

void valve_list(Ui& ui) {
    if (button(ui, "Place valves", -1, ui.bench.toolbox.is_using(valve_tool))) ui.bench.run(action_named("valve"));
    const PathPtr path = ui.editor.path(ui.editor.selection.single_path());
    ImGuiListClipper clipper;
    clipper.Begin(path ? static_cast<int>(path->valves.size()) : 0, 3 * ImGui::GetFrameHeightWithSpacing());
    const std::uint64_t revision = ui.editor.history.committed_revision();
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd && revision == ui.editor.history.committed_revision();
             ++i)
            valve_rows(ui, *path, static_cast<std::size_t>(i));
    }
}

void branch_rows(Ui& ui, StyleRows& rows) {
    rows.row("branch-joint", {.label = "Joint"});
    wrapped_text(ui, "To branch, Shift+click a pipe with the Draw tool, or end a path on one.", colour::faint);
}

}  // namespace

void fittings_panel(Ui& ui, StyleRows& rows) {
    if (!is_round_pipe(rows.style()))
        return wrapped_text(ui, "Fittings go on round pipes, not on ropes or other sections.");
    if (section(ui, "Style")) presets(ui);
    const auto is_line = [](const Piece& piece) { return std::holds_alternative<Line>(piece.shape); };
    if (rows.skeleton() && std::ranges::none_of(rows.skeleton()->centreline.pieces, is_line))
        wrapped_text(ui, "Joints, brackets and valves go on straights, and this path has none.", colour::warning);
    if (section(ui, "Joints and ends")) joint_rows(ui, rows);
    if (section(ui, "Supports")) bracket_rows(ui, rows);
    if (section(ui, "Branch")) branch_rows(ui, rows);
    if (section(ui, "Valves")) valve_list(ui);
}

}  // namespace tubewright
