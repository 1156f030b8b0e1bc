#pragma once

#include <vector>

#include "core/mesh/mesh.hpp"
#include "core/sweep/skeleton.hpp"

namespace tubewright {

/// Returns closed convex solids that together hold the whole tube, bore included: one for each straight, and one for
/// each part of a bend. Each is a prism, or a frustum, of up to eight sides.
[[nodiscard]] std::vector<Mesh> convex_colliders(const Skeleton& skeleton);

}  // namespace tubewright
