#pragma once

#include <array>

#include "core/mesh/mesh.hpp"
#include "core/sweep/polygon.hpp"
#include "core/sweep/vectors.hpp"

/// Each float of a vertex is `a * point.a + b * point.b + c`, where the ring gives a, b and
/// c, so that a few vector instructions make the whole vertex.
namespace tubewright {

using Pattern = std::span<const std::uint32_t>;

struct Shading {
    glm::vec3 normal{};
    glm::vec2 uv{};
};

/// Position, normal and UV, in the order of `Vertex`.
struct Lanes {
    Narrow::Floats low;
    Narrow::Floats high;

    Lanes(const glm::vec3& position, const Shading& shading)
        : low{position.x, position.y, position.z, shading.normal.x},
          high{shading.normal.y, shading.normal.z, shading.uv.x, shading.uv.y} {}
};

/// Where a stencil is stamped.
struct Placement {
    Lanes a;
    Lanes b;
    Lanes c;
};

/// A polygon prepared for stamping, with the triangles that join two stamps of it that follow each other.
struct Stencil {
    struct alignas(64) Point {
        Lanes a;  ///< x three times, the normal's x three times, and both texture coordinates
        Lanes b;  ///< y three times, and the normal's y three times
    };
    /// Several points side by side, for the work that differs from one to the next.
    struct Batch {
        static constexpr std::size_t size = 8;
        std::array<float, size> x, y, normal_x, normal_y;
    };
    std::vector<Point> points;
    std::vector<Batch> batches;  ///< a wall's points again, in batches
    /// Two triangles a side: one with its base on the first stamp, then one with its base on the second.
    std::vector<std::uint32_t> band;
};

enum class Facing { outward, inward };

/// Makes the stencil for a tube's wall. Points are split at creases and at the seam, and the UV changes by `around`
/// on the way round.
[[nodiscard]] Stencil wall_stencil(const Polygon& polygon, Facing facing, Vec2 around);

/// Makes the stencil for flat faces across the tube. Each corner is one point, whose UV is its position.
[[nodiscard]] Stencil flat_stencil(const Polygon& polygon, Facing facing);

}  // namespace tubewright
