#pragma once

#include <span>
#include <vector>

#include "core/pipework/fitting.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// Where one end of a round branch meets a round parent.
struct Junction {
    PathId branch;
    std::size_t end;  ///< 0 for its start, and 1 for its end
    double distance;  ///< along the parent
    Fitting fitting;

    bool operator==(const Junction&) const = default;
};

/// Lists a parent's junctions in the order of the branches. A tee that the straights have no room for becomes a saddle.
/// At the parent's end or corner, at a very shallow angle, and for a branch that is wider than its parent, a saddle
/// becomes a ball.
[[nodiscard]] std::vector<Junction> junctions_on(const Body& parent, std::span<const Body> branches);

}  // namespace tubewright
