#pragma once

#include "core/fabrication/bend_plan.hpp"
#include "core/fabrication/tape.hpp"

namespace tubewright {

/// An HTML figure of a part that has a table, with its bends numbered and its straights and overall size dimensioned.
/// A run with joints is drawn whole, with a bar at each, and its straights are those of its pieces.
/// A flat part is seen square on. Any other is seen from an angle, from above and from the front.
[[nodiscard]] std::string part_figure(const BendPlan& plan, const Tape& tape);

}  // namespace tubewright
