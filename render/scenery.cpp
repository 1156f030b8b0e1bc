#include "render/scenery.hpp"

#include <array>

namespace tubewright {
namespace {

/// Denser models are scans or carvings, on which lines would be noise, and slow to find.
constexpr std::size_t most_lined_triangles = 300'000;
constexpr float crease_cosine = 0.8F;

struct SceneryVertex {
    glm::vec3 position;
    glm::vec4 cut_plane;  ///< its triangle is not drawn from the positive side
};

/// A triangle that can be cut away gets vertices of its own, and the rest share theirs.
void split_cut_triangles(const SceneryMesh& mesh, std::vector<SceneryVertex>& vertices,
                         std::vector<std::uint32_t>& indices) {
    for (std::size_t triangle = 0; triangle < mesh.outward.size(); ++triangle) {
        const glm::vec3& outward = mesh.outward[triangle];
        if (outward == glm::vec3(0)) continue;
        const std::span<std::uint32_t> corners = std::span(indices).subspan(3 * triangle, 3);
        const glm::vec3 sum = mesh.positions[corners[0]] + mesh.positions[corners[1]] + mesh.positions[corners[2]];
        for (std::uint32_t& index : corners) {
            vertices.push_back({mesh.positions[index], {outward, -glm::dot(outward, sum) / 3}});
            index = static_cast<std::uint32_t>(vertices.size() - 1);
        }
    }
}

/// One side of one triangle.
struct Edge {
    std::array<float, 6> ends;  ///< by position, since a triangle that can be cut away has its own vertices
    std::array<std::uint32_t, 2> indices;
    glm::vec3 normal;
};

std::vector<Edge> sorted_edges(const std::vector<SceneryVertex>& vertices, const std::vector<std::uint32_t>& indices) {
    std::vector<Edge> edges;
    edges.reserve(indices.size());
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const auto corner = [&](int which) { return vertices[indices[first + which % 3]].position; };
        const glm::vec3 normal = unit_or(Vec3(glm::cross(corner(1) - corner(0), corner(2) - corner(0))), Vec3(0));
        for (int side = 0; side < 3 && normal != glm::vec3(0); ++side) {
            const glm::vec3 a = corner(side);
            const glm::vec3 b = corner(side + 1);
            edges.push_back(
                {std::min(std::array{a.x, a.y, a.z, b.x, b.y, b.z}, std::array{b.x, b.y, b.z, a.x, a.y, a.z}),
                 {indices[first + side], indices[first + (side + 1) % 3]},
                 normal});
        }
    }
    std::ranges::sort(edges, {}, &Edge::ends);
    return edges;
}

/// Each triangle at a crease draws its own line, so that the line stays when the other is cut away.
void append_creases(const std::vector<SceneryVertex>& vertices, std::vector<std::uint32_t>& indices) {
    const std::vector<Edge> edges = sorted_edges(vertices, indices);
    for (auto first = edges.begin(); first != edges.end();) {
        const auto last = std::find_if(first, edges.end(), [&](const Edge& edge) { return edge.ends != first->ends; });
        const bool creased = std::any_of(first, last, [&](const Edge& edge) {
            return std::abs(glm::dot(edge.normal, first->normal)) < crease_cosine;
        });
        for (; first != last; ++first) {
            if (creased) indices.insert(indices.end(), first->indices.begin(), first->indices.end());
        }
    }
}

}  // namespace

SceneryModel::SceneryModel(const SceneryMesh& mesh) : origin_(mesh.origin) {
    std::vector<SceneryVertex> vertices;
    vertices.reserve(mesh.positions.size());
    for (const glm::vec3& position : mesh.positions) {
        vertices.push_back({position, glm::vec4(0)});
        bounds_.add(origin_ + Vec3(position));
    }
    std::vector<std::uint32_t> indices(mesh.indices.begin(), mesh.indices.end());
    split_cut_triangles(mesh, vertices, indices);
    face_indices_ = static_cast<GLsizei>(indices.size());
    if (indices.size() / 3 <= most_lined_triangles) append_creases(vertices, indices);
    line_indices_ = static_cast<GLsizei>(indices.size()) - face_indices_;

    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, vertices.size() * sizeof(SceneryVertex), vertices.data(), GL_STATIC_DRAW);
    gl::float_attribute(0, 3, sizeof(SceneryVertex), offsetof(SceneryVertex, position));
    gl::float_attribute(1, 4, sizeof(SceneryVertex), offsetof(SceneryVertex, cut_plane));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(std::uint32_t), indices.data(), GL_STATIC_DRAW);
    glBindVertexArray(0);
}

void SceneryModel::draw(const gl::Program& program, const Projection& projection, GLenum primitive) const {
    if (bounds_.empty() || !Frustum(projection).sees(bounds_)) return;
    const bool lines = primitive == GL_LINES;
    program.set("model_origin", glm::vec4(origin_ - projection.anchor, 0));
    glBindVertexArray(layout_);
    glDrawElements(primitive, lines ? line_indices_ : face_indices_, GL_UNSIGNED_INT,
                   gl::offset(lines ? face_indices_ * sizeof(std::uint32_t) : 0));
}

}  // namespace tubewright
