#include "core/scenery/queries.hpp"

#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

bool is_cut_away(const Model& model, std::uint32_t triangle, const Vec3& point, const Camera& camera) {
    const Vec3 to_eye = camera.viewpoint().orthographic ? -camera.forward() : camera.eye() - point;
    return glm::dot(Vec3(model.outward[triangle]), to_eye) > 0;
}

std::optional<SceneryHit> first_hit(Models models, const Ray& ray, double reach, const Camera* camera) {
    std::optional<SceneryHit> hit;
    for (const ModelPtr& model : models) {
        // A flat box is grown a little, so that rounding cannot lose a ray along its edge.
        const double slack = 1e-9 * (1 + largest_part(ray.origin - model->origin));
        const auto within_reach = [&](const BoxTree::Branch& branch) {
            const std::optional<double> entry = entry_distance(ray, branch.box.grown(slack));
            return entry && *entry <= reach;
        };
        model->tree.search(within_reach, [&](std::uint32_t index) {
            const Triangle triangle = model->triangle(index);
            const std::optional<double> distance = hit_distance(ray, triangle);
            if (!distance || *distance > reach) return true;
            if (camera && is_cut_away(*model, index, ray.at(*distance), *camera)) return true;
            const Vec3 normal = glm::normalize(area_vector(triangle));
            reach = *distance;
            hit = {ray.at(reach), glm::dot(normal, ray.direction) > 0 ? 0.0 - normal : normal,
                   ray.direction, reach,
                   model.get(),   index};
            return true;
        });
    }
    return hit;
}

/// Where a wall or roof is cut away, the hollow inside of its neighbour shows, and so does the back of any furniture.
/// If the point some cells off the hit is inside a wall, this aims at it again from the room.
std::optional<SceneryHit> seen_from_room(const ModelPtr& model, const SceneryHit& hit, double cells_off) {
    const double cell = model->plan.cell_size();
    const Vec3 before = hit.point + hit.normal * (cell * cells_off);
    const std::optional<Vec3> inside = model->plan.nearest_inside(before);
    if (!inside || glm::distance(*inside, before) < 1.5 * cell) return std::nullopt;
    const Models alone(&model, 1);
    for (const Vec3& way_out : {z_axis, x_axis, -x_axis, y_axis, -y_axis}) {
        if (!first_hit(alone, {before, way_out}, infinity, nullptr)) return std::nullopt;
    }
    const Ray again{*inside, glm::normalize(before - *inside)};
    return first_hit(alone, again, glm::distance(*inside, before), nullptr);
}

/// Each step pushes the point straight away from the nearest surface, but at most halfway to one that is opposite.
Vec3 pushed_clear(Models models, Vec3 point, double distance) {
    Vec3 roomiest = point;
    double most_room = 0;
    for (int step = 0; step < 100; ++step) {
        const std::optional<ModelPoint> surface = nearest_surface(models, point, distance * (1 - 1e-7));
        if (!surface) return point;
        const double room = glm::distance(surface->point, point);
        if (room > most_room) {
            most_room = room;
            roomiest = point;
        }
        const Ray away{point, unit_or(point - surface->point, z_axis)};
        const std::optional<SceneryHit> opposite = first_hit(models, away, 2 * distance - room, nullptr);
        point = away.at(opposite ? (opposite->distance - room) / 2 : distance - room);
    }
    return roomiest;
}

}  // namespace

std::optional<SceneryHit> raycast(Models models, const Ray& ray, const Camera& camera) {
    const std::optional<SceneryHit> hit = first_hit(models, ray, infinity, &camera);
    // Only a cut can let the camera see into a wall.
    if (!hit || !first_hit(models, ray, hit->distance * (1 - 1e-9), nullptr)) return hit;
    for (const ModelPtr& model : models) {
        for (const double cells_off : {0.1, 1.6}) {
            std::optional<SceneryHit> moved = seen_from_room(model, *hit, cells_off);
            if (!moved) continue;
            moved->distance = glm::distance(ray.origin, moved->point);
            return moved;
        }
    }
    return hit;
}

std::optional<SceneryHit> raycast(Models models, const Ray& ray, double reach) {
    return first_hit(models, ray, reach, nullptr);
}

std::optional<ModelPoint> nearest_surface(Models models, const Vec3& point, double reach) {
    std::optional<ModelPoint> nearest;
    const auto within_reach = [&](const BoxTree::Branch& branch) {
        return glm::distance(glm::clamp(point, branch.box.low, branch.box.high), point) < reach;
    };
    for (const ModelPtr& model : models) {
        model->tree.search(within_reach, [&](std::uint32_t index) {
            const Vec3 candidate = nearest_point(model->triangle(index), point);
            if (const double distance = glm::distance(candidate, point); distance < reach) {
                reach = distance;
                nearest = {candidate, model.get(), index};
            }
            return true;
        });
    }
    return nearest;
}

Vec3 stand_off(Models models, const SceneryHit& hit, double distance) {
    if (distance <= 0) return hit.point;
    // Starting just short of the hit puts a click that is exactly in a corner on the viewer's side of both surfaces.
    const double nudge = distance * 1e-4;
    const Vec3 sideways = square_to(hit.direction, hit.normal) * nudge;
    const Vec3 clear = pushed_clear(models, hit.point + hit.normal * nudge - sideways, distance);
    return pushed_clear(models, clear + sideways, distance);
}

}  // namespace tubewright
