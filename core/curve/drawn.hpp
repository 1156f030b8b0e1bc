#pragma once

#include <optional>

#include "core/curve/centreline.hpp"

/// The `drawn` smoothing, in which each node says what exact line, arc or cubic leaves it.
namespace tubewright {

/// Nothing if the three points are in line, or so nearly that the arc would be flat or vast.
[[nodiscard]] std::optional<Arc> arc_through(const Vec3& start, const Vec3& through, const Vec3& end);

/// The span that leaves a node with these settings.
[[nodiscard]] SpanShape drawn_span(const Vec3& start, const NodeSettings& settings, const Vec3& end);

/// Appends each leg as it was drawn. Spans that meet at an angle are mitred.
void follow_drawing(std::span<const Knot> knots, const CurveOptions& options, Centreline& centreline);

}  // namespace tubewright
