#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// One measured gain is applied to bends of different radii.
struct GainOnTwoDies {
    static const ProblemKind kind;

    double first_radius = 0;
    double second_radius = 0;

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        return fmt::format("A measured gain holds for one die, and the bends have radii of {} and {}.",
                           format_length(first_radius, unit, 5), format_length(second_radius, unit, 5));
    }
};

}  // namespace tubewright
