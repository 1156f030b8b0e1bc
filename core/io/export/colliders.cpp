// A tube is cut into stretches that are nearly straight. Each stretch is measured along eight directions round its
// chord, and its collider is the smallest prism with those eight sides that holds it. Distances are taken in radii, so
// the collider of a tapering stretch tapers with it.

#include "core/io/export/colliders.hpp"

namespace tubewright {
namespace {

constexpr int sides = 8;

Vec2 side_normal(int side) {
    constexpr double slant = std::numbers::sqrt2 / 2;
    constexpr std::array<double, sides> cosines{1, slant, 0, -slant, -1, -slant, 0, slant};
    return {cosines[side], cosines[(side + 6) % sides]};
}

bool has_faces_before(std::span<const Ring> rings, std::size_t i) {
    return rings[i].joined && rings[i].centre != rings[i - 1].centre;
}

/// Returns the last ring of the stretch that starts at `first`. A stretch is all straight or all bend, tapers evenly,
/// and stays near its chord.
std::size_t stretch_end(std::span<const Ring> rings, std::size_t first, double reach) {
    const Vec3 start = rings[first + 1].centre - rings[first].centre;
    std::size_t last = first + 1;
    double turn = 0;
    for (std::size_t i = last + 1; i < rings.size(); ++i) {
        if (std::abs(rings[i].slope - rings[first + 1].slope) > 0.01) break;
        if (!has_faces_before(rings, i)) continue;
        turn = std::max(turn, angle_between(start, rings[i].centre - rings[i - 1].centre));
        const double sagitta = (rings[i].distance - rings[first].distance) * turn / 8;
        if (rings[i].curved != rings[first + 1].curved || turn > to_radians(25) ||
            sagitta > rings[i].radius * reach / 4)
            break;
        last = i;
    }
    return last;
}

/// Returns the corners of the octagon whose sides lie at these distances from its centre. A side with no length adds
/// no corner.
std::vector<Vec2> corners_within(const std::array<double, sides>& distances) {
    const double size = std::ranges::max(distances);
    std::vector<Vec2> corners;
    corners.reserve(sides);
    for (int side = 0; side < sides; ++side) {
        const Vec2 normal = side_normal(side);
        const double along = distances[(side + 1) % sides] * std::numbers::sqrt2 - distances[side];
        const Vec2 corner = normal * distances[side] + Vec2(-normal.y, normal.x) * along;
        const auto is_same = [&](Vec2 other) { return glm::distance(corner, other) < 1e-3 * size; };
        if (std::ranges::none_of(corners, is_same)) corners.push_back(corner);
    }
    return corners;
}

/// `frame` has the axis as its z. Each end is a height along it and a scale.
Mesh frustum(const Vec3& origin, const glm::dmat3& frame, const std::vector<Vec2>& corners, std::array<Vec2, 2> ends) {
    Mesh mesh{.origin = origin};
    mesh.vertices.reserve(2 * corners.size());
    mesh.indices.reserve(12 * corners.size());
    for (const Vec2 end : ends) {
        for (const Vec2 corner : corners) {
            const Vec3 position = frame * Vec3(corner * end.y, end.x);
            mesh.vertices.push_back({position, frame * Vec3(unit_or(corner, Vec2(1, 0)), 0), {}});
            mesh.bounds.add(origin + position);
        }
    }
    const auto count = static_cast<std::uint32_t>(corners.size());
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t next = (i + 1) % count;
        for (const std::uint32_t index : {i, next, count + next, i, count + next, count + i})
            mesh.indices.push_back(index);
        if (i == 0 || next == 0) continue;
        for (const std::uint32_t index : {0U, next, i, count, count + i, count + next}) mesh.indices.push_back(index);
    }
    return mesh;
}

/// `domes` is how far a round cap stands beyond each end, in radii.
Mesh enclosing_collider(std::span<const Ring> rings, const Polygon& section, Vec2 domes) {
    const Ring& first = rings.front();
    const Ring& last = rings.back();
    const double length = glm::distance(first.centre, last.centre);
    const Vec3 axis = (last.centre - first.centre) / length;
    const Vec3 across = unit_or(square_to(Vec3(first.normal), axis), level_left_of(axis));
    const glm::dmat3 frame(across, glm::cross(axis, across), axis);
    std::vector<Vec3> points;
    points.reserve(rings.size() * section.size());
    Vec2 heights(-domes.x * first.radius, length + domes.y * last.radius);
    for (const Ring& ring : rings) {
        for (const Side& side : section) {
            const Vec3 out = Vec3(ring.axis_x) * side.start.x + Vec3(ring.axis_y) * side.start.y;
            const double height = points.emplace_back((ring.centre - first.centre + out * ring.radius) * frame).z;
            heights = {std::min(heights.x, height), std::max(heights.y, height)};
        }
    }
    const auto radius_at = [&](double height) {
        return std::lerp(first.radius, last.radius, (height - heights.x) / (heights.y - heights.x));
    };
    std::array<double, sides> distances{};
    distances.fill(-infinity);
    for (const Vec3& point : points) {
        const Vec2 in_radii = Vec2(point) / radius_at(point.z);
        for (int side = 0; side < sides; ++side)
            distances[side] = std::max(distances[side], glm::dot(in_radii, side_normal(side)));
    }
    return frustum(first.centre, frame, corners_within(distances),
                   {{{heights.x, first.radius}, {heights.y, last.radius}}});
}

}  // namespace

std::vector<Mesh> convex_colliders(const Skeleton& skeleton) {
    const std::span<const Ring> rings = skeleton.rings;
    const double dome = skeleton.caps == Caps::round && !skeleton.centreline.closed ? skeleton.dome : 0;
    std::vector<Mesh> colliders;
    for (std::size_t first = 0; first + 1 < rings.size();) {
        if (!has_faces_before(rings, first + 1)) {
            ++first;
            continue;
        }
        const std::size_t last = stretch_end(rings, first, skeleton.reach);
        const Vec2 domes(first == 0 ? dome : 0, last + 1 == rings.size() ? dome : 0);
        Mesh mesh = enclosing_collider(rings.subspan(first, last - first + 1), skeleton.section->outer, domes);
        if (mesh.vertices.size() >= 6) colliders.push_back(std::move(mesh));
        first = last;
    }
    return colliders;
}

}  // namespace tubewright
