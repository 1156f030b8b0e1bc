#pragma once

#include "render/stage.hpp"

/// The ground is painted, not modelled, so it can hide nothing. Both calls blend and test depth as they are set to.
namespace tubewright {

/// Draws the gradient and the grid, at the far plane.
void draw_backdrop(Stage& stage, const Frame& frame);

/// Draws the pipes' shade on the ground, as see-through black.
void draw_ground_shade(Stage& stage, const Frame& frame);

}  // namespace tubewright
