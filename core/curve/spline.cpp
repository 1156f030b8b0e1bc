// The centripetal Catmull-Rom spline, as cubic Beziers (Yuksel, Schaefer and Keyser, 2011).

#include "core/curve/tracing.hpp"

namespace tubewright {
namespace {

/// The handle of a span that has a neighbour: along the tangent they share, a third of the span's parameter long.
Vec3 shared_handle(const Knot& before, const Knot& after, double chord) {
    const double root_before = std::sqrt(before.chord);
    const double root_after = std::sqrt(after.chord);
    const double speed = root_before * root_after / (root_before + root_after);
    return (before.direction + after.direction) * (speed * std::sqrt(chord) / 3);
}

/// The handle, in the direction of travel, that the leg has at knot `at`.
Vec3 automatic_handle(const KnotChain& chain, std::size_t at, const Knot& leg, const std::optional<Vec3>& pinned) {
    const Knot& knot = chain.knots[at];
    if (chain.is_corner(at) && !knot.sharp()) return shared_handle(chain.knots[chain.previous(at)], knot, leg.chord);
    const bool is_pinned = !chain.is_corner(at) && pinned;
    return (is_pinned ? unit_or(*pinned, leg.direction) : leg.direction) * (leg.chord / 3);
}

}  // namespace

void trace_spline(std::span<const Knot> knots, const CurveOptions& options, double /*reach*/, Centreline& centreline) {
    const KnotChain chain{knots, options.closed};
    centreline.controls.reserve(2 * knots.size());
    for (std::size_t leg = 0; leg < chain.leg_count(); ++leg) {
        const Knot& from = knots[leg];
        const Knot& to = knots[chain.next(leg)];
        const Vec3 out = from.leaving->handle_out.value_or(automatic_handle(chain, leg, from, options.start_direction));
        const Vec3 in =
            to.arriving->handle_in.value_or(-automatic_handle(chain, chain.next(leg), from, options.end_direction));
        const Cubic cubic{{from.position, from.position + out, to.position + in, to.position}};
        centreline.controls.push_back({from.last_node, ControlPoint::Role::handle_out, cubic.points[1]});
        centreline.controls.push_back({to.first_node, ControlPoint::Role::handle_in, cubic.points[2]});
        append_span(centreline, from, to, cubic, options.span_segments);
    }
}

}  // namespace tubewright
