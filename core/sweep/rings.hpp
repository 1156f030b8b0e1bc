#pragma once

#include <span>

#include "core/sweep/section.hpp"
#include "core/sweep/skeleton.hpp"
#include "core/sweep/stations.hpp"

namespace tubewright {

/// Sets the skeleton's rings, blunt corners and bounds from finished stations.
/// A corner's ring lies in the plane that bisects it, stretched so that both legs keep their size.
void place_rings(std::span<const Station> stations, const Section& section, Skeleton& skeleton);

/// Returns true for the two rings that make the shoulder of a step in radius.
[[nodiscard]] inline bool is_shoulder(const Ring& ring) {
    return std::isinf(ring.slope);
}

/// Adds the rings of a hollow tube's bore to an empty buffer, if it has steps in radius. Each step moves into its wider
/// side by the wall's thickness, so that the shoulder has a thickness too.
void set_steps_back(std::span<const Ring> rings, double wall, Buffer<Ring>& bore);

}  // namespace tubewright
