#pragma once

#include <optional>
#include <string>

#include "core/problems/problem.hpp"

namespace tubewright {

/// What the obvious fix for a problem does, such as "Use 10 mm, the largest that fits". Nothing if there is none.
[[nodiscard]] std::optional<std::string> describe_fix(const Problem& problem, Unit unit);

/// The problem's path with that fix made. A bend that does not fit is fixed with those that share its short legs.
[[nodiscard]] Path fixed_path(const Problem& problem);

}  // namespace tubewright
