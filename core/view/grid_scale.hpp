#pragma once

#include "core/view/camera.hpp"

namespace tubewright {

/// The spacing of the grid's lines, which pass through the world's origin.
struct GridScale {
    double major = 1;       ///< metres between the strong lines
    int subdivisions = 10;  ///< faint cells along one major cell

    [[nodiscard]] double minor() const { return major / subdivisions; }
    bool operator==(const GridScale&) const = default;
};

/// The finest round spacing in the unit whose faint cells are at least `smallest_grid_cell` pixels wide at the
/// camera's target. Metric grids go by tens; imperial ones by sixteenths, quarters, inches, feet and tens of feet.
[[nodiscard]] GridScale grid_scale(const Camera& camera, Unit unit);
inline constexpr double smallest_grid_cell = 8;

/// The axis that the grid is square to: 2 (Z) for the ground, or 0 or 1 in a level orthographic view, where the
/// ground would be seen edge on.
[[nodiscard]] int grid_normal_axis(const Camera& camera);

}  // namespace tubewright
