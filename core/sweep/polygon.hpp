#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/base/vec.hpp"

/// Plane geometry for sections. Polygons run counter-clockwise and are about one unit in size.
namespace tubewright {

/// One side of a polygon, which ends where the next starts. Its outward shading normals may differ from the side's
/// own, where it stands in for a curve.
struct Side {
    Vec2 start;
    Vec2 start_normal;
    Vec2 end_normal;
};
using Polygon = std::vector<Side>;

/// Features smaller than this are lost in a mesh's floats.
inline constexpr double smallest_feature = 1e-5;

[[nodiscard]] inline Vec2 end_of(const Polygon& polygon, std::size_t side) {
    return polygon[side + 1 == polygon.size() ? 0 : side + 1].start;
}

[[nodiscard]] inline Vec2 outward_normal(Vec2 start, Vec2 end) {
    return glm::normalize(Vec2(end.y - start.y, start.x - end.x));
}

/// The area is negative for a clockwise polygon.
[[nodiscard]] double area_of(const Polygon& polygon);
[[nodiscard]] double perimeter_of(const Polygon& polygon);

/// The least distance between two sides that do not meet, within and between the polygons. 0 if any cross.
[[nodiscard]] double narrowest_gap(const Polygon& outer, const Polygon& hole = {});

/// The polygon with every side moved inward, less the sides that shrink to nothing. It returns nothing if no single
/// polygon is left. For a concave polygon the result may cross itself, which `narrowest_gap` shows.
[[nodiscard]] std::optional<Polygon> inset(const Polygon& polygon, double distance);

/// Counter-clockwise triangles, none flat, that cover the outer polygon less the hole (which may be empty).
/// The hole's corners are numbered after the outer's. It returns nothing if the polygons are too close to crossing.
[[nodiscard]] std::optional<std::vector<std::uint32_t>> triangulate(const Polygon& outer, const Polygon& hole);

/// The least distance between two segments.
[[nodiscard]] double gap_between(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

}  // namespace tubewright
