#pragma once

#include "core/pipework/fitting.hpp"

/// The sizes that laying fittings out and meshing them must agree on. `radius` is the pipe's.
namespace tubewright::sizes {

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
