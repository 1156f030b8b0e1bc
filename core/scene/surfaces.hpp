#pragma once

#include "core/pipework/surfaces.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// The models as something for brackets to reach. It keeps them alive.
[[nodiscard]] Surfaces surfaces_of(Models models);

}  // namespace tubewright
