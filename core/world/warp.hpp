#pragma once

#include <span>

#include "core/sweep/skeleton.hpp"

namespace tubewright {

/// The faces that join two rings, or that cover one if both are the same.
struct Band {
    const Ring* start;
    const Ring* end;
};

/// Returns true if the rings differ so much, by a roll or a slant, that the faces between them may sag through each
/// other.
[[nodiscard]] bool is_warped(const Section& section, const Band& band);

/// Returns true if any two faces of the bands, inside or out, pass through each other.
[[nodiscard]] bool faces_cross(const Section& section, std::span<const Band> bands);

}  // namespace tubewright
