#pragma once

#include <vector>

#include "core/fabrication/bend_table.hpp"
#include "core/problems/problem.hpp"
#include "core/world/section_reach.hpp"

namespace tubewright {

/// Returns true for a straight that is there, but is too short to grip. A part with no bends needs no grip.
[[nodiscard]] bool is_short_grip(const BendTable& table, std::size_t straight, const Bender& bender);
[[nodiscard]] bool is_off_die(const BendRow& bend, const Bender& bender);

/// How far the tube reaches to each side of its centreline, in each of the table's bends.
[[nodiscard]] std::vector<BendDepth> depths_in_bends(const Skeleton& skeleton, const BendTable& table);
/// Returns true for a radius under the tube's thickness. On a radius of one diameter the outer wall already stretches
/// by half.
[[nodiscard]] bool is_far_too_tight(double radius, const BendDepth& depth);

/// Finds all that keeps the path's bender from making the tube: its grip, its die, its gain and its marks.
[[nodiscard]] std::vector<Problem> find_bender_problems(const Body& body);

}  // namespace tubewright
