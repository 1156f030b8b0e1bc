#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// The die is so small that the tube would split or buckle on it, although the shape can be drawn.
struct TightDie {
    static const ProblemKind kind;

    double die_radius = 0;
    double thickness = 0;  ///< of the tube in the plane of the bend, which is the least radius that passes

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        return fmt::format(
            "A die of radius {} is far too tight for a tube {} across, which would split or buckle. The radius must be "
            "at least that size.",
            format_length(die_radius, unit, 5), format_length(thickness, unit, 5));
    }
};

}  // namespace tubewright
