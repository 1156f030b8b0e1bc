#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// A bend's radius is not that of the die.
struct WrongDie {
    static const ProblemKind kind;

    std::size_t bend = 0;  ///< its row in the bend table
    double radius = 0;
    double die_radius = 0;

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        return fmt::format("Bend {} has a radius of {}, and the die has {}.", bend + 1, format_length(radius, unit, 5),
                           format_length(die_radius, unit, 5));
    }
};

}  // namespace tubewright
