#pragma once

#include <span>

#include "core/mesh/mesh.hpp"
#include "render/mesh_pool.hpp"

namespace tubewright {

/// The places at which one mesh stands, on the GPU.
class Instances {
public:
    /// Returns the number of bytes that had to be sent.
    std::size_t upload(std::span<const Instance> instances);
    /// One call for them all. The mesh's page must be bound.
    void draw(const PooledMesh& mesh) const;

    [[nodiscard]] std::size_t size() const { return count_; }

private:
    gl::Buffer buffer_;
    std::size_t count_ = 0;
};

}  // namespace tubewright
