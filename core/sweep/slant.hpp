#pragma once

#include <span>

#include "core/sweep/stations.hpp"

/// A ring's slant is how far along the tangent each unit of the twist-free frame's x and y is moved.
namespace tubewright {

/// The slant that lays a ring in the plane which bisects a corner.
[[nodiscard]] inline Vec2 slant_toward(const Vec3& other_tangent, const Vec3& tangent, const Vec3& normal) {
    const Vec2 across(glm::dot(other_tangent, normal), glm::dot(other_tangent, glm::cross(tangent, normal)));
    return across * (-2 / length_squared(tangent + other_tangent));
}

/// A mitre's slant fades out along its leg, so that the rings beside it do not cross it.
struct Fade {
    Vec2 reach{};  ///< the slant times the size of the tube, which fades evenly even where the tube tapers
    double length = 0;

    [[nodiscard]] Vec2 reach_at(double away) const { return away < length ? reach * (1 - away / length) : Vec2(0); }
};

/// These give the fade of the corner at each end of a leg. `section_reach` is the section's bounding circle, in radii.
[[nodiscard]] Fade fade_from_start(std::span<const Station> leg, double section_reach);
[[nodiscard]] Fade fade_from_end(std::span<const Station> leg, double section_reach);

}  // namespace tubewright
