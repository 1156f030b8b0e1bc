#pragma once

#include <optional>

#include "core/scenery/model.hpp"

namespace tubewright {

/// Square to the triangle, and twice as long as its area.
[[nodiscard]] inline Vec3 area_vector(const Triangle& t) {
    return glm::cross(t[1] - t[0], t[2] - t[0]);
}

[[nodiscard]] inline Box bounds_of(const Triangle& t) {
    return {glm::min(t[0], glm::min(t[1], t[2])), glm::max(t[0], glm::max(t[1], t[2]))};
}

/// A triangle as a convex shape, for `come_within`.
struct Facet {
    Triangle corners;

    [[nodiscard]] Vec3 support(const Vec3& direction) const {
        return std::ranges::max(corners, {},
                                [&](const Vec3& corner) { return glm::dot(corner - corners[0], direction); });
    }
};

/// How far along the ray it meets the triangle, from either side. No ray slips between two that share an edge.
[[nodiscard]] std::optional<double> hit_distance(const Ray& ray, const Triangle& triangle);

[[nodiscard]] Vec3 nearest_point(const Triangle& triangle, const Vec3& point);

}  // namespace tubewright
