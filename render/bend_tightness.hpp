#pragma once

#include <cstdint>
#include <vector>

#include "core/mesh/mesh.hpp"
#include "core/sweep/skeleton.hpp"

namespace tubewright {

/// The stretch of a tube between two rings.
struct BendSpan {
    Vec3 from;
    Vec3 to;
    float tightness;  ///< the section's reach over the bend's radius: 0 is straight, and above 1 the tube folds
};

[[nodiscard]] std::vector<BendSpan> bend_spans(const Skeleton& skeleton);

/// A run is a series of a mesh's triangles that have one tightness.
struct TightnessRun {
    std::uint32_t first_triangle;
    std::uint32_t triangles;
    std::uint8_t level;  ///< A tightness of 1 or more is 255.
};

/// Gives each triangle the tightness of the nearest span. It goes by position, so it holds for any mesh that lies along
/// the skeleton. It is by triangle, because a straight shares all its vertices with the bends at its ends.
[[nodiscard]] std::vector<TightnessRun> tightness_runs(const Mesh& mesh, const std::vector<BendSpan>& spans);

}  // namespace tubewright
