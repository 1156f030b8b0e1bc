#include "app/editor/anchoring.hpp"

#include "core/base/box_tree.hpp"
#include "core/document/bundle.hpp"

namespace tubewright {
namespace {

/// In nominal pixels.
constexpr double path_reach = 5;

/// True if the point is at a node that moves, or inside a stretch of tube between two that do.
bool carries(const Body& body, const NodeFilter& moves, const Vec3& point) {
    const Skeleton& skeleton = *body.skeleton;
    if (!skeleton.bounds.overlaps({point, point})) return false;
    const std::vector<Node>& nodes = body.path->nodes;
    if (std::ranges::any_of(nodes, [&](const Node& node) { return node.position == point && moves(node); }))
        return true;
    for (std::size_t i = 1; i < skeleton.rings.size(); ++i) {
        const Ring& a = skeleton.rings[i - 1];
        const Ring& b = skeleton.rings[i];
        const double share = nearest_share(point, a.centre, b.centre);
        if (glm::distance(point, glm::mix(a.centre, b.centre, share)) > b.radius * skeleton.reach) continue;
        const Piece& piece = skeleton.centreline.piece_at(std::lerp(a.distance, b.distance, share));
        if (moves(nodes[piece.start.node]) && moves(nodes[piece.end.node])) return true;
    }
    return false;
}

}  // namespace

Selection with_tied_anchors(const Editor& editor, const Selection& moved) {
    std::vector<std::pair<const Body*, NodeFilter>> carriers;
    for (const auto& [id, nodes] : moved.entries()) {
        if (!editor.path(id)->locked && !editor.scene().find(id)->parts.empty())
            carriers.emplace_back(&editor.scene().find(id)->body, moved.filter(id));
    }
    std::vector<Box> boxes;
    boxes.reserve(carriers.size());
    for (const auto& [body, moves] : carriers) boxes.push_back(body->skeleton->bounds);
    const BoxTree tree(boxes);
    const auto is_carried = [&](const Vec3& point) {
        bool found = false;
        tree.search([&](const BoxTree::Branch& branch) { return branch.box.overlaps({point, point}); },
                    [&](std::uint32_t i) { return !(found = carries(*carriers[i].first, carriers[i].second, point)); });
        return found;
    };
    Selection all = moved;
    for (const auto& [id, item] : editor.scene().items()) {
        if (moved.has(id)) continue;
        const std::vector<Node>& nodes = item.body.path->nodes;
        for (const HangingSpan& span : item.body.skeleton->centreline.hangs) {
            for (const Node* anchor : {&nodes[span.node], &nodes[(span.node + 1) % nodes.size()]}) {
                if (is_carried(anchor->position)) all.add(id, anchor->id);
            }
        }
    }
    return all;
}

Snap snap_anchor(const Editor& editor, const Style& style, SnapQuery query) {
    query.stand_off = nominal_radius(line_options(style).section) + style.clearance;
    query.lands_on_tubes = false;
    if (query.locked_axis) return snap(editor, query);

    // The anchor stays under the pointer if that height can be seen from above. If not, it is over the ground there.
    const Ray ray = editor.camera.ray_through(query.pixel);
    const double height = style.tube.curve.hang.ground + anchor_height;
    const bool from_above = ray.direction.z < 0 && Plane{z_axis * (height + 0.5)}.hit(ray);
    query.rest_height = from_above ? height : style.tube.curve.hang.ground;
    if (!from_above || (query.anchor && query.anchor->z != height)) query.anchor.reset();
    query.infers_vertical = false;
    query.lands_on_scenery = true;
    Snap found = snap(editor, query);
    if (found.node) return found;

    const std::optional<TubeHit> tube = visible_tube_at(editor, query.pixel, path_reach, query.path);
    if (tube && query.snapping) return {.point = tube->centre, .work_plane = {tube->centre}, .reason = "On the path"};
    if (!from_above && found.work_plane.point == found.point && found.point.z == query.rest_height) {
        found.guides = {{found.point, found.point + z_axis * anchor_height}};
        found.point.z = height;
    }
    return found;
}

}  // namespace tubewright
