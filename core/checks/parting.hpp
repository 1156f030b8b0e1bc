#pragma once

#include <functional>

#include "core/document/centreline_search.hpp"

/// A tube that starts on something must overlap it there. That contact is meant for as long as the tube keeps drawing
/// away, and any contact beyond is a clash.
namespace tubewright {

/// A tube must have come clear within this many touching distances. A branch has if it leaves at 10 degrees, and a rope
/// if it leaves at 3.
inline constexpr double branch_parting_limit = 6;
inline constexpr double tie_parting_limit = 20;

struct Parting {
    const Centreline& centreline;
    double distance;   ///< along the centreline, of the place where the tube is held
    double way;        ///< 1 to follow the tube onward from there, and -1 to follow it back
    double touching;   ///< the gap at which the tube's surface meets the other
    double clearance;  ///< the result covers all that is nearer than this, and depends on it in no other way
    double limit;      ///< one of the limits above
    /// Returns how far a point of the centreline is from the other thing, or infinity if that is beyond a reach.
    std::function<double(const Vec3& point, double reach)> gap;
};

/// Returns the stretch of the tube over which it draws away.
[[nodiscard]] PathRange parting_range(const Parting& parting);

}  // namespace tubewright
