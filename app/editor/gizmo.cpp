#include "app/editor/gizmo.hpp"

#include "app/editor/snapping.hpp"

namespace tubewright {
namespace {

constexpr double arrow_pixels = 84;
constexpr double grip_pixels = 7;

double pixels_to(const GizmoPart& part, Vec2 pixel) {
    const std::vector<Vec2>& points = part.outline;
    if (part.kind == GizmoPart::Kind::square) {
        const Vec2 middle = (points[0] + points[2]) / 2.0;
        return std::max(0.0, glm::distance(pixel, middle) - glm::distance(points[0], points[1]) / 2);
    }
    double least = infinity;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double fraction = nearest_fraction(pixel, points[i - 1], points[i]);
        least = std::min(least, glm::distance(pixel, glm::mix(points[i - 1], points[i], fraction)));
    }
    return least;
}

}  // namespace

std::vector<GizmoPart> gizmo_of(const Editor& editor) {
    const Camera& camera = editor.camera;
    const Box box = editor.selected()->bounds;
    if (box.empty() || editor.selected()->any_fixed) return {};
    const Vec3 centre = box.centre();
    const std::optional<Vec2> pixel = camera.project(centre);
    if (!pixel) return {};
    const double size = arrow_pixels * editor.pixel_scale * camera.metres_per_pixel(centre);
    const Vec3 view = camera.ray_through(*pixel).direction;
    const auto seen = [&](const Vec3& offset) { return camera.project(centre + offset * size).value_or(*pixel); };

    std::vector<GizmoPart> parts;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 along = axis_vector(axis);
        const Vec3 u = axis_vector((axis + 1) % 3);
        const Vec3 v = axis_vector((axis + 2) % 3);
        const double facing = std::abs(view[axis]);
        if (facing < 0.97) parts.push_back({GizmoPart::Kind::arrow, axis, centre, {seen(along * 0.22), seen(along)}});
        if (facing < 0.2) continue;
        const auto in_plane = [&](double a, double b) { return seen(u * a + v * b); };
        parts.push_back({GizmoPart::Kind::square,
                         axis,
                         centre,
                         {in_plane(0.28, 0.28), in_plane(0.48, 0.28), in_plane(0.48, 0.48), in_plane(0.28, 0.48)}});
        if (box.low == box.high) continue;
        GizmoPart& arc = parts.emplace_back(GizmoPart{GizmoPart::Kind::arc, axis, centre, {}});
        for (int degrees = 15; degrees <= 75; degrees += 5) {
            arc.outline.push_back(in_plane(0.95 * std::cos(to_radians(degrees)), 0.95 * std::sin(to_radians(degrees))));
        }
    }
    return parts;
}

std::optional<GizmoPart> gizmo_part_at(std::span<const GizmoPart> parts, Vec2 pixel, double pixel_scale) {
    const auto nearest =
        std::ranges::min_element(parts, {}, [pixel](const GizmoPart& part) { return pixels_to(part, pixel); });
    if (nearest == parts.end() || pixels_to(*nearest, pixel) > grip_pixels * pixel_scale) return std::nullopt;
    return *nearest;
}

}  // namespace tubewright
