#pragma once

#include <span>

#include "core/base/result.hpp"
#include "core/curve/node.hpp"
#include "core/sweep/tube_options.hpp"

namespace tubewright {

/// Refuses numbers that no tube can be built from, naming the setting.
[[nodiscard]] Result<> check_options(const TubeOptions& options);

/// Refuses nodes that no tube can be built from, and otherwise returns their bounds.
[[nodiscard]] Result<Box> check_nodes(std::span<const Node> nodes);

}  // namespace tubewright
