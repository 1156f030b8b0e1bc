#pragma once

#include <memory>
#include <vector>

#include "core/mesh/mesh.hpp"
#include "render/gl/handle.hpp"
#include "render/range_allocator.hpp"

namespace tubewright {

/// GPU buffers that many meshes share, so that one call draws them all.
struct MeshPage {
    MeshPage(std::size_t vertex_capacity, std::size_t index_capacity);

    gl::VertexArray layout;
    gl::Buffer vertices;
    gl::Buffer rows;  ///< for each vertex, its part's row in the table of origins and colours
    gl::Buffer indices;
    RangeAllocator free_vertices;
    RangeAllocator free_indices;
};

/// Room for one mesh in a page, which it keeps alive.
class PooledMesh {
public:
    PooledMesh(std::shared_ptr<MeshPage> page, Range vertices, Range indices, std::uint32_t row);
    PooledMesh(const PooledMesh&) = delete;
    PooledMesh& operator=(const PooledMesh&) = delete;
    ~PooledMesh();

    /// Whether the mesh fits, without leaving most of the room empty.
    [[nodiscard]] bool suits(const Mesh& mesh) const;
    /// Returns the number of bytes that had to be sent.
    std::size_t upload(const Mesh& mesh);
    /// Reads the vertices and indices back from the GPU.
    [[nodiscard]] Mesh download() const;

    [[nodiscard]] const MeshPage& page() const { return *page_; }
    [[nodiscard]] GLint first_vertex() const { return static_cast<GLint>(vertices_.first); }
    [[nodiscard]] const void* index_offset() const { return gl::offset(indices_.first * sizeof(std::uint32_t)); }
    [[nodiscard]] GLsizei index_count() const { return static_cast<GLsizei>(index_count_); }

private:
    std::shared_ptr<MeshPage> page_;
    Range vertices_;
    Range indices_;
    std::size_t vertex_count_ = 0;
    std::size_t index_count_ = 0;
    std::uint64_t topology_ = 0;
};

class MeshPool {
public:
    /// The mesh must not be empty. One that is `changing` gets room to grow, so that a drag seldom moves it.
    [[nodiscard]] std::unique_ptr<PooledMesh> make_room(const Mesh& mesh, std::uint32_t row, bool changing);

private:
    std::vector<std::weak_ptr<MeshPage>> pages_;
};

}  // namespace tubewright
