#pragma once

#include "core/sweep/stations.hpp"
#include "core/sweep/tube_options.hpp"

/// Rotation-minimising frames by double reflection (Wang, Juttler, Zheng and Liu, 2008), and the roll on top of them.
namespace tubewright {

/// The normal of the twist-free frame one step along a curve.
[[nodiscard]] Vec3 carry_normal(const Vec3& normal, const Vec3& from_tangent, const Vec3& to_tangent, const Vec3& step);

/// The normal after the smallest turn that takes one tangent to the other. It is unchanged by a reversal.
[[nodiscard]] inline Vec3 turn_normal(const Vec3& normal, const Vec3& from_tangent, const Vec3& to_tangent) {
    const Vec3 sum = from_tangent + to_tangent;
    const double squared = length_squared(sum);
    if (squared < reversal_gap * reversal_gap) return glm::normalize(square_to(normal, to_tangent));
    return normal - sum * (2 / squared) * glm::dot(normal, sum);
}

/// Sets each station's normals, starting with the section level.
void carry_frames(Stations& stations);

/// Adds the path's own roll and twist to each station's roll, then what keeps an upright section level, and then
/// what brings a closed path's seam back to itself.
void add_roll(Stations& stations, const TubeOptions& options);

}  // namespace tubewright
