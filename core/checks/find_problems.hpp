#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "core/problems/problem.hpp"

/// Once `stop` is requested each of these returns early, with an incomplete list.
namespace tubewright {

/// Finds what is wrong with one tube by itself, or for its bender, in order along the path. For the body that stands
/// for a path's fittings, it gives those that had no room.
[[nodiscard]] std::vector<Problem> find_shape_problems(const Body& body, const std::stop_token& stop = {});

/// Finds where two bodies, or two parts of one, overlap or come closer than their clearance.
/// It takes about n log n time. In a tangle it lists only some of the clashes at each place.
[[nodiscard]] std::vector<Problem> find_clashes(std::span<const Body> bodies, const std::stop_token& stop = {});

/// Problems with no path come first. The rest go by path and node, and clashes between tubes last at each node.
[[nodiscard]] bool is_listed_before(const Problem& a, const Problem& b);

/// Finds the shape problems and the clashes, in the order of `is_listed_before`.
[[nodiscard]] std::vector<Problem> find_problems(std::span<const Body> bodies, const std::stop_token& stop = {});

}  // namespace tubewright
