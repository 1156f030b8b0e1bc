#pragma once

#include <optional>

#include "core/curve/centreline.hpp"

/// The `drawn` smoothing, in which each node says what exact line, arc or cubic leaves it.
namespace tubewright {

/// Returns nothing if the three points are in line, or so nearly that the arc would be flat or vast.
[[nodiscard]] std::optional<Arc> arc_through(const Vec3& start, const Vec3& through, const Vec3& end);

/// Returns the span that leaves a node with these settings.
[[nodiscard]] SpanShape drawn_span(const Vec3& start, const NodeSettings& settings, const Vec3& end);

/// Lists the control points of the cubic that leaves a knot, so that they can be dragged.
void list_drawn_controls(const Knot& from, Centreline& centreline);

}  // namespace tubewright
