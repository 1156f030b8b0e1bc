#pragma once

#include <vector>

#include "core/fabrication/bend_table.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// True for a straight that is there, but is too short to grip. A part with no bends needs no grip.
[[nodiscard]] bool is_short_grip(const BendTable& table, std::size_t straight, const Bender& bender);
[[nodiscard]] bool is_off_die(const BendRow& bend, const Bender& bender);

/// All that keeps the path's bender from making the tube: its grip, its die, its gain and its marks.
[[nodiscard]] std::vector<Problem> find_bender_problems(const Body& body);

}  // namespace tubewright
