#include "core/io/import/document_of.hpp"

#include <algorithm>

#include "core/document/drawn_edits.hpp"
#include "core/document/node_edits.hpp"
#include "core/io/import/round_radius.hpp"

namespace tubewright {
namespace {

/// A drawing has finer detail than a route, so its tubes are thinner, and fit round its curves unless those are tiny.
double thickest_for_drawing(const std::vector<Path>& paths, double size) {
    double tightest = infinity;
    for (const Path& path : paths) {
        for (std::size_t leg = 0; leg < leg_count(path); ++leg) {
            const SpanShape shape = span_between(path.nodes[leg], path.nodes[(leg + 1) % path.nodes.size()]);
            if (const auto* arc = std::get_if<Arc>(&shape)) tightest = std::min(tightest, arc->radius);
            const auto* cubic = std::get_if<Cubic>(&shape);
            for (int i = 1; cubic && i < 8; ++i) tightest = std::min(tightest, 1 / cubic->curvature(i / 8.0));
        }
    }
    return std::clamp(0.8 * tightest, size / 400, size / 50);
}

/// The usual radius, or for a small import a round one that is at most a twentieth of its size and fits round
/// the bends that it states.
double radius_to_suit(const std::vector<Path>& paths) {
    Box box;
    for (const Path& path : paths) box.add(node_bounds(path));
    const double size = largest_part(box.size());
    double most = is_drawn(paths.front()) ? thickest_for_drawing(paths, size) : size / 20;
    for (const Path& path : paths) {
        for (const Node& node : path.nodes) most = std::min(most, node.settings().bend_radius.value_or(infinity) / 3);
    }
    return round_radius_under(most);
}

void close_if_it_returns(Path& path) {
    std::vector<Node>& nodes = path.nodes;
    if (nodes.size() < 4 || is_drawn(path)) return;
    // Points that a script computed come back to the start only to within rounding.
    const double reach = glm::distance(nodes[0].position, nodes[nodes.size() / 2].position);
    if (glm::distance(nodes.front().position, nodes.back().position) > reach * 1e-12) return;
    if (!nodes.front().has_settings()) nodes.front().set_settings(nodes.back().settings());
    nodes.pop_back();
    path.style.tube.curve.closed = true;
}

void place(Path& path, UpAxis up, double scale) {
    if (up == UpAxis::z && scale == 1) return;
    move_nodes(path, every_node, {.turn = glm::dmat3(x_axis, to_z_up(y_axis, up), to_z_up(z_axis, up)) * scale});
    path.style.tube.section.radius *= scale;
    for (Node& node : path.nodes) {
        if (!node.has_settings()) continue;
        change_settings(node, [&](NodeSettings& own) {
            if (own.radius) *own.radius *= scale;
            if (own.bend_radius) *own.bend_radius *= scale;
        });
    }
}

}  // namespace

Result<OpenedDocument> document_of(Drawing drawing, const ImportOptions& options) {
    if (std::ranges::all_of(drawing.paths, [](const Path& path) { return path.nodes.size() < 2; })) {
        return fail(drawing.paths.size() == 1 ? "has only one point, and a path needs two"
                                              : "has only one point in each path: an empty line or a change in "
                                                "the path column starts a new one");
    }
    OpenedDocument opened{
        .imported = true, .warnings = std::move(drawing.warnings), .states_unit = drawing.states_unit};
    opened.document.unit = drawing.unit;
    for (Path& path : drawing.paths) place(path, options.up.value_or(UpAxis::z), options.scale);
    const double radius = radius_to_suit(drawing.paths);
    opened.document.next_style.tube.section.radius = radius;
    for (Path& path : drawing.paths) {
        close_if_it_returns(path);
        const auto is_sized = [](const Node& node) { return node.settings().radius.has_value(); };
        if (std::ranges::none_of(path.nodes, is_sized)) path.style.tube.section.radius = radius;
        opened.document.add(std::move(path));
    }
    return opened;
}

}  // namespace tubewright
