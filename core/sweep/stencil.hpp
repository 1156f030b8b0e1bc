#pragma once

#include <cstring>

#include "core/mesh/mesh.hpp"
#include "core/sweep/polygon.hpp"

/// The sweep's inner loop. Each float of a vertex is `a * point.a + b * point.b + c`, where the ring gives a, b and
/// c, so that a few vector instructions make the whole vertex.
namespace tubewright {

/// The vector width that every x86-64 and arm64 processor has.
using FourFloats [[gnu::vector_size(16)]] = float;

struct Shading {
    glm::vec3 normal{};
    glm::vec2 uv{};
};

/// Position, normal and UV, in the order of `Vertex`.
struct Lanes {
    FourFloats low;
    FourFloats high;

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
    struct Point {
        Lanes a;  ///< x three times, the normal's x three times, and both texture coordinates
        Lanes b;  ///< y three times, and the normal's y three times

        [[nodiscard]] glm::vec2 position() const { return {a.low[0], b.low[0]}; }
        [[nodiscard]] glm::vec2 normal() const { return {a.low[3], b.low[3]}; }
    };
    std::vector<Point> points;
    /// Two triangles a side: one with its base on the first stamp, then one with its base on the second.
    std::vector<std::uint32_t> band;

    void stamp(const Placement& placement, Vertex* __restrict vertices) const {
        const Placement at = placement;
#pragma GCC unroll 4
        for (const Point& point : points) {
            const FourFloats low = at.a.low * point.a.low + at.b.low * point.b.low + at.c.low;
            const FourFloats high = at.a.high * point.a.high + at.b.high * point.b.high + at.c.high;
            auto* bytes = reinterpret_cast<std::byte*>(vertices++);
            std::memcpy(bytes, &low, sizeof(low));
            std::memcpy(bytes + sizeof(low), &high, sizeof(high));
        }
    }
};

enum class Facing { outward, inward };

/// For the tube's length. Points are split at creases and at the seam, and the UV changes by `around` on the way round.
[[nodiscard]] Stencil wall_stencil(const Polygon& polygon, Facing facing, Vec2 around);

/// For flat faces across the tube: one point a corner, with its position as its UV, and no normal.
[[nodiscard]] Stencil flat_stencil(const Polygon& polygon, Facing facing);

}  // namespace tubewright
