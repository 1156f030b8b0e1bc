#pragma once

#include <array>
#include <cstring>

#include "core/mesh/mesh.hpp"
#include "core/sweep/polygon.hpp"

/// The sweep's inner loop. Each float of a vertex is `a * point.a + b * point.b + c`, where the ring gives a, b and
/// c, so that a compiler makes the whole vertex with a few vector instructions.
namespace tubewright {

/// Position, normal and UV, in the order of `Vertex`.
struct alignas(32) Lanes : std::array<float, 8> {};

[[nodiscard]] inline Lanes lanes_of(const glm::vec3& position, const glm::vec3& normal, glm::vec2 uv) {
    return {{position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y}};
}

/// Where a stencil is stamped.
struct Placement {
    Lanes a;
    Lanes b;
    Lanes c;
};

/// A polygon prepared for stamping, with the triangles that join two stamps of it that follow each other.
struct Stencil {
    struct Point {
        Lanes a;  ///< x three times, the normal's x three times, and both texture coordinates
        Lanes b;  ///< y three times, and the normal's y three times

        [[nodiscard]] glm::vec2 position() const { return {a[0], b[0]}; }
        [[nodiscard]] glm::vec2 normal() const { return {a[3], b[3]}; }
    };
    std::vector<Point> points;
    /// Two triangles a side: one with its base on the first stamp, then one with its base on the second.
    std::vector<std::uint32_t> band;

    void stamp(const Placement& placement, Vertex* __restrict vertices) const {
        const Placement at = placement;
        for (const Point& point : points) {
            Lanes vertex;
            for (std::size_t i = 0; i < vertex.size(); ++i)
                vertex[i] = at.a[i] * point.a[i] + at.b[i] * point.b[i] + at.c[i];
            std::memcpy(static_cast<void*>(vertices++), &vertex, sizeof(Vertex));
        }
    }
};

enum class Facing { outward, inward };

/// For the tube's length. Points are split at creases and at the seam, and the UV changes by `around` on the way round.
[[nodiscard]] Stencil wall_stencil(const Polygon& polygon, Facing facing, Vec2 around);

/// For flat faces across the tube: one point a corner, with its position as its UV, and no normal.
[[nodiscard]] Stencil flat_stencil(const Polygon& polygon, Facing facing);

}  // namespace tubewright
