#pragma once

#include <stop_token>
#include <vector>

#include "core/problems/problem.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// Places where a body runs into a model, lies inside one of its solids or comes within its clearance, in order of body
/// and node. An end that lands on a surface is no clash, and neither is a tube that just touches one. Once `stop` is
/// requested it returns early.
[[nodiscard]] std::vector<Problem> find_scenery_clashes(std::span<const Body> bodies, Models models,
                                                        const std::stop_token& stop = {});

}  // namespace tubewright
