#pragma once

#include <span>

#include "core/sweep/skeleton.hpp"
#include "core/sweep/stencil.hpp"

/// The normals of a surface that tapers or twists.
namespace tubewright {

/// How a ring changes by distance, in its own shading frame.
struct Turning {
    glm::vec2 curvature{};
    glm::vec2 tipping{};  ///< how fast its two axes move along the path
};

/// Estimates how ring `i` changes, from the rings that are joined to it.
[[nodiscard]] Turning turning_at(std::span<const Ring> rings, std::size_t i);

/// Leans the normals of a ring that has been stamped.
void lean_normals(const Stencil& stencil, const Ring& ring, float radius, const Turning& turning, Vertex* vertices);

}  // namespace tubewright
