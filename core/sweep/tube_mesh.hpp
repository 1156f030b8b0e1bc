#pragma once

#include <span>

#include "core/sweep/profile.hpp"
#include "core/sweep/skeleton.hpp"

namespace tubewright {

/// Fills the mesh with the tube's faces and caps, about the origin that the mesh already has. A round cap takes
/// `dome_steps` rings. False, with the mesh untouched, if that is more than `triangle_limit` triangles.
[[nodiscard]] bool build_tube_mesh(const Skeleton& skeleton, const Profile& profile, int dome_steps,
                                   std::size_t triangle_limit, Mesh& mesh);

/// The same for several tubes of one profile, each a closed body of its own in the one mesh. The profile must be solid.
[[nodiscard]] bool build_tube_mesh(std::span<const Skeleton> skeletons, const Profile& profile, int dome_steps,
                                   std::size_t triangle_limit, Mesh& mesh);

}  // namespace tubewright
