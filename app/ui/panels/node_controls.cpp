// The settings of the selected nodes.

#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/ui/panels/panels.hpp"

namespace tubewright {
namespace {

void node_row(Ui& ui, std::span<const NodeHit> hits, std::string_view name, FieldLook look = {}) {
    const Parameter<NodeSettings>& parameter = *find_node_parameter(name);
    const Value first = parameter.get(hits.front().node().settings());
    look.mixed = std::ranges::any_of(hits, [&](const NodeHit& hit) {
        const NodeSettings& own = hit.node().settings();
        return &own != &hits.front().node().settings() && parameter.get(own) != first;
    });
    const std::string field_name = fmt::format("node {}", name);
    ParameterInfo info = parameter;
    info.name = field_name;
    const std::optional<Value> value = value_row(ui, info, first, look);
    if (!value) return;
    preview_nodes(ui.editor, std::string(look.label.empty() ? parameter.label : look.label),
                  [&](Node& node) { change_settings(node, [&](NodeSettings& own) { parameter.set(own, *value); }); });
    ui.keep_preview();
}

void bend_row(Ui& ui, std::span<const NodeHit> hits, const Skeleton* skeleton) {
    std::optional<double> automatic;
    if (skeleton) {
        const auto bend = std::ranges::find(skeleton->centreline.bends, hits.front().index, &Bend::node);
        if (bend != skeleton->centreline.bends.end()) automatic = bend->wanted_radius;
    }
    node_row(ui, hits, hits.front().node().settings().setback ? "setback" : "bend-radius", {.automatic = automatic});
}

/// For the spans that leave the nodes.
void span_rows(Ui& ui, std::span<const NodeHit> hits) {
    if (std::ranges::none_of(hits, [](const NodeHit& hit) { return hit.index < leg_count(*hit.path); })) return;
    const CurveOptions& curve = hits.front().path->style.tube.curve;
    const bool has_own = hits.front().node().settings().slack.has_value();
    if (curve.kind().hangs || has_own) {
        return node_row(
            ui, hits, "slack",
            {.label = "Next span's slack", .automatic = curve.hang.slack.value_or(HangOptions::usual_slack)});
    }
    if (!button(ui, "Hang the next span", -1)) return;
    const Selection& selection = ui.editor.selection;
    edit_selected(ui.editor, "Hang span", [&](Path& path) {
        for (Node& node : std::span(path.nodes).first(leg_count(path))) {
            if (!selection.has(path.id, node.id)) continue;
            path.style.tube.curve.hang.on_ground = true;
            change_settings(node, [](NodeSettings& own) { own.slack = HangOptions::usual_slack; });
        }
    });
}

/// Makes a reducer or a lasting roll of what would be a bulge or a flick at one node.
void carry_on(Editor& editor, const NodeHit& from) {
    const NodeSettings& source = from.node().settings();
    edit_selected(editor, "Carry size on", [&](Path& path) {
        if (path.id != from.path->id) return;
        for (Node& node : std::span(path.nodes).subspan(from.index + 1)) {
            change_settings(node, [&](NodeSettings& own) {
                own.radius = source.radius_after ? source.radius_after : source.radius;
                own.radius_after.reset();
                own.roll = source.roll;
            });
        }
    });
}

}  // namespace

void node_controls(Ui& ui, const StyleRows& rows) {
    const std::shared_ptr<const SelectionFacts> selected = ui.editor.selected();
    const std::vector<NodeHit>& hits = selected->nodes;
    if (hits.empty()) return;
    const NodeHit& first = hits.front();
    const std::string title =
        hits.size() == 1 ? fmt::format("Node {}", first.index) : format_count(hits.size(), "node");
    if (!section(ui, (title + "###node").c_str())) return;

    if (const auto typed = point_row(ui, "Position", "With several nodes selected, a typed value goes to them all.",
                                     first.node().position)) {
        preview_nodes(ui.editor, "Move", [&](Node& node) { node.position[typed->first] = typed->second; });
        ui.keep_preview();
    }
    const TubeOptions& tube = first.path->style.tube;
    const NodeSettings& own = first.node().settings();
    const bool has_corner = std::ranges::any_of(hits, [](const NodeHit& hit) { return !hit.is_end(); });
    if (has_corner && tube.curve.kind().takes("sharp")) node_row(ui, hits, "sharp");
    if (has_corner && tube.curve.kind().takes("bend-radius") && !own.sharp) bend_row(ui, hits, rows.skeleton());
    const double usual = nominal_radius(tube.section);
    node_row(ui, hits, "radius", {.label = "Diameter", .factor = 2, .automatic = usual});
    if (has_corner)
        node_row(ui, hits, "radius-after", {.label = "Step to", .factor = 2, .automatic = own.radius.value_or(usual)});
    node_row(ui, hits, "roll");
    span_rows(ui, hits);
    if (hits.size() > 1 || first.index + 1 == first.path->nodes.size() ||
        !(own.radius || own.radius_after || own.roll != 0))
        return;
    if (button(ui, "Keep this size and roll to the end", -1)) carry_on(ui.editor, first);
}

}  // namespace tubewright
