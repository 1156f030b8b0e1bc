#pragma once

#include "core/base/result.hpp"
#include "core/document/rope_options.hpp"
#include "core/mesh/mesh.hpp"
#include "core/rope/spine.hpp"
#include "core/sweep/tube_options.hpp"

/// Short-link chain, whose pitch is 3.5 and whose outside width is 3.6 times the diameter of its wire.
namespace tubewright {

/// Returns an upper bound on the count.
[[nodiscard]] double chain_triangles(const RopeOptions& rope, const Spine& spine);

/// One link, as wide as the tube. It lies in the XY plane, along X, with its middle at the origin.
[[nodiscard]] Result<Mesh> link_mesh(const RopeOptions& rope, const TubeOptions& tube);

/// Links at true pitch, each a quarter turn from the last, with offsets from `origin`. An open chain ends within half
/// a link of the spine's end. A loop has an even number of them, which are a little slack so as to close.
[[nodiscard]] std::vector<Instance> place_links(const Spine& spine, const Vec3& origin);

}  // namespace tubewright
