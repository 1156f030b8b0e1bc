#include "tests/support/mesh_measures.hpp"

#include <bit>
#include <numeric>
#include <tuple>

namespace tubewright {
namespace {

/// How often an edge is run each way.
struct EdgeUse {
    std::size_t forward = 0;
    std::size_t backward = 0;
};

std::vector<EdgeUse> edge_uses(const WeldedMesh& mesh) {
    std::vector<std::uint64_t> keys;
    keys.reserve(3 * mesh.triangles.size());
    for (const WeldedMesh::Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint64_t from = triangle[i];
            const std::uint64_t to = triangle[(i + 1) % 3];
            if (from != to) keys.push_back(std::min(from, to) << 33 | std::max(from, to) << 1 | (from < to ? 1 : 0));
        }
    }
    std::ranges::sort(keys);
    std::vector<EdgeUse> uses;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (i == 0 || keys[i] >> 1 != keys[i - 1] >> 1) uses.emplace_back();
        ++((keys[i] & 1) != 0 ? uses.back().forward : uses.back().backward);
    }
    return uses;
}

}  // namespace

WeldedMesh::WeldedMesh(const Mesh& mesh) {
    std::vector<std::uint32_t> order(mesh.vertices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t i) {
        const glm::vec3& at = mesh.vertices[i].position;
        return std::tuple(at.x, at.y, at.z);
    });
    std::vector<std::uint32_t> merged(order.size());
    for (const std::uint32_t i : order) {
        const Vec3 at = mesh.vertices[i].position;
        if (points.empty() || points.back() != at) points.push_back(at);
        merged[i] = static_cast<std::uint32_t>(points.size() - 1);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        triangles.push_back({merged[mesh.indices[i]], merged[mesh.indices[i + 1]], merged[mesh.indices[i + 2]]});
    }
}

Vec3 WeldedMesh::area_vector(const Triangle& triangle) const {
    const auto [a, b, c] = triangle;
    return glm::cross(points[b] - points[a], points[c] - points[a]) / 2.0;
}

double WeldedMesh::volume() const {
    double sum = 0;
    for (const Triangle& triangle : triangles) sum += glm::dot(points[triangle[0]] - points[0], area_vector(triangle));
    return sum / 3;
}

std::size_t WeldedMesh::unpaired_edges() const {
    return std::ranges::count_if(edge_uses(*this), [](EdgeUse use) { return use.forward != 1 || use.backward != 1; });
}

std::size_t WeldedMesh::open_edges() const {
    return std::ranges::count_if(edge_uses(*this), [](EdgeUse use) { return use.forward != use.backward; });
}

std::size_t WeldedMesh::flat_triangles() const {
    return std::ranges::count_if(triangles, [&](const Triangle& each) { return area_vector(each) == Vec3(0); });
}

long WeldedMesh::euler_number() const {
    return std::ssize(points) - std::ssize(edge_uses(*this)) + std::ssize(triangles);
}

Box vertex_bounds(const Mesh& mesh) {
    Box box;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) box.add(mesh.world_position(i));
    return box;
}

double worst_normal_agreement(const Mesh& mesh) {
    double worst = 1;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) -> const Vertex& { return mesh.vertices[mesh.indices[i + which]]; };
        const Vec3 start = corner(0).position;
        const Vec3 facing =
            unit_or(glm::cross(Vec3(corner(1).position) - start, Vec3(corner(2).position) - start), Vec3(0));
        for (std::size_t which = 0; which < 3; ++which) {
            worst = std::min(worst, glm::dot(facing, Vec3(corner(which).normal)));
        }
    }
    return worst;
}

bool identical(const Mesh& a, const Mesh& b) {
    const auto bits = [](const Vertex& vertex) { return std::bit_cast<std::array<std::uint32_t, 8>>(vertex); };
    return a.origin == b.origin && a.indices == b.indices && std::ranges::equal(a.vertices, b.vertices, {}, bits, bits);
}

}  // namespace tubewright
