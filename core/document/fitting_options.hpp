#pragma once

#include <optional>

#include "core/document/attachment.hpp"

namespace tubewright {

enum class JointStyle { none, flange, coupling, weld };
enum class EndStyle { none, flange, cap };
enum class BranchStyle { tee, saddle };

/// What a round pipe is dressed with. Every fitting takes its size from the pipe.
struct FittingOptions {
    JointStyle joints = JointStyle::none;
    bool at_elbows = true;
    double joint_spacing = 6;  ///< the longest stretch that needs no joint; 0 for any
    EndStyle start = EndStyle::none;
    EndStyle end = EndStyle::none;
    bool brackets = false;
    std::optional<double> bracket_spacing;  ///< by the pipe's size if unset
    double bracket_reach = 5;               ///< a bracket with no surface this near is left out
    BranchStyle branch = BranchStyle::tee;  ///< where this path starts or ends on another

    bool operator==(const FittingOptions&) const = default;
};

/// How far a flange stands out from its pipe. It follows ASME class 150 from NPS 2 to 12.
[[nodiscard]] inline double flange_rim(double radius) {
    return std::clamp(0.046 * std::pow(radius / 0.03, 0.31), 0.3 * radius, 1.6 * radius);
}

/// How far joints and end fittings stand out from a pipe. Couplings, caps and clamps take up to a fifth of its radius.
[[nodiscard]] inline double fitting_rim(const FittingOptions& options, double radius) {
    if (options.joints == JointStyle::flange || options.start == EndStyle::flange || options.end == EndStyle::flange)
        return flange_rim(radius);
    return options == FittingOptions{} ? 0 : 0.2 * radius;
}

/// A handwheel valve. It sits on the straight of its leg.
struct Valve {
    Leg leg;
    double along = 50;  ///< percent of the way from `leg.from` to `leg.to`
    double roll = 0;    ///< degrees from upright, right-handed about that direction

    bool operator==(const Valve&) const = default;
};

}  // namespace tubewright
