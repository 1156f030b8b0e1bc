#pragma once

#include <span>

#include "core/pipework/fitting.hpp"
#include "core/sweep/skeleton.hpp"

namespace tubewright {

/// The flanges, valves and rods that stand out from a pipe, as plain cylinders for the clash search: a skeleton with a
/// pair of rings for each, in order along the pipe. Its centreline has a piece for each, which says which node it is
/// near and where it is mounted.
[[nodiscard]] Skeleton envelopes_of(std::span<const Fitting> fittings, const Skeleton& pipe);

/// Where a cylinder's fitting stands on the centreline of its pipe.
struct Mount {
    Vec3 point;
    bool is_rod;
};

[[nodiscard]] Mount mount_of(const Skeleton& envelopes, std::size_t cylinder);

}  // namespace tubewright
