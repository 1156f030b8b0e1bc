#include "core/sweep/polygon.hpp"

namespace tubewright {
namespace {

/// A side as the line `dot(normal, p) = offset`.
struct Front {
    Side side;
    Vec2 normal;
    double offset;
};

/// Where two neighbouring sides meet once both have moved in by `distance`.
Vec2 meeting_point(const Front& a, const Front& b, double distance) {
    const double first = a.offset - distance;
    const double second = b.offset - distance;
    return Vec2(first * b.normal.y - second * a.normal.y, second * a.normal.x - first * b.normal.x) /
           cross_2d(a.normal, b.normal);
}

}  // namespace

double gap_between(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const auto straddles = [](Vec2 from, Vec2 to, Vec2 p, Vec2 q) {
        return cross_2d(to - from, p - from) * cross_2d(to - from, q - from) < -1e-24;
    };
    if (straddles(a, b, c, d) && straddles(c, d, a, b)) return 0;
    return std::min({distance_to_segment(a, c, d), distance_to_segment(b, c, d), distance_to_segment(c, a, b),
                     distance_to_segment(d, a, b)});
}

double area_of(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) twice += cross_2d(polygon[i].start, end_of(polygon, i));
    return twice / 2;
}

double perimeter_of(const Polygon& polygon) {
    double sum = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) sum += glm::distance(polygon[i].start, end_of(polygon, i));
    return sum;
}

double narrowest_gap(const Polygon& outer, const Polygon& hole) {
    double narrowest = infinity;
    const auto measure = [&](const Polygon& a, std::size_t i, const Polygon& b, std::size_t j) {
        narrowest = std::min(narrowest, gap_between(a[i].start, end_of(a, i), b[j].start, end_of(b, j)));
    };
    for (const Polygon* polygon : {&outer, &hole}) {
        for (std::size_t i = 0; i < polygon->size(); ++i) {
            for (std::size_t j = i + 2; j < polygon->size() - (i == 0 ? 1 : 0); ++j) measure(*polygon, i, *polygon, j);
        }
    }
    for (std::size_t i = 0; i < outer.size(); ++i) {
        for (std::size_t j = 0; j < hole.size(); ++j) measure(outer, i, hole, j);
    }
    return narrowest;
}

std::optional<Polygon> inset(const Polygon& polygon, double distance) {
    std::vector<Front> fronts;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 normal = outward_normal(polygon[i].start, end_of(polygon, i));
        fronts.push_back({polygon[i], normal, glm::dot(normal, polygon[i].start)});
    }
    const auto before = [&](std::size_t i) -> const Front& { return fronts[(i + fronts.size() - 1) % fronts.size()]; };
    const auto after = [&](std::size_t i) -> const Front& { return fronts[(i + 1) % fronts.size()]; };
    const auto length_at = [&](std::size_t i, double depth) {
        return cross_2d(fronts[i].normal,
                        meeting_point(fronts[i], after(i), depth) - meeting_point(before(i), fronts[i], depth));
    };

    // Sides vanish in the order in which they shrink to nothing, as in a straight skeleton.
    while (true) {
        std::optional<std::size_t> first;
        double first_depth = infinity;
        for (std::size_t i = 0; i < fronts.size(); ++i) {
            const double at_start = length_at(i, 0);
            const double at_end = length_at(i, distance);
            const double depth = at_start / (at_start - at_end);
            if (at_end < std::min(10 * smallest_feature, at_start) && depth < first_depth) {
                first = i;
                first_depth = depth;
            }
        }
        if (!first) break;
        const Vec2 own = fronts[*first].normal;
        const Vec2 left = before(*first).normal;
        const Vec2 right = after(*first).normal;
        const double turn = std::atan2(cross_2d(left, own), glm::dot(left, own)) +
                            std::atan2(cross_2d(own, right), glm::dot(own, right));
        if (fronts.size() == 3 || std::abs(turn) > pi - 1e-9 || std::abs(turn) < 1e-9) return std::nullopt;
        fronts.erase(fronts.begin() + static_cast<std::ptrdiff_t>(*first));
    }

    Polygon inner;
    for (std::size_t i = 0; i < fronts.size(); ++i) {
        const Side& side = fronts[i].side;
        inner.push_back({meeting_point(before(i), fronts[i], distance), side.start_normal, side.end_normal});
    }
    return area_of(inner) > 0 ? std::optional(inner) : std::nullopt;
}

}  // namespace tubewright
