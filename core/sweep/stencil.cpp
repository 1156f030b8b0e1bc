#include "core/sweep/stencil.hpp"

#include <array>

namespace tubewright {
namespace {

using Edge = std::array<std::uint32_t, 2>;

Stencil::Point point_of(glm::vec2 position, glm::vec2 normal, glm::vec2 uv) {
    return {Lanes(glm::vec3(position.x), {glm::vec3(normal.x), uv}),
            Lanes(glm::vec3(position.y), {glm::vec3(normal.y)})};
}

void add_to_batch(Stencil& stencil, glm::vec2 position, glm::vec2 normal) {
    const std::size_t lane = stencil.points.size() % Stencil::Batch::size;
    Stencil::Batch& batch = lane == 0 ? stencil.batches.emplace_back() : stencil.batches.back();
    batch.x[lane] = position.x;
    batch.y[lane] = position.y;
    batch.normal_x[lane] = normal.x;
    batch.normal_y[lane] = normal.y;
}

void join(Stencil& stencil, std::span<const Edge> edges, Facing facing) {
    const auto next = static_cast<std::uint32_t>(stencil.points.size());
    // Both facings cut a quad along the same diagonal, which keeps the two sides of a thin wall parallel.
    for (const auto [a, b] : edges) {
        if (facing == Facing::outward) {
            stencil.band.insert(stencil.band.end(), {a, b, next + b, a, next + b, next + a});
        } else {
            stencil.band.insert(stencil.band.end(), {b, a, next + b, next + b, a, next + a});
        }
    }
}

}  // namespace

Stencil wall_stencil(const Polygon& polygon, Facing facing, Vec2 around) {
    const double sign = facing == Facing::outward ? 1 : -1;
    const double perimeter = perimeter_of(polygon);
    Stencil stencil;
    std::vector<Edge> edges;
    // The image reads unmirrored if u runs clockwise as seen from ahead, and the other way inside a bore.
    const auto add = [&](Vec2 position, Vec2 normal, double fraction) {
        add_to_batch(stencil, position, normal * sign);
        stencil.points.push_back(point_of(position, normal * sign, around * (sign > 0 ? 1 - fraction : fraction)));
    };
    double along = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Side& side = polygon[i];
        if (i == 0 || side.start_normal != polygon[i - 1].end_normal)
            add(side.start, side.start_normal, along / perimeter);
        along += glm::distance(side.start, end_of(polygon, i));
        add(end_of(polygon, i), side.end_normal, along / perimeter);
        const auto end = static_cast<std::uint32_t>(stencil.points.size() - 1);
        edges.push_back({end - 1, end});
    }
    join(stencil, edges, facing);
    return stencil;
}

Stencil flat_stencil(const Polygon& polygon, Facing facing) {
    Stencil stencil;
    std::vector<Edge> edges;
    const auto count = static_cast<std::uint32_t>(polygon.size());
    for (std::uint32_t i = 0; i < count; ++i) {
        stencil.points.push_back(point_of(polygon[i].start, {0, 0}, polygon[i].start));
        edges.push_back({i, (i + 1) % count});
    }
    join(stencil, edges, facing);
    return stencil;
}

}  // namespace tubewright
