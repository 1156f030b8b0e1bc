#pragma once

#include <glm/vec4.hpp>
#include <span>

#include "core/mesh/mesh.hpp"

namespace tubewright {

/// A tangent for each vertex, as glTF defines it: the unit direction in which u grows, square to the normal, and in
/// w the sign that makes cross(normal, tangent) point up the image. They are found a window of vertices at a time.
class Tangents {
public:
    static constexpr std::size_t window = 4096;

    /// The mesh must outlive this.
    explicit Tangents(const Mesh& mesh);

    /// Fills one whole window, from its first vertex. The mesh's last window may be short.
    void find(std::size_t first, std::span<glm::vec4> tangents) const;

private:
    const Mesh& mesh_;
    /// This lists, for each window, where each block of indices that uses one of its vertices starts.
    std::vector<std::vector<std::size_t>> blocks_;
};

}  // namespace tubewright
