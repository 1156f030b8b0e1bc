#include "core/sweep/lean.hpp"

namespace tubewright {
namespace {

/// How the points of a ring move as it travels along the path.
struct Motion {
    glm::mat3 frame;
    glm::vec2 slant;
    glm::vec2 speeding;  ///< how much faster than the centre a point travels, for each unit of its x and y
    glm::vec2 bending;   ///< the path's curvature times the ring's radius
    float slope;
    float spin;  ///< the twist times the ring's radius

    /// The normal is square to the ring's edge and to the point's motion. There are no branches here, so that a loop
    /// over it is vectorised.
    [[nodiscard]] glm::vec3 normal_at(const glm::vec2& at, const glm::vec2& normal) const {
        const glm::vec2 edge(-normal.y, normal.x);
        const glm::vec2 drift = at * slope + glm::vec2(-at.y, at.x) * spin + bending * glm::dot(slant, at);
        const float climb = glm::dot(slant, edge);
        const float run = glm::max(0.05F, 1 + glm::dot(speeding, at) - climb * glm::dot(drift, edge));
        const float lean = glm::clamp(glm::dot(drift, normal) / run, -1e8F, 1e8F);
        return frame * glm::normalize(glm::vec3(normal + edge * (climb * lean), -lean));
    }
};

}  // namespace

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
    const Motion motion{glm::mat3(ring.normal, glm::cross(ring.tangent, ring.normal), ring.tangent),
                        slant,
                        slant * ring.slope + turning.tipping * radius,
                        turning.curvature * radius,
                        ring.slope,
                        ring.twist * radius};
    run_widest([&](auto) {
        constexpr std::size_t size = Stencil::Batch::size;
        const std::size_t count = stencil.points.size();
        for (std::size_t first = 0; first < count; first += size) {
            const Stencil::Batch& batch = stencil.batches[first / size];
            std::array<std::array<float, size>, 3> normals;
#pragma GCC unroll 1
            for (std::size_t i = 0; i < size; ++i) {
                const glm::vec3 normal =
                    motion.normal_at({batch.x[i], batch.y[i]}, {batch.normal_x[i], batch.normal_y[i]});
                normals[0][i] = normal.x;
                normals[1][i] = normal.y;
                normals[2][i] = normal.z;
            }
            for (std::size_t i = 0; i < std::min(size, count - first); ++i) {
                vertices[first + i].normal = {normals[0][i], normals[1][i], normals[2][i]};
            }
        }
    });
}

}  // namespace tubewright
