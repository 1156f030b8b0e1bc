#pragma once

#include <stop_token>
#include <vector>

#include "core/problems/problem.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// The bodies' own problems and their clashes with the models, in the order of `is_listed_before`.
[[nodiscard]] std::vector<Problem> find_all_problems(std::span<const Body> bodies, Models models,
                                                     const std::stop_token& stop = {});

}  // namespace tubewright
