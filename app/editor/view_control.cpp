#include "app/editor/view_control.hpp"

#include "core/scenery/queries.hpp"

namespace tubewright {
namespace {

constexpr double nearest = 1e-4;
constexpr double furthest_view = 1e7;

void look_within_limits(Editor& editor, Viewpoint viewpoint) {
    viewpoint.target = glm::clamp(viewpoint.target, -limits::coordinate, limits::coordinate);
    viewpoint.distance = std::clamp(viewpoint.distance, nearest, furthest_view);
    editor.look_from(viewpoint);
}

}  // namespace

Vec3 pivot_at(const Editor& editor, Vec2 pixel) {
    const Camera& camera = editor.camera;
    const Ray ray = camera.ray_through(pixel);
    double distance = infinity;
    if (const std::optional<TubeHit> tube = editor.picker().tube_at(camera, pixel, 3)) distance = tube->distance;
    if (const std::optional<SceneryHit> hit = raycast(editor.scenery.shown(), ray, camera))
        distance = std::min(distance, hit->distance);
    if (distance < infinity) return ray.at(distance);

    // Ground that is far beyond the target would make the view swing wildly.
    const double to_target =
        glm::dot(camera.viewpoint().target - ray.origin, camera.forward()) / glm::dot(ray.direction, camera.forward());
    const double to_ground = -ray.origin.z / ray.direction.z;
    return ray.at(std::abs(to_ground - to_target) < 0.8 * camera.viewpoint().distance ? to_ground : to_target);
}

void orbit(Editor& editor, const Vec3& pivot, Vec2 drag) {
    const Vec2 degrees = drag * (degrees_per_pixel / editor.pixel_scale);
    Viewpoint view = editor.camera.viewpoint();
    const double tilt = std::clamp(view.pitch + degrees.y, -90.0, 90.0) - view.pitch;
    const Vec3 tilted = rotated(view.target - pivot, editor.camera.right(), to_radians(-tilt));
    // The top, front and side views are flat only for as long as the camera stays in them.
    if (std::remainder(view.pitch, 90) == 0 && std::remainder(view.yaw, 90) == 0) view.orthographic = false;
    view.target = pivot + rotated(tilted, z_axis, to_radians(-degrees.x));
    view.yaw = std::remainder(view.yaw - degrees.x, 360);
    view.pitch += tilt;
    look_within_limits(editor, view);
}

void pan(Editor& editor, const Vec3& pivot, Vec2 drag) {
    const Camera& camera = editor.camera;
    Viewpoint view = camera.viewpoint();
    view.target += (camera.up() * drag.y - camera.right() * drag.x) * camera.metres_per_pixel(pivot);
    look_within_limits(editor, view);
}

void zoom(Editor& editor, const Vec3& pivot, double notches) {
    const Camera& camera = editor.camera;
    Viewpoint view = camera.viewpoint();
    // Bringing the target to the pivot's depth first keeps the grid's scale that of what is being looked at.
    const double deeper = glm::dot(pivot - view.target, camera.forward());
    view.target += camera.forward() * deeper;
    if (!view.orthographic) view.distance = std::max(nearest, view.distance + deeper);
    const double factor = std::clamp(view.distance * std::pow(0.85, notches), nearest, furthest_view) / view.distance;
    view.target = pivot + (view.target - pivot) * factor;
    view.distance *= factor;
    look_within_limits(editor, view);
}

Box shown_bounds(const Editor& editor) {
    Box box = editor.picker().bounds();
    for (const ModelPtr& model : editor.scenery.shown()) box.add(model->bounds);
    return box;
}

void frame(Editor& editor, const Box& box) {
    look_within_limits(editor, editor.camera.framing(box));
}

void frame_selection(Editor& editor) {
    if (editor.selection.empty()) return frame(editor, shown_bounds(editor));
    const PathPtr& first = editor.path(editor.selection.entries().begin()->first);
    const Box box = editor.selected()->bounds;
    const double radius = nominal_radius(first->style.tube.section);
    frame(editor, box.grown(radius * (box.low == box.high ? 8 : 2)));
}

}  // namespace tubewright
