#pragma once

#include <array>
#include <span>

#include "core/sweep/profile.hpp"

/// A surface is laid out twice by the same code: on a `MeshCounter` to size the buffers, and on a `MeshWriter` to
/// fill them.
namespace tubewright {

using Pattern = std::span<const std::uint32_t>;

/// Which of a pattern's triangles to take, and which way round.
struct Triangles {
    std::size_t first = 0;
    std::size_t stride = 1;
    bool flipped = false;
};

struct MeshCounter {
    static constexpr bool writes = false;
    std::size_t vertices = 0;
    std::size_t indices = 0;
    std::uint64_t topology = 0;

    /// Joins the last `span` vertices by a pattern.
    void join(Pattern pattern, std::size_t span, Triangles which = {}) {
        indices += pattern.size() / which.stride;
        const std::uint64_t choice = which.first + 2 * which.stride + (which.flipped ? 8 : 0);
        // A profile's patterns differ in their size or their first triangle.
        const std::uint64_t name = (pattern.size() << 13 | pattern[2]) << 1 | (pattern[0] & 1);
        topology = hashed(topology, (vertices - span) << 32 | name << 4 | choice);
    }
};

class MeshWriter {
public:
    static constexpr bool writes = true;
    std::size_t vertices = 0;

    /// Sizes the mesh for what was counted. Its indices are left alone if they are right already.
    MeshWriter(Mesh& mesh, const MeshCounter& counted) : mesh_(mesh) {
        const std::uint64_t topology = counted.topology | 1;
        resize_to_overwrite(mesh.vertices, counted.vertices);
        if (mesh.topology == topology && mesh.indices.size() == counted.indices) return;
        resize_to_overwrite(mesh.indices, counted.indices);
        mesh.topology = topology;
        index_ = mesh.indices.data();
    }

    [[nodiscard]] const Vec3& origin() const { return mesh_.origin; }
    [[nodiscard]] Vertex* next_vertex() const { return mesh_.vertices.data() + vertices; }

    void join(Pattern pattern, std::size_t span) {
        if (!index_) return;
        const auto base = static_cast<std::uint32_t>(vertices - span);
        std::uint32_t* __restrict next = index_;
#pragma GCC unroll 4
        for (const std::uint32_t index : pattern) *next++ = base + index;
        index_ = next;
    }

    void join(Pattern pattern, std::size_t span, Triangles which) {
        for (std::size_t i = 3 * which.first; i < pattern.size(); i += 3 * which.stride) {
            const std::size_t second = which.flipped ? 2 : 1;
            join(std::array{pattern[i], pattern[i + second], pattern[i + 3 - second]}, span);
        }
    }

private:
    Mesh& mesh_;
    std::uint32_t* index_ = nullptr;
};

}  // namespace tubewright
