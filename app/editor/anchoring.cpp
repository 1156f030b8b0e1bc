#include "app/editor/anchoring.hpp"

#include "core/document/bundle.hpp"

namespace tubewright {
namespace {

/// In nominal pixels.
constexpr double path_reach = 5;

}  // namespace

double anchor_stand_off(const Style& style) {
    return nominal_radius(line_options(style).section) + style.clearance;
}

Snap snap_anchor(const Editor& editor, const Style& style, SnapQuery query) {
    query.stand_off = anchor_stand_off(style);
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
    if (tube && query.snapping)
        return {.point = tube->centre, .work_plane = {tube->centre}, .parent = tube->path->id, .reason = "On the path"};
    if (!from_above && found.work_plane.point == found.point && found.point.z == query.rest_height) {
        found.guides = {{found.point, found.point + z_axis * anchor_height}};
        found.point.z = height;
    }
    return found;
}

}  // namespace tubewright
