#pragma once

#include "tests/support/mesh_measures.hpp"

namespace tubewright {

/// By brute force: true if any edge passes through a triangle, with its ends more than `margin` to either side.
[[nodiscard]] bool crosses_itself(const WeldedMesh& mesh, double margin);

}  // namespace tubewright
