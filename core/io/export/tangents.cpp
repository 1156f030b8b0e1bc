#include "core/io/export/tangents.hpp"

#include <array>

namespace tubewright {
namespace {

constexpr std::size_t block_indices = std::size_t{3} * 128;

struct FaceDirection {
    Vec3 along_u;
    float sign;
};

FaceDirection direction_of(const Vertex& a, const Vertex& b, const Vertex& c) {
    const Vec2 uv_b = b.uv - a.uv;
    const Vec2 uv_c = c.uv - a.uv;
    const double turn = cross_2d(uv_b, uv_c);
    // Since v runs down the image, a face that is not mirrored turns clockwise in (u, v).
    return {(Vec3(b.position - a.position) * uv_c.y - Vec3(c.position - a.position) * uv_b.y) * turn,
            turn < 0 ? 1.0F : -1.0F};
}

}  // namespace

Tangents::Tangents(const Mesh& mesh) : mesh_(mesh), blocks_(mesh.vertices.size() / window + 1) {
    for (std::size_t start = 0; start < mesh.indices.size(); start += block_indices) {
        const auto block = std::span(mesh.indices).subspan(start, std::min(block_indices, mesh.indices.size() - start));
        // Most blocks lie in one window, and this loop shows it several indices at a time.
        std::uint32_t differing = 0;
        for (const std::uint32_t index : block) differing |= index ^ block[0];
        for (const std::uint32_t index : differing < window ? block.first(1) : block) {
            std::vector<std::size_t>& starts = blocks_[index / window];
            if (starts.empty() || starts.back() != start) starts.push_back(start);
        }
    }
}

// A tube's UVs follow its surface, so one triangle gives a vertex its direction as well as the mean of all would,
// and the vertices on the two sides of a seam agree once it is made square to their normal.
void Tangents::find(std::size_t first, std::span<glm::vec4> tangents) const {
    const std::span<const Vertex> vertices = mesh_.vertices;
    const std::span<const std::uint32_t> indices = mesh_.indices;
    std::ranges::fill(tangents, glm::vec4(0));
    const auto is_wanted = [&](std::size_t vertex) {
        return vertex - first < tangents.size() && tangents[vertex - first].w == 0;
    };
    for (const std::size_t start : blocks_[first / window]) {
        for (std::size_t at = start; at < std::min(start + block_indices, indices.size()); at += 3) {
            const std::array corners{indices[at], indices[at + 1], indices[at + 2]};
            if (!is_wanted(corners[0]) && !is_wanted(corners[1]) && !is_wanted(corners[2])) continue;
            const auto [along_u, sign] = direction_of(vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]);
            for (const std::uint32_t corner : corners) {
                if (!is_wanted(corner)) continue;
                const Vec3 tangent = square_to(along_u, vertices[corner].normal);
                const double squared = length_squared(tangent);
                if (squared > length_squared(along_u) * 1e-4)
                    tangents[corner - first] = {tangent * (1 / std::sqrt(squared)), sign};
            }
        }
    }
    for (std::size_t i = 0; i < tangents.size(); ++i) {
        if (tangents[i].w == 0) tangents[i] = {level_left_of(vertices[first + i].normal), 1};
    }
}

}  // namespace tubewright
