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
            hit = {ray.at(reach), glm::dot(normal, ray.direction) > 0 ? 0.0 - normal : normal, ray.direction, reach};
            return true;
        });
    }
    return hit;
}

/// The nearest point of any surface, if there is one within `reach`.
std::optional<Vec3> nearest_surface(Models models, const Vec3& point, double reach) {
    std::optional<Vec3> nearest;
    const auto within_reach = [&](const BoxTree::Branch& branch) {
        return glm::distance(glm::clamp(point, branch.box.low, branch.box.high), point) < reach;
    };
    for (const ModelPtr& model : models) {
        model->tree.search(within_reach, [&](std::uint32_t index) {
            const Vec3 candidate = nearest_point(model->triangle(index), point);
            if (const double distance = glm::distance(candidate, point); distance < reach) {
                reach = distance;
                nearest = candidate;
            }
            return true;
        });
    }
    return nearest;
}

}  // namespace

std::optional<SceneryHit> raycast(Models models, const Ray& ray, const Camera& camera) {
    return first_hit(models, ray, infinity, &camera);
}

std::optional<SceneryHit> raycast(Models models, const Ray& ray, double reach) {
    return first_hit(models, ray, reach, nullptr);
}

Vec3 stand_off(Models models, const SceneryHit& hit, double distance) {
    if (distance <= 0) return hit.point;
    // Each step pushes the point straight away from the nearest surface, and never through another. It starts just
    // short of the hit, so that a click exactly in a corner is on the viewer's side of both surfaces.
    Vec3 point = hit.point + (hit.normal - hit.direction) * (distance * 1e-4);
    Vec3 roomiest = point;
    double most_room = 0;
    for (int step = 0; step < 100; ++step) {
        const std::optional<Vec3> surface = nearest_surface(models, point, distance * (1 - 1e-7));
        if (!surface) {
            // Takes back the sideways part of that first nudge, unless it is needed.
            const Vec3 straight_off = hit.point + hit.normal * distance;
            return nearest_surface(models, straight_off, distance * (1 - 1e-7)) ||
                           glm::distance(straight_off, point) > distance * 1e-3
                       ? point
                       : straight_off;
        }
        const double room = glm::distance(*surface, point);
        if (room > most_room) {
            most_room = room;
            roomiest = point;
        }
        const Ray away{point, unit_or(point - *surface, hit.normal)};
        const std::optional<SceneryHit> opposite = raycast(models, away, 2 * distance - room);
        const bool narrow = opposite && opposite->distance > room;
        point = away.at(narrow ? (opposite->distance - room) / 2 : distance - room);
    }
    return roomiest;
}

}  // namespace tubewright
