// Ear clipping that takes the best-shaped ear first, with a bridge to the hole (Eberly, 2002).

#include <numeric>

#include "core/sweep/polygon.hpp"

namespace tubewright {
namespace {

using Index = std::uint32_t;

/// Corners this near to an ear's edge count as inside it, so that no flat triangle is left over.
constexpr double margin = smallest_feature / 100;

/// One loop that runs round the outer polygon, over to the hole, backward round it, and over again.
std::vector<Index> bridged_loop(std::span<const Vec2> points, Index outer_count) {
    std::vector<Index> loop(outer_count);
    std::iota(loop.begin(), loop.end(), 0);
    const auto hole_count = static_cast<Index>(points.size()) - outer_count;
    if (hole_count == 0) return loop;

    const auto hole = points.subspan(outer_count);
    const auto rightmost =
        static_cast<Index>(std::ranges::max_element(hole, {}, [](Vec2 p) { return p.x; }) - hole.begin());
    const Index landing = outer_count + rightmost;
    const auto is_clear = [&](Index corner) {
        for (Index a = 0; a < points.size(); ++a) {
            const Index b = a < outer_count ? (a + 1) % outer_count : outer_count + (a - outer_count + 1) % hole_count;
            const bool meets = a == corner || b == corner || a == landing || b == landing;
            if (!meets && gap_between(points[corner], points[landing], points[a], points[b]) < margin) return false;
        }
        return true;
    };
    std::vector<Index> nearest = loop;
    std::ranges::stable_sort(nearest, {}, [&](Index i) { return length_squared(points[i] - points[landing]); });
    const auto found =
        std::ranges::find_if(nearest, [&](Index i) { return points[i].x > points[landing].x && is_clear(i); });
    if (found == nearest.end()) return {};

    std::vector<Index> detour{*found};
    for (Index step = 0; step <= hole_count; ++step) {
        detour.push_back(outer_count + (rightmost + hole_count - step) % hole_count);
    }
    loop.insert(loop.begin() + *found, detour.begin(), detour.end());
    return loop;
}

std::array<Index, 3> ear_at(const std::vector<Index>& loop, std::size_t place) {
    return {loop[(place + loop.size() - 1) % loop.size()], loop[place], loop[(place + 1) % loop.size()]};
}

/// The score is greater for a better-shaped ear, and 0 where there is no ear.
double ear_quality(std::span<const Vec2> points, const std::vector<Index>& loop, std::size_t place) {
    const std::array<Index, 3> ear = ear_at(loop, place);
    const std::array<Vec2, 3> corners{points[ear[0]], points[ear[1]], points[ear[2]]};
    const double twice_area = cross_2d(corners[1] - corners[0], corners[2] - corners[0]);
    const double base = glm::distance(corners[0], corners[2]);
    if (twice_area <= margin * base) return 0;
    for (const Index other : loop) {
        const Vec2 point = points[other];
        // Both ends of a bridge are in the loop twice, and an outline may come with a bridge of its own.
        if (point == corners[0] || point == corners[1] || point == corners[2]) continue;
        const bool inside = cross_2d(corners[1] - corners[0], point - corners[0]) >= 0 &&
                            cross_2d(corners[2] - corners[1], point - corners[1]) >= 0 &&
                            cross_2d(corners[0] - corners[2], point - corners[2]) >= -margin * base;
        if (inside) return 0;
    }
    return twice_area /
           (base * base + length_squared(corners[1] - corners[0]) + length_squared(corners[2] - corners[1]));
}

}  // namespace

std::optional<std::vector<Index>> triangulate(const Polygon& outer, const Polygon& hole) {
    std::vector<Vec2> points;
    for (const Polygon* polygon : {&outer, &hole}) {
        // Rounding settles a tie between two ears the same way at every size.
        for (const Side& side : *polygon) points.push_back(glm::round(side.start * 0x1p28) / 0x1p28);
    }
    std::vector<Index> loop = bridged_loop(points, static_cast<Index>(outer.size()));
    if (loop.empty()) return std::nullopt;
    std::vector<double> quality(loop.size());
    for (std::size_t place = 0; place < loop.size(); ++place) quality[place] = ear_quality(points, loop, place);

    std::vector<Index> triangles;
    while (true) {
        const std::ptrdiff_t best = std::ranges::max_element(quality) - quality.begin();
        const auto place = static_cast<std::size_t>(best);
        if (quality[place] == 0) return std::nullopt;
        const std::array<Index, 3> ear = ear_at(loop, place);
        triangles.insert(triangles.end(), ear.begin(), ear.end());
        if (loop.size() == 3) return triangles;
        loop.erase(loop.begin() + best);
        quality.erase(quality.begin() + best);
        for (const std::size_t neighbour : {(place + loop.size() - 1) % loop.size(), place % loop.size()}) {
            quality[neighbour] = ear_quality(points, loop, neighbour);
        }
    }
}

}  // namespace tubewright
