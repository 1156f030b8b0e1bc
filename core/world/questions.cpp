// The three questions that a world answers by itself.

#include "core/base/solve.hpp"

#include "core/scenery/queries.hpp"
#include "core/scenery/solids.hpp"
#include "core/scenery/triangle.hpp"
#include "core/world/world.hpp"

namespace tubewright {
namespace {

struct Segment {
    Vec3 start;
    Vec3 end;

    [[nodiscard]] Vec3 support(const Vec3& direction) const {
        return glm::dot(end - start, direction) > 0 ? end : start;
    }
};

bool meets(const Model& model, const Capsule& capsule) {
    const Box box = capsule.box();
    bool found = false;
    model.tree.search([&](const BoxTree::Branch& branch) { return branch.box.overlaps(box); },
                      [&](std::uint32_t index) {
                          found = come_within(Segment{capsule.start, capsule.end}, Facet{model.triangle(index)},
                                              capsule.radius);
                          return !found;
                      });
    return found || is_inside_solid(model, capsule.start);
}

/// Returns how far along a ray it enters a capsule, or nothing if it does not within reach.
std::optional<double> entry_distance(const Ray& ray, double reach, const Capsule& capsule) {
    const auto gap_at = [&](double distance) {
        return distance_to_segment(ray.at(distance), capsule.start, capsule.end);
    };
    const double closest = reach * nearest_fractions(ray.origin, ray.at(reach), capsule.start, capsule.end).x;
    if (gap_at(closest) > capsule.radius) return std::nullopt;
    // The gap only shrinks on the way to the closest point.
    return solve_rising([&](double distance) { return -gap_at(distance); }, -capsule.radius, 0, closest);
}

}  // namespace

bool World::is_free(const Capsule& capsule, const Ignores& ignores) const {
    const auto is_clear_of = [&](const StripRun& run) {
        for (std::uint32_t i = run.first; i < run.first + run.count; ++i) {
            if (come_within((*run.strips)[i], Segment{capsule.start, capsule.end}, capsule.radius)) return false;
        }
        return true;
    };
    return Search(*this, ignores)(capsule, is_clear_of) &&
           std::ranges::none_of(models_, [&](const ModelPtr& model) { return meets(*model, capsule); });
}

std::optional<WorldHit> World::nearest(const Vec3& point, double reach, const Ignores& ignores) const {
    std::optional<WorldHit> best;
    if (const std::optional<ModelPoint> surface = nearest_surface(models_, point, reach)) {
        reach = glm::distance(point, surface->point);
        const Vec3 normal = glm::normalize(area_vector(surface->model->triangle(surface->triangle)));
        best = {surface->point, unit_or(point - surface->point, normal), reach, nullptr, surface->model};
    }
    const auto is_near = [&](const Capsule& bound, const Box&) {
        return distance_to_segment(point, bound.start, bound.end) - bound.radius <= reach;
    };
    Search(*this, ignores)(is_near, [&](const StripRun& run) {
        for (std::uint32_t i = run.first; i < run.first + run.count; ++i) {
            const Strip strip = (*run.strips)[i];
            const Vec3 centre = nearest_point(point, strip.start.centre, strip.end.centre);
            // It is negative inside the tube.
            const double distance = glm::distance(point, centre) - strip.radius;
            if (distance > reach) continue;
            reach = distance;
            const Vec3 normal = unit_or(point - centre, unit_or(strip.start.x, x_axis));
            best = {centre + normal * strip.radius, normal, distance, run.body};
        }
        return true;
    });
    return best;
}

std::optional<WorldHit> World::raycast(const Ray& ray, double reach, const Ignores& ignores) const {
    std::optional<WorldHit> best;
    if (const std::optional<SceneryHit> hit = tubewright::raycast(models_, ray, reach)) {
        reach = hit->distance;
        best = {hit->point, hit->normal, reach, nullptr, hit->model};
    }
    const auto is_near = [&](const Capsule&, const Box& box) {
        return entry_distance(ray, box).value_or(infinity) < reach;
    };
    Search(*this, ignores)(is_near, [&](const StripRun& run) {
        for (std::uint32_t i = run.first; i < run.first + run.count; ++i) {
            const Strip strip = (*run.strips)[i];
            const Capsule capsule{strip.start.centre, strip.end.centre, strip.radius};
            const double beyond =
                std::max(glm::distance(ray.origin, capsule.start), glm::distance(ray.origin, capsule.end));
            const std::optional<double> distance = entry_distance(ray, std::min(reach, beyond), capsule);
            if (!distance) continue;
            reach = *distance;
            const Vec3 point = ray.at(reach);
            best = {point, unit_or(point - nearest_point(point, capsule.start, capsule.end), -ray.direction), reach,
                    run.body};
        }
        return true;
    });
    return best;
}

}  // namespace tubewright
