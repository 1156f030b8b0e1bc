#pragma once

#include <array>
#include <vector>

#include "core/mesh/mesh.hpp"

namespace tubewright {

/// A mesh with its identical positions merged. Triangles keep their order, and points stay relative to the origin.
struct WeldedMesh {
    using Triangle = std::array<std::uint32_t, 3>;
    std::vector<Vec3> points;
    std::vector<Triangle> triangles;

    explicit WeldedMesh(const Mesh& mesh);

    [[nodiscard]] Vec3 area_vector(const Triangle& triangle) const;
    [[nodiscard]] double volume() const;
    /// Directed edges that repeat or have no opposite: 0 for a closed surface that is wound one way.
    [[nodiscard]] std::size_t unpaired_edges() const;
    /// Edges that are run more often one way than the other: 0 for a closed surface, even where it touches itself.
    [[nodiscard]] std::size_t open_edges() const;
    [[nodiscard]] std::size_t flat_triangles() const;
    /// Corners less edges plus faces: 2 for each shell, less 2 for each hole through one.
    [[nodiscard]] long euler_number() const;
};

/// The exact bounds of the vertices, in the world.
[[nodiscard]] Box vertex_bounds(const Mesh& mesh);

/// The least cosine between a triangle's own normal and those of its vertices.
[[nodiscard]] double worst_normal_agreement(const Mesh& mesh);

/// True if the two have the same origin, vertices and indices, bit for bit.
[[nodiscard]] bool identical(const Mesh& a, const Mesh& b);

}  // namespace tubewright
