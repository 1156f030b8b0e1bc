#pragma once

#include <array>
#include <cstddef>

#include "core/base/vec.hpp"

/// Distances between convex shapes (Gilbert, Johnson and Keerthi, 1988).
namespace tubewright {

/// How far along each of the segments a-b and c-d they come nearest to each other.
[[nodiscard]] Vec2 nearest_fractions(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d);

/// Up to four points, cut down to those that are needed for their hull's nearest point to the origin.
class Simplex {
public:
    /// Returns that nearest point.
    Vec3 add(const Vec3& point);

private:
    std::array<Vec3, 4> points_{};
    std::size_t count_ = 0;
};

/// Returns true if two convex shapes overlap, or come nearer to each other than `gap`.
/// Each has `Vec3 support(const Vec3& direction)`: its furthest point that way.
template <class First, class Second>
[[nodiscard]] bool come_within(const First& first, const Second& second, double gap) {
    const auto difference = [&](const Vec3& way) { return first.support(way) - second.support(-way); };
    Simplex simplex;
    Vec3 nearest = simplex.add(difference(x_axis));
    const double touching = std::max(gap, 1e-12 * glm::length(nearest));
    for (int round = 0; round < 100; ++round) {
        const double at_most = glm::length(nearest);
        if (at_most <= touching) return true;
        const Vec3 point = difference(-nearest);
        if (glm::dot(point, nearest) >= gap * at_most && glm::dot(point, nearest) > 0) return false;
        nearest = simplex.add(point);
    }
    return true;  // No plane was found to part them.
}

}  // namespace tubewright
