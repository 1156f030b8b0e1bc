#pragma once

#include "core/fabrication/bend_plan.hpp"

namespace tubewright {

/// What keeps the item from being made as the plan has it. The plan must have its pieces, and any table and marks.
[[nodiscard]] std::vector<Obstacle> find_obstacles(const BendPlan& plan, const SceneItem& item, Unit unit);

}  // namespace tubewright
