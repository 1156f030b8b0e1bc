#include "core/scenery/shells.hpp"

#include <numeric>

#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

/// The same for both directions. Pairs of them cancel, and it is too unlikely to matter that any others do.
std::uint64_t edge_hash(std::uint32_t a, std::uint32_t b) {
    std::uint64_t hash = std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
    for (int round = 0; round < 3; ++round) hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15;
    return hash;
}

/// What the triangles of one shell add up to.
struct Sums {
    std::uint64_t edges = 0;           ///< 0 if they pair off
    std::uint64_t directed_edges = 0;  ///< 0 if each pair runs both ways
    double volume = 0;

    void add_edge(std::uint32_t from, std::uint32_t to) {
        const std::uint64_t hash = edge_hash(from, to);
        edges ^= hash;
        directed_edges += from < to ? hash : 0 - hash;
    }
};

}  // namespace

Shells find_shells(const Model& model) {
    std::vector<std::uint32_t> leader(model.positions.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto root = [&](std::uint32_t vertex) {
        while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
        return vertex;
    };
    for (std::size_t i = 0; i < model.indices.size(); ++i) {
        const std::uint32_t first = root(model.indices[i - i % 3]);
        leader[root(model.indices[i])] = first;
    }
    Shells shells;
    std::vector<std::uint32_t> number_of_root(leader.size());
    for (std::uint32_t vertex = 0; vertex < leader.size(); ++vertex) {
        if (leader[vertex] != vertex) continue;
        number_of_root[vertex] = static_cast<std::uint32_t>(shells.list.size());
        shells.list.emplace_back();
    }
    std::vector<Sums> sums(shells.list.size());
    shells.of_triangle.resize(model.triangle_count());
    for (std::size_t i = 0; i < model.triangle_count(); ++i) {
        const auto corners = std::span(model.indices).subspan(i * 3, 3);
        const std::uint32_t apex = root(corners[0]);
        const std::uint32_t shell = shells.of_triangle[i] = number_of_root[apex];
        const Triangle triangle = model.triangle(i);
        shells.list[shell].bounds.add(bounds_of(triangle));
        for (std::size_t k = 0; k < 3; ++k) sums[shell].add_edge(corners[k], corners[(k + 1) % 3]);
        const Vec3 from_apex = Vec3(model.positions[corners[0]]) - Vec3(model.positions[apex]);
        sums[shell].volume += glm::dot(from_apex, area_vector(triangle)) / 6;
    }
    for (std::size_t i = 0; i < shells.list.size(); ++i) {
        shells.list[i].closed = sums[i].edges == 0;
        if (sums[i].directed_edges == 0)
            shells.list[i].facing = sums[i].volume > 0 ? Orientation::outward : Orientation::inward;
    }
    return shells;
}

}  // namespace tubewright
