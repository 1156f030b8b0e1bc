#pragma once

#include "core/base/result.hpp"
#include "core/curve/tracing.hpp"

namespace tubewright {

/// Returns true if the span that leaves a node with these settings hangs.
[[nodiscard]] inline bool hangs(const NodeSettings& leaving, const CurveOptions& options) {
    return options.kind().hangs || leaving.slack.has_value();
}

[[nodiscard]] bool has_hanging_span(std::span<const Knot> knots, const CurveOptions& options);

/// Refuses a total length that does not reach, and names the shortest that does.
[[nodiscard]] Result<> check_hanging_length(std::span<const Knot> knots, const CurveOptions& options);

/// Hangs the spans that hang, and gives each run between them the path's own smoothing. A total length that does not
/// reach leaves the spans taut.
void hang_spans(std::span<const Knot> knots, const CurveOptions& options, double reach, Centreline& centreline);

/// The percentage by which a span is longer than its chord.
[[nodiscard]] inline double slack_of(const HangingSpan& span) {
    return 100 * std::max(0.0, span.length / glm::distance(span.from, span.to) - 1);
}

/// The length of a span that hangs freely and has this sag below its chord.
[[nodiscard]] double length_for_sag(const Vec3& from, const Vec3& to, double sag);

}  // namespace tubewright
