#pragma once

#include <span>
#include <vector>

#include "core/scene/scene.hpp"

namespace tubewright {

/// Sorts the items into groups whose paths are attached to one another, directly or through other items of the list.
/// The groups are in the order of their first items, and each keeps the order of the list.
[[nodiscard]] std::vector<std::vector<const SceneItem*>> joined_groups(std::span<const SceneItem* const> items);

}  // namespace tubewright
