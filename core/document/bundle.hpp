#pragma once

#include "core/curve/centreline.hpp"
#include "core/document/path.hpp"

namespace tubewright {

/// The tube that a path's own line is swept as. A rope's section is a solid circle; a bundle's bends, and its height
/// above the ground, leave room for all of its members. It has no faces where strands, links or members are seen
/// instead.
[[nodiscard]] TubeOptions line_options(const Style& style);

/// The bounding radius of the tube, or of one member of a bundle.
[[nodiscard]] double member_size(const Style& style);

/// The bend radius that is set, or else the automatic one.
[[nodiscard]] double bend_radius_of(const Style& style);

/// Returns the distance between the centres of neighbouring members.
[[nodiscard]] double bundle_spacing(const Style& style);

/// Where each member lies, to the left of the path and above it.
[[nodiscard]] std::vector<Vec2> member_offsets(const Style& style);

/// Swaps the members' left and right, which keeps each in its place when the path is reversed.
inline void mirror_members(BundleOptions& bundle) {
    bundle.mirrored = bundle.count > 1 && !bundle.mirrored;
}

/// Returns true if each member hangs by itself, level with the line, so that roll and twist do not move it.
[[nodiscard]] bool members_hang_level(const Style& style, const Centreline& line);

}  // namespace tubewright
