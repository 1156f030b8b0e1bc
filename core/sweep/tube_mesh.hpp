#pragma once

#include "core/sweep/profile.hpp"
#include "core/sweep/skeleton.hpp"

namespace tubewright {

/// Fills the mesh with the tube's faces and caps, about the origin that the mesh already has. A round cap takes
/// `dome_steps` rings. False, with the mesh untouched, if that is more than `triangle_limit` triangles.
[[nodiscard]] bool build_tube_mesh(const Skeleton& skeleton, const Profile& profile, int dome_steps,
                                   std::size_t triangle_limit, Mesh& mesh);

}  // namespace tubewright
