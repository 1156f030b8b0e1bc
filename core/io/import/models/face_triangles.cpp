#include "core/io/import/models/face_triangles.hpp"

#include "core/document/units.hpp"
#include "core/sweep/polygon.hpp"

namespace tubewright {
namespace {

/// Covering a concave face takes time in proportion to the square of its corners.
constexpr std::size_t most_concave_corners = 10'000;

/// Lays the face flat, anticlockwise and one unit in size. The polygon is empty if the face has no area.
Polygon flattened_face(std::span<const Vec3> positions, std::span<const std::uint32_t> corners) {
    const auto arm = [&](std::size_t i) { return positions[corners[i]] - positions[corners[0]]; };
    Vec3 normal{};
    double size = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        normal += glm::cross(arm(i - 1), arm(i));
        size = std::max(size, largest_part(arm(i)));
    }
    if (!std::isnormal(length_squared(normal))) return {};
    normal = glm::normalize(normal);
    const Vec3 across = level_left_of(normal);
    const Vec3 along = glm::cross(normal, across);
    Polygon polygon(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        polygon[i].start = Vec2(glm::dot(arm(i), across), glm::dot(arm(i), along)) / size;
    return polygon;
}

/// A corner that does not turn at all counts against it, since a fan would leave a flat triangle there.
bool turns_left_throughout(const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 corner = end_of(polygon, i);
        if (cross_2d(corner - polygon[i].start, end_of(polygon, (i + 1) % polygon.size()) - corner) < 1e-14)
            return false;
    }
    return true;
}

}  // namespace

Result<> add_face_triangles(std::span<const Vec3> positions, std::span<const std::uint32_t> corners,
                            ModelFile::Mesh& mesh) {
    if (corners.size() > 3 && !turns_left_throughout(flattened_face(positions, corners))) {
        if (corners.size() > most_concave_corners)
            return fail("has a concave face with more than the limit of " +
                        format_count(most_concave_corners, "corner"));
        std::vector<std::uint32_t> distinct;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            if (positions[corners[i]] != positions[corners[(i + 1) % corners.size()]]) distinct.push_back(corners[i]);
        }
        const Polygon polygon = flattened_face(positions, distinct);
        if (const auto triangles = polygon.empty() ? std::nullopt : triangulate(polygon, {})) {
            for (const std::uint32_t corner : *triangles) mesh.push_back(distinct[corner]);
            return {};
        }
    }
    for (std::size_t i = 2; i < corners.size(); ++i) mesh.insert(mesh.end(), {corners[0], corners[i - 1], corners[i]});
    return {};
}

}  // namespace tubewright
