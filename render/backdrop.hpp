#pragma once

#include "render/stage.hpp"

namespace tubewright {

/// Fills the bound target with the backdrop, the ground's shade and the grid, and puts the solid layer over them.
/// The ground is painted, not modelled, so it can hide nothing.
void draw_over_backdrop(Stage& stage, const Frame& frame, GLuint solid_layer);

}  // namespace tubewright
