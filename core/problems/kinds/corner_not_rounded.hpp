#pragma once

#include "core/problems/problem.hpp"

namespace tubewright {

/// A drawing's corner stays sharp, because no circular arc touches both of its spans.
struct CornerNotRounded {
    static const ProblemKind kind;

    [[nodiscard]] static std::string describe(const Problem& /*problem*/, Unit /*unit*/) {
        return "The corner stays sharp, because no elbow touches both of its curves. They must lie in one plane.";
    }
};

}  // namespace tubewright
