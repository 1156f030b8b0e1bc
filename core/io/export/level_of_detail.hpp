#pragma once

#include <optional>

#include "core/scene/scene.hpp"

namespace tubewright {

/// Returns the item's path as it is swept for a level of detail, of which 0 is the fullest. Returns nothing if that is
/// the same path. The item must have parts.
[[nodiscard]] std::optional<Path> level_of_detail(const SceneItem& item, const ExportSettings& settings, int level);

}  // namespace tubewright
