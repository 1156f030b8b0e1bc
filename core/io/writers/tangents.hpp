#pragma once

#include <glm/vec4.hpp>

#include "core/mesh/mesh.hpp"

namespace tubewright {

/// A tangent for each vertex, as glTF defines it: the unit direction in which u grows, square to the normal, and in
/// w the sign that makes cross(normal, tangent) point up the image.
void find_tangents(const Mesh& mesh, Buffer<glm::vec4>& tangents);

}  // namespace tubewright
