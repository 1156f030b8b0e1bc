#pragma once

#include <span>

#include "core/sweep/skeleton.hpp"

/// How a tube's real outline lies in a bend, whichever way it has been rolled.
namespace tubewright {

/// The rings between two distances along the path. If there are none, it gives the nearest.
[[nodiscard]] std::span<const Ring> rings_between(const Skeleton& skeleton, double from, double to);

/// A direction across the tube, as a unit vector in the section's own x and y.
[[nodiscard]] Vec2 in_section(const Ring& ring, const Vec3& direction);

/// How far the outline reaches from the centreline in a direction across the tube, in metres.
[[nodiscard]] double reach_toward(const Skeleton& skeleton, const Ring& ring, const Vec3& direction);

/// How far a tube reaches from its centreline in the plane of a bend, at the most.
struct BendDepth {
    double inward = -infinity;
    double outward = -infinity;

    [[nodiscard]] double thickness() const { return inward + outward; }
};

/// `distance` is along the path to the start of the arc.
[[nodiscard]] BendDepth depth_in_bend(const Skeleton& skeleton, const Arc& arc, double distance);

}  // namespace tubewright
