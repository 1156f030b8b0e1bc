#include "core/sweep/lean.hpp"

namespace tubewright {

Turning turning_at(std::span<const Ring> rings, std::size_t i) {
    const Ring& ring = rings[i];
    const Ring& before = rings[ring.joined ? i - 1 : i];
    const Ring& after = rings[i + 1 < rings.size() && rings[i + 1].joined ? i + 1 : i];
    const auto length = static_cast<float>(after.distance - before.distance);
    if (!(length > 0)) return {};
    const glm::vec3 turn = after.tangent - before.tangent;
    const glm::vec2 curvature(glm::dot(turn, ring.normal), glm::dot(turn, glm::cross(ring.tangent, ring.normal)));
    const glm::vec2 tipping(glm::dot(after.axis_x - before.axis_x, ring.tangent),
                            glm::dot(after.axis_y - before.axis_y, ring.tangent));
    return {curvature / length, tipping / length};
}

void lean_normals(const Stencil& stencil, const Ring& ring, float radius, const Turning& turning, Vertex* vertices) {
    const glm::vec2 slant(glm::dot(ring.axis_x, ring.tangent), glm::dot(ring.axis_y, ring.tangent));
    const glm::vec2 speeding = slant * ring.slope + turning.tipping * radius;
    for (const Stencil::Point& point : stencil.points) {
        // The normal is square to the ring's edge, and to the point's motion along the path.
        const glm::vec2 at = point.position();
        const glm::vec2 normal = point.normal();
        const glm::vec2 edge(-normal.y, normal.x);
        const glm::vec2 drift =
            at * ring.slope + (glm::vec2(-at.y, at.x) * ring.twist + turning.curvature * glm::dot(slant, at)) * radius;
        const float climb = glm::dot(slant, edge);
        const float run = std::max(0.05F, 1 + glm::dot(speeding, at) - climb * glm::dot(drift, edge));
        const float lean = std::clamp(glm::dot(drift, normal) / run, -1e8F, 1e8F);
        const glm::vec3 sideways = glm::cross(ring.tangent, vertices->normal) * climb;
        vertices->normal = glm::normalize(vertices->normal + (sideways - ring.tangent) * lean);
        ++vertices;
    }
}

}  // namespace tubewright
