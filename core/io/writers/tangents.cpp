#include "core/io/writers/tangents.hpp"

#include <array>

namespace tubewright {

// A tube's UVs follow its surface, so one triangle gives a vertex its direction as well as the mean of all would,
// and the vertices on the two sides of a seam agree once it is made square to their normal.
void find_tangents(const Mesh& mesh, Buffer<glm::vec4>& tangents) {
    resize_to_overwrite(tangents, mesh.vertices.size());
    std::ranges::fill(tangents, glm::vec4(0));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::array corners{mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
        if (tangents[corners[0]].w * tangents[corners[1]].w * tangents[corners[2]].w != 0) continue;
        const Vertex& a = mesh.vertices[corners[0]];
        const Vertex& b = mesh.vertices[corners[1]];
        const Vertex& c = mesh.vertices[corners[2]];
        const Vec2 uv_b = b.uv - a.uv;
        const Vec2 uv_c = c.uv - a.uv;
        const double turn = cross_2d(uv_b, uv_c);
        const Vec3 along_u = (Vec3(b.position - a.position) * uv_c.y - Vec3(c.position - a.position) * uv_b.y) * turn;
        for (const std::uint32_t corner : corners) {
            if (tangents[corner].w != 0) continue;
            const Vec3 tangent = square_to(along_u, mesh.vertices[corner].normal);
            const double squared = length_squared(tangent);
            // Since v runs down the image, a face that is not mirrored turns clockwise in (u, v).
            if (squared > length_squared(along_u) * 1e-4) {
                tangents[corner] = {tangent * (1 / std::sqrt(squared)), turn < 0 ? 1 : -1};
            }
        }
    }
    for (std::size_t i = 0; i < tangents.size(); ++i) {
        if (tangents[i].w == 0) tangents[i] = {level_left_of(mesh.vertices[i].normal), 1};
    }
}

}  // namespace tubewright
