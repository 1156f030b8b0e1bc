#pragma once

#include <vector>

#include "core/problems/problem.hpp"

namespace tubewright {

/// Only these take fittings.
[[nodiscard]] bool is_round_pipe(const Style& style);

/// A straight of one radius, through any nodes that are in line, less what its mitres take.
struct Straight {
    Vec3 start;
    Vec3 direction;
    double from;  ///< along the path
    double to;
    double radius;
    NodeIndex first_leg;
    NodeIndex last_leg;
    bool after_bend = false;
    bool before_bend = false;

    [[nodiscard]] double length() const { return to - from; }
    [[nodiscard]] Vec3 point(double distance) const { return start + direction * (distance - from); }
};

/// Lists a tube's straights in order along the path. A pipe that is not round has none.
[[nodiscard]] std::vector<Straight> straights_of(const Body& body);
/// Returns null if no straight holds all of the stretch.
[[nodiscard]] const Straight* straight_holding(std::span<const Straight> straights, double from, double to);

}  // namespace tubewright
