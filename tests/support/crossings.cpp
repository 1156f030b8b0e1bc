#include "tests/support/crossings.hpp"

namespace tubewright {
namespace {

struct Face {
    std::array<Vec3, 3> corners;
    Vec3 normal;
    Box box;
};

bool pierces(const Face& edges, const Face& face, double margin) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3& from = edges.corners[i];
        const Vec3& to = edges.corners[(i + 1) % 3];
        const double before = glm::dot(from - face.corners[0], face.normal);
        const double after = glm::dot(to - face.corners[0], face.normal);
        if (std::min(before, after) > -margin || std::max(before, after) < margin) continue;
        const Vec3 point = glm::mix(from, to, before / (before - after));
        const auto is_inside = [&](std::size_t side) {
            const Vec3& start = face.corners[side];
            return glm::dot(glm::cross(face.corners[(side + 1) % 3] - start, point - start), face.normal) >= 0;
        };
        if (is_inside(0) && is_inside(1) && is_inside(2)) return true;
    }
    return false;
}

}  // namespace

bool crosses_itself(const WeldedMesh& mesh, double margin) {
    std::vector<Face> faces;
    for (const WeldedMesh::Triangle& triangle : mesh.triangles) {
        Face& face = faces.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) face.box.add(face.corners[i] = mesh.points[triangle[i]]);
        face.normal = unit_or(mesh.area_vector(triangle), Vec3(0));
    }
    std::ranges::sort(faces, {}, [](const Face& face) { return face.box.low.x; });
    for (auto a = faces.begin(); a != faces.end(); ++a) {
        for (auto b = a + 1; b != faces.end() && b->box.low.x <= a->box.high.x; ++b) {
            if (a->box.overlaps(b->box) && (pierces(*a, *b, margin) || pierces(*b, *a, margin))) return true;
        }
    }
    return false;
}

}  // namespace tubewright
