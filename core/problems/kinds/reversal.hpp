#pragma once

#include "core/problems/problem.hpp"

namespace tubewright {

/// The path leaves a node the way that it came.
struct Reversal {
    static const ProblemKind kind;

    [[nodiscard]] static std::string describe(const Problem& /*problem*/, Unit /*unit*/) {
        return "The path turns straight back on itself. A return needs two corners, two bend radii apart.";
    }
};

}  // namespace tubewright
