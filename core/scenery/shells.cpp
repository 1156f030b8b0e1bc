// Triangles that share a corner are joined in two rounds. The first stays within each named object, and any piece that
// comes out closed is a shell of its own: a pillar is still a pillar where it shares corners with a floor. The second
// joins the open pieces across objects, because a file may give each face of one solid an object of its own.

#include "core/scenery/shells.hpp"

#include <limits>
#include <numeric>
#include <utility>

#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

constexpr std::uint32_t no_index = std::numeric_limits<std::uint32_t>::max();

/// A union-find forest, in which the root of each set is its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::ranges::iota(parents_, 0U); }

    void join(std::uint32_t a, std::uint32_t b) {
        a = root(a);
        b = root(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    /// Returns the number of each member's set. Sets are numbered from 0, in the order of their lowest members.
    [[nodiscard]] std::vector<std::uint32_t> numbered() && {
        std::uint32_t count = 0;
        for (std::uint32_t i = 0; i < parents_.size(); ++i)
            parents_[i] = parents_[i] == i ? count++ : parents_[parents_[i]];
        return std::move(parents_);
    }

private:
    std::uint32_t root(std::uint32_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    std::vector<std::uint32_t> parents_;
};

/// An edge has the same hash in both directions, so an edge that two triangles share cancels out of a sum. The chance
/// that different edges cancel is too small to matter.
std::uint64_t edge_hash(std::uint32_t a, std::uint32_t b) {
    std::uint64_t hash = std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
    for (int round = 0; round < 3; ++round) hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15;
    return hash;
}

/// What some joined triangles add up to.
struct SurfaceSums {
    std::uint32_t first_triangle = 0;
    Box bounds;
    std::uint64_t edges = 0;           ///< 0 if they pair off
    std::uint64_t directed_edges = 0;  ///< 0 if each pair runs both ways
    double signed_volume = 0;

    void add_triangle(const Model& model, std::size_t index) {
        const std::span<const std::uint32_t> corners = model.corners_of(index);
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t from = corners[k];
            const std::uint32_t to = corners[(k + 1) % 3];
            const std::uint64_t hash = edge_hash(from, to);
            edges ^= hash;
            directed_edges += from < to ? hash : 0 - hash;
        }
        const Triangle triangle = model.triangle(index);
        bounds.add(bounds_of(triangle));
        signed_volume += glm::dot(Vec3(model.positions[corners[0]]), area_vector(triangle)) / 6;
    }

    void add(const SurfaceSums& other) {
        bounds.add(other.bounds);
        edges ^= other.edges;
        directed_edges += other.directed_edges;
        signed_volume += other.signed_volume;
    }

    [[nodiscard]] Shell shell() const {
        const Orientation winding = signed_volume > 0 ? Orientation::outward : Orientation::inward;
        return {bounds, edges == 0, directed_edges == 0 ? winding : Orientation::neither, std::abs(signed_volume),
                first_triangle};
    }
};

/// Returns the piece that each triangle is in.
std::vector<std::uint32_t> join_within_objects(const Model& model) {
    DisjointSets triangles(model.triangle_count());
    std::vector<std::uint32_t> last_triangle_at(model.positions.size(), no_index);
    for (std::uint32_t first = 0, end = 0; first < model.triangle_count(); first = end) {
        end = static_cast<std::uint32_t>(std::min(model.objects.end_of_run(first), model.triangle_count()));
        for (std::uint32_t triangle = first; triangle < end; ++triangle) {
            for (const std::uint32_t corner : model.corners_of(triangle)) {
                const std::uint32_t earlier = std::exchange(last_triangle_at[corner], triangle);
                if (earlier != no_index && earlier >= first) triangles.join(earlier, triangle);
            }
        }
    }
    return std::move(triangles).numbered();
}

/// Returns the shell that each piece is in.
std::vector<std::uint32_t> join_open_pieces(const Model& model, std::span<const std::uint32_t> piece_of_triangle,
                                            std::span<const SurfaceSums> pieces) {
    DisjointSets joined(pieces.size());
    std::vector<std::uint32_t> last_piece_at(model.positions.size(), no_index);
    for (std::size_t triangle = 0; triangle < model.triangle_count(); ++triangle) {
        const std::uint32_t piece = piece_of_triangle[triangle];
        if (pieces[piece].edges == 0) continue;
        for (const std::uint32_t corner : model.corners_of(triangle)) {
            const std::uint32_t earlier = std::exchange(last_piece_at[corner], piece);
            if (earlier != no_index && earlier != piece) joined.join(earlier, piece);
        }
    }
    return std::move(joined).numbered();
}

}  // namespace

Shells find_shells(const Model& model) {
    std::vector<std::uint32_t> of_triangle = join_within_objects(model);
    std::vector<SurfaceSums> pieces;
    for (std::uint32_t triangle = 0; triangle < of_triangle.size(); ++triangle) {
        if (of_triangle[triangle] == pieces.size()) pieces.push_back({triangle});
        pieces[of_triangle[triangle]].add_triangle(model, triangle);
    }
    const std::vector<std::uint32_t> shell_of_piece = join_open_pieces(model, of_triangle, pieces);
    std::vector<SurfaceSums> sums;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        if (shell_of_piece[piece] == sums.size()) sums.push_back({pieces[piece].first_triangle});
        sums[shell_of_piece[piece]].add(pieces[piece]);
    }
    for (std::uint32_t& number : of_triangle) number = shell_of_piece[number];
    Shells shells{.of_triangle = std::move(of_triangle)};
    shells.list.reserve(sums.size());
    for (const SurfaceSums& each : sums) shells.list.push_back(each.shell());
    return shells;
}

}  // namespace tubewright
