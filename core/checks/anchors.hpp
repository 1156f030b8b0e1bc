#pragma once

#include "core/world/strip.hpp"

/// A hanging span is tied to what its anchors touch, so contact there is no clash.
namespace tubewright {

/// How far from an anchor the contact may run on, in the two radii together. Spans that leave one anchor a few degrees
/// apart have parted by then.
inline constexpr double anchor_reach = 20;

/// True if the tube comes within `touching` of the point, on the stretch round a strip that stays within `reach` of it.
[[nodiscard]] bool touches(const Vec3& point, const Strips& strips, std::size_t from, double touching, double reach);

/// True if a point of a tube, `distance` along it, is close to one of its anchors, and that anchor touches the other
/// tube close to the given strip. `touching` is the distance between two centrelines that touch.
[[nodiscard]] bool is_tied_there(const Centreline& own, double distance, const Vec3& point, const Strips& other,
                                 std::size_t strip, double touching);

}  // namespace tubewright
