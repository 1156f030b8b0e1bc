#pragma once

#include "core/sweep/skeleton.hpp"

namespace tubewright {

/// True if the faces between two rings pass through each other, although the rings do not. A face is two flat
/// triangles, so one that is wrung by a long step or a steep mitre sags, and may sag through a thin wall or slot.
[[nodiscard]] bool faces_cross(const Section& section, const Ring& start, const Ring& end);

}  // namespace tubewright
