#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "core/analysis/problem.hpp"

namespace tubewright {

/// Bends that do not fit, tight bends, reversals and lost precision, in order along the path.
[[nodiscard]] std::vector<Problem> find_shape_problems(const Body& body);

/// Places where two bodies, or two parts of one, overlap or come closer than their clearance. About n log n.
/// Once `stop` is requested it returns early, with an incomplete list.
[[nodiscard]] std::vector<Problem> find_clashes(std::span<const Body> bodies, const std::stop_token& stop = {});

/// Both kinds, in order of path and node.
[[nodiscard]] std::vector<Problem> find_problems(std::span<const Body> bodies, const std::stop_token& stop = {});

}  // namespace tubewright
