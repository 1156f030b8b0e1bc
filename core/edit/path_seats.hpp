#pragma once

#include "core/document/trace.hpp"

/// Converts between points in the world and seats on a host path.
namespace tubewright {

/// Returns a computed point, with the coordinates of `wanted` in place of any that differ from them only by rounding.
[[nodiscard]] Vec3 with_digits_of(const Vec3& wanted, const Vec3& computed);

/// Makes the seat nearest to a point, with the offset that keeps the node at that point. A tie that is at one of the
/// host's nodes is seated on that node. The host must have a node.
[[nodiscard]] PathSeat seat_at(const Trace& host, const Vec3& point, Hold hold);
/// Returns how far from its seat a node can be and still be on the host: the radius of the host's tube there.
[[nodiscard]] double host_radius(const Trace& host, const PathSeat& seat);

/// Returns where a seat puts its node, or nothing if the host no longer has its leg.
[[nodiscard]] std::optional<Vec3> position_of(const Trace& host, const PathSeat& seat);

/// Returns the seat as it is on the host after an edit. That is the same seat, unless the edit moved its leg bodily,
/// divided it or merged it with others. Returns nothing if that part of the host has gone.
[[nodiscard]] std::optional<PathSeat> seat_after_edit(const Trace& before, const Trace& after, const PathSeat& seat);

/// Returns where a place goes when the nodes round it are replaced: as far along the centreline, in proportion, between
/// the nearest nodes that both paths have. Returns nothing if there is no such node on one side.
[[nodiscard]] std::optional<LegFraction> place_after_edit(const Trace& before, const Trace& after,
                                                          const LegFraction& place);

}  // namespace tubewright
