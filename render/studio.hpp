#pragma once

#include "core/base/vec.hpp"

/// The renderer and the generator of assets/textures/studio.hdr must agree on these numbers.
///
/// The file is a column of square layers, from mirror-smooth to fully rough. Each is an equal-area disc of directions
/// with the zenith at its centre. Red holds the key light, which casts the shadows; green holds the warm lights and
/// blue the cool ones.
namespace tubewright::studio {

inline constexpr int layer_size = 128;
inline constexpr int layers = 8;

/// A ray towards the key light runs this far in x and y for each unit that it rises.
inline constexpr Vec2 key_slope{-0.62, -0.40};

}  // namespace tubewright::studio
