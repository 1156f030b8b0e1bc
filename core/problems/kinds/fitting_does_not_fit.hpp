#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// A valve is left out, because it has no room.
struct FittingDoesNotFit {
    static const ProblemKind kind;

    double straight = 0;  ///< the length of the straight that it was put on
    double needed = 0;

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        if (straight >= needed) return "A valve is left out, because other fittings take up its straight.";
        return fmt::format("A valve is left out: it needs {} of straight round pipe, and has {}.",
                           format_length(needed, unit, 3), format_length(straight, unit, 3));
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"missing", std::max(0.0, needed - straight)}}; }
};

}  // namespace tubewright
