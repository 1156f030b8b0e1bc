#pragma once

#include <span>

#include "core/sweep/profile.hpp"
#include "core/sweep/stamp.hpp"

/// A surface is laid out twice by the same code: on a `MeshCounter` to size the buffers, and on a `MeshWriter` to
/// fill them.
namespace tubewright {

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

template <class Width>
class MeshWriter {
public:
    static constexpr bool writes = true;
    std::size_t vertices = 0;

    /// Sizes the mesh for what was counted. Its indices are left alone if they are right already.
    MeshWriter(Mesh& mesh, const MeshCounter& counted) : mesh_(mesh) {
        const std::uint64_t topology = counted.topology | 1;
        // New pages are in the cache already, as the system has just cleared them.
        const bool reused = counted.vertices <= mesh.vertices.capacity();
        if (reused && counted.vertices * sizeof(Vertex) > cache_bytes) stores_ = Stores::streamed;
        resize_to_overwrite(mesh.vertices, counted.vertices);
        if (mesh.topology == topology && mesh.indices.size() == counted.indices) return;
        resize_to_overwrite(mesh.indices, counted.indices);
        mesh.topology = topology;
        index_ = mesh.indices.data();
    }

    MeshWriter(const MeshWriter&) = delete;
    MeshWriter& operator=(const MeshWriter&) = delete;
    ~MeshWriter() {
        if (stores_ == Stores::streamed) finish_streaming();
    }

    [[nodiscard]] const Vec3& origin() const { return mesh_.origin; }
    [[nodiscard]] Vertex* next_vertex() const { return mesh_.vertices.data() + vertices; }

    /// `is_final` says that the vertices will not be changed afterwards.
    void stamp(const Stencil& stencil, const Placement& at, bool is_final) {
        const bool streams = is_final && stores_ == Stores::streamed;
        streams ? stamp_points<Width, Stores::streamed>(stencil, at, next_vertex())
                : stamp_points<Width, Stores::cached>(stencil, at, next_vertex());
    }

    void join(Pattern pattern, std::size_t span) {
        if (!index_) return;
        const auto base = static_cast<std::uint32_t>(vertices - span);
        stores_ == Stores::streamed ? stamp_pattern<Width, Stores::streamed>(pattern, base, index_)
                                    : stamp_pattern<Width, Stores::cached>(pattern, base, index_);
        index_ += pattern.size();
    }

    void join(Pattern pattern, std::size_t span, Triangles which) {
        if (!index_) return;
        const std::size_t second = which.flipped ? 2 : 1;
        for (std::size_t i = 3 * which.first; i < pattern.size(); i += 3 * which.stride) {
            for (const std::size_t corner : {i, i + second, i + 3 - second}) {
                *index_++ = static_cast<std::uint32_t>(vertices - span + pattern[corner]);
            }
        }
    }

private:
    /// More vertices than this, with their indices, overflow most processors' caches.
    static constexpr std::size_t cache_bytes = std::size_t{24} << 20;

    Mesh& mesh_;
    Stores stores_ = Stores::cached;
    std::uint32_t* index_ = nullptr;
};

}  // namespace tubewright
