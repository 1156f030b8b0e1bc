#pragma once

#include <map>
#include <span>

#include "core/mesh/mesh.hpp"
#include "render/mesh_pool.hpp"

namespace tubewright {

/// A mesh on the GPU that stands in many places, for any number of parts. One call draws it for them all.
class InstancedMesh {
public:
    explicit InstancedMesh(std::shared_ptr<PooledMesh> mesh) : mesh_(std::move(mesh)) {}

    [[nodiscard]] const std::shared_ptr<PooledMesh>& mesh() const { return mesh_; }

    /// Sets where it stands for the part in that row of the table. Returns the number of bytes that this takes.
    std::size_t place(std::uint32_t row, std::span<const Instance> instances);
    void remove(std::uint32_t row);
    /// The rows must be in order, and the mesh's page bound.
    void draw(const std::vector<std::uint32_t>& rows);

private:
    struct PackedInstance {
        glm::vec3 offset;
        std::uint32_t row;
        glm::vec4 turn;  ///< a quaternion, with its real part last
    };
    /// The places of some rows, on the GPU.
    struct InstanceBuffer {
        gl::Buffer buffer;
        std::vector<std::uint32_t> rows;
        GLsizei count = 0;
    };

    const InstanceBuffer& upload(const std::vector<std::uint32_t>& rows);

    std::shared_ptr<PooledMesh> mesh_;
    std::map<std::uint32_t, std::vector<PackedInstance>> places_;
    /// A frame draws the view, the shadows and two kinds of outline, each with rows of its own.
    std::array<InstanceBuffer, 4> buffers_;
    std::size_t next_buffer_ = 0;
};

}  // namespace tubewright
