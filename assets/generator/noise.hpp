#pragma once

#include "core/base/vec.hpp"

/// Noise that repeats once in each unit of its argument, so that whatever is made of it tiles.
namespace tubewright::generator {

/// From 0 to 1, the same for the same arguments on every machine.
[[nodiscard]] double random_at(int x, int y, int seed);

/// `value` brought into [0, period).
[[nodiscard]] int wrapped(int value, int period);

/// Gradient noise from about -1 to 1, with so many cells across and down.
[[nodiscard]] double noise(Vec2 at, glm::ivec2 cells, int seed);

/// Octaves of noise, each twice as fine as the last and `gain` times as strong.
[[nodiscard]] double fractal(Vec2 at, glm::ivec2 cells, int octaves, int seed, double gain = 0.55);

/// The nearest of a set of points scattered one to a cell.
struct NearestPoint {
    Vec2 offset;  ///< from the point, in cells
    double tag;   ///< a random number that belongs to the point
};
[[nodiscard]] NearestPoint nearest_point(Vec2 at, int cells, int seed);

/// 0 at `from` and 1 at `to`, eased between; either may be the larger.
[[nodiscard]] double ramp(double from, double to, double value);

}  // namespace tubewright::generator
