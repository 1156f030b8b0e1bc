#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// A sharp corner's slanted cut reaches past the end of a leg.
struct MitreDoesNotFit {
    static const ProblemKind kind;

    [[nodiscard]] static std::string describe(const Problem& problem, Unit /*unit*/) {
        return fmt::format("The legs are too short for {}, so the tube folds over.",
                           problem.last_node != problem.node ? "these mitres" : "this mitre");
    }
};

}  // namespace tubewright
