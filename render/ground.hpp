#pragma once

#include "render/stage.hpp"

/// The ground is painted at the far plane, not modelled, so it can hide nothing. Both calls blend as they are set to.
namespace tubewright {

/// The gradient and the grid.
void draw_backdrop(Stage& stage, const Frame& frame);

/// The pipes' shade on the ground, as see-through black.
void draw_ground_shade(Stage& stage, const Frame& frame);

}  // namespace tubewright
