#pragma once

#include "app/editor/snapping.hpp"

namespace tubewright {

/// Where an anchor that is placed on bare ground goes: about as high as can be reached.
inline constexpr double anchor_height = 2.5;

/// Returns the distance from a surface to an anchor that is on it.
[[nodiscard]] double anchor_stand_off(const Style& style);

/// `snap` for the anchor of a hanging span, which lands on another path, against scenery, or high above the ground.
[[nodiscard]] Snap snap_anchor(const Editor& editor, const Style& style, SnapQuery query);

}  // namespace tubewright
