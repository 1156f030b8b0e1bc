#pragma once

#include "core/sweep/section.hpp"
#include "core/sweep/stations.hpp"

namespace tubewright {

/// A station part of the way between two others, on the cubic that meets both of their tangents.
[[nodiscard]] Station station_between(const Station& from, const Station& to, double fraction);

/// Adds stations where the section rolls or tapers too much between two of them to stay within the tolerance.
/// They must have their frames and roll. It returns false if it would take more than `Spacing::most_stations`.
[[nodiscard]] bool refine_stations(const Section& section, const Spacing& spacing, Stations& stations);

}  // namespace tubewright
