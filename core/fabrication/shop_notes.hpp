#pragma once

#include "core/fabrication/bend_plan.hpp"

namespace tubewright {

/// What a shop should know of a part that its numbers do not say. The part must have a table, and not be blocked.
[[nodiscard]] std::vector<std::string> shop_notes(const BendPlan& plan, const Skeleton& skeleton, Unit unit);

}  // namespace tubewright
