#include "core/world/section_reach.hpp"

namespace tubewright {

std::span<const Ring> rings_between(const Skeleton& skeleton, double from, double to) {
    const std::span<const Ring> rings(skeleton.rings.data(), skeleton.rings.size());
    const double margin = 1e-6 * (to - from);
    auto first = std::ranges::lower_bound(rings, from - margin, {}, &Ring::distance);
    auto end = std::ranges::upper_bound(rings, to + margin, {}, &Ring::distance);
    if (first == end) {
        if (first == rings.end() || (first != rings.begin() && from - (first - 1)->distance < first->distance - to))
            --first;
        return {first, 1};
    }
    // Of the rings that share the place of a step or a corner at either end, only the inner one counts.
    while (end - first > 1 && (first + 1)->distance <= from + margin) ++first;
    while (end - first > 1 && (end - 2)->distance >= to - margin) --end;
    return {first, end};
}

Vec2 in_section(const Ring& ring, const Vec3& direction) {
    const Vec3 across = square_to(direction, Vec3(ring.tangent));
    return Vec2(unit_or(Vec3(glm::dot(across, Vec3(ring.axis_x)), glm::dot(across, Vec3(ring.axis_y)), 0), x_axis));
}

double reach_toward(const Skeleton& skeleton, const Ring& ring, const Vec3& direction) {
    if (skeleton.circular) return ring.radius;
    const Vec2 way = in_section(ring, direction);
    double furthest = -infinity;
    for (const Side& side : skeleton.section->outer) furthest = std::max(furthest, glm::dot(side.start, way));
    return furthest * ring.radius;
}

BendDepth depth_in_bend(const Skeleton& skeleton, const Arc& arc, double distance) {
    BendDepth depth;
    for (const Ring& ring : rings_between(skeleton, distance, distance + arc.length())) {
        const Vec3 inward = glm::cross(arc.normal(), Vec3(ring.tangent));
        depth.inward = std::max(depth.inward, reach_toward(skeleton, ring, inward));
        depth.outward = std::max(depth.outward, reach_toward(skeleton, ring, -inward));
    }
    return depth;
}

}  // namespace tubewright
