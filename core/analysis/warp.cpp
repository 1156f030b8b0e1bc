#include "core/analysis/warp.hpp"

namespace tubewright {
namespace {

using Segment = std::array<Vec2, 2>;

/// A ring as it is seen along the chord to its neighbour, which puts both centres at the origin.
struct SeenRing {
    Vec2 x;
    Vec2 y;
    double radius;

    SeenRing(const Ring& ring, const Vec3& right, const Vec3& up)
        : x(glm::dot(Vec3(ring.axis_x), right), glm::dot(Vec3(ring.axis_x), up)),
          y(glm::dot(Vec3(ring.axis_y), right), glm::dot(Vec3(ring.axis_y), up)),
          radius(ring.radius) {}

    [[nodiscard]] Vec2 point(Vec2 corner, double inset) const {
        return (x * corner.x + y * corner.y) * (radius - inset);
    }
    /// No more than the factor by which the view shortens any of its widths.
    [[nodiscard]] double narrowing() const {
        return std::abs(cross_2d(x, y)) / std::sqrt(length_squared(x) + length_squared(y));
    }
};

/// Adds the outline of a skin's triangles, part of the way from one ring to the other.
void add_slice(const Polygon& polygon, double inset, const SeenRing& start, const SeenRing& end, double share,
               std::vector<Segment>& segments) {
    const auto between = [&](Vec2 from, Vec2 to) {
        return glm::mix(start.point(from, inset), end.point(to, inset), share) / start.radius;
    };
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i].start;
        const Vec2 b = end_of(polygon, i);
        segments.push_back({between(a, a), between(a, b)});
        segments.push_back({between(a, b), between(b, b)});
    }
}

bool any_cross(std::vector<Segment>& segments) {
    for (Segment& segment : segments) {
        if (segment[0].x > segment[1].x) std::swap(segment[0], segment[1]);
    }
    std::ranges::sort(segments, {}, [](const Segment& segment) { return segment[0].x; });
    for (auto a = segments.begin(); a != segments.end(); ++a) {
        for (auto b = a + 1; b != segments.end() && (*b)[0].x <= (*a)[1].x; ++b) {
            if (segments_cross((*a)[0], (*a)[1], (*b)[0], (*b)[1])) return true;
        }
    }
    return false;
}

}  // namespace

bool faces_cross(const Section& section, const Ring& start, const Ring& end) {
    const Vec3 along = unit_or(end.centre - start.centre, Vec3(start.tangent));
    const Vec3 right = level_left_of(along);
    const SeenRing first(start, right, glm::cross(along, right));
    const SeenRing second(end, right, glm::cross(along, right));
    const double change = std::sqrt(length_squared(second.x - first.x) + length_squared(second.y - first.y));
    const double room = std::min(section.thinnest, section.dome) * std::min(first.narrowing(), second.narrowing());
    if (change * section.longest_side < 2 * room) return false;

    return std::ranges::any_of(std::array{0.1, 0.3, 0.5, 0.7, 0.9}, [&](double share) {
        std::vector<Segment> segments;
        add_slice(section.outer, 0, first, second, share, segments);
        add_slice(section.bore, section.bore_inset, first, second, share, segments);
        return any_cross(segments);
    });
}

}  // namespace tubewright
