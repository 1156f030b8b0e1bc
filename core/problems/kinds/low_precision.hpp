#pragma once

#include "core/problems/problem.hpp"

namespace tubewright {

/// The floats of the path's mesh are coarser than its finest detail.
struct LowPrecision {
    static const ProblemKind kind;

    [[nodiscard]] static std::string describe(const Problem& /*problem*/, Unit /*unit*/) {
        return "The path is too long for a mesh to hold detail this fine. Split it, or use a thicker tube or fewer "
               "sides.";
    }
};

}  // namespace tubewright
