#pragma once

#include "core/document/fitting_options.hpp"
#include "core/pipework/fitting.hpp"

/// The sizes that laying fittings out and meshing them must agree on. `radius` is the pipe's.
namespace tubewright::sizes {

/// The length of pipe that a fitting covers on each side of its position. Not for a branch's.
[[nodiscard]] inline double half_length(FittingKind kind, double radius) {
    switch (kind) {
        case FittingKind::flanged_joint:
        case FittingKind::end_flange: return 0.95 * flange_rim(radius);
        case FittingKind::weld: return 0.13 * radius;
        case FittingKind::bracket: return 0.4 * radius;
        case FittingKind::valve: return 2.1 * radius;
        default: return 0.85 * radius;
    }
}

/// How far the back of a flange's plate is from the joint, in rims.
inline constexpr double flange_plate = 0.43;

/// What a valve's bonnet and wheel are measured in. Large valves are squatter than small ones.
[[nodiscard]] inline double valve_scale(double radius) {
    return (radius + flange_rim(radius)) / 2.2;
}

inline constexpr double stoutest_rod = 0.36;  ///< in the pipe's radius

/// A post stands, so it is stouter than a rod that hangs.
[[nodiscard]] inline double rod_radius(const Fitting& bracket) {
    return (bracket.toward.z < -0.5 ? stoutest_rod : 0.22) * bracket.radius;
}

/// How far a branch's joint reaches along the parent, each way, and along the branch.
struct Arms {
    double run;
    double branch;
};

[[nodiscard]] inline Arms arms_of(const Fitting& joint) {
    const double run = std::max(joint.radius, joint.parent_radius);
    if (joint.kind == FittingKind::ball) return {1.2 * run, 1.2 * run};
    const double cosine = std::abs(glm::dot(joint.along, joint.toward));
    const double sine = std::sqrt(1 - cosine * cosine);
    const double socket = joint.kind == FittingKind::tee ? 1.0 : 0.15;
    return {(joint.radius + run * cosine) / sine + socket * run,
            (run + joint.radius * cosine) / sine + socket * joint.radius + 0.12 * run};
}

/// Between brackets: about 3 m on NPS 2 and 7 m on NPS 12, as is usual for steel pipe, and closer on a small model.
[[nodiscard]] inline double bracket_spacing(double radius) {
    return std::min(17 * std::sqrt(radius), 110 * radius);
}

}  // namespace tubewright::sizes
