#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "core/problems/problem.hpp"

/// Once `stop` is requested each of these returns early, with an incomplete list.
namespace tubewright {

/// Bends that do not fit, tight bends, reversals and lost precision, in order along the path. Of fittings, the misfits.
[[nodiscard]] std::vector<Problem> find_shape_problems(const Body& body, const std::stop_token& stop = {});

/// Places where two bodies, or two parts of one, overlap or come closer than their clearance. About n log n.
/// In a tangle it lists only some of the clashes at each place.
[[nodiscard]] std::vector<Problem> find_clashes(std::span<const Body> bodies, const std::stop_token& stop = {});

/// By path, then node, with the clashes between tubes last at each, by the other path.
[[nodiscard]] bool is_listed_before(const Problem& a, const Problem& b);

/// Both kinds, in the order of `is_listed_before`.
[[nodiscard]] std::vector<Problem> find_problems(std::span<const Body> bodies, const std::stop_token& stop = {});

}  // namespace tubewright
