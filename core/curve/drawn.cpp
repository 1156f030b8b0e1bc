#include "core/curve/drawn.hpp"

#include "core/curve/tracing.hpp"

namespace tubewright {

std::optional<Arc> arc_through(const Vec3& start, const Vec3& through, const Vec3& end) {
    // The two chords turn by half the arc's angle, wherever on it they meet.
    const double half = angle_between(through - start, end - through);
    const Vec3 normal = unit_or(glm::cross(through - start, end - through), Vec3(0));
    if (!(half > 1e-7 && half < pi - 1e-3) || normal == Vec3(0)) return std::nullopt;
    const double chord = glm::distance(start, end);
    const Vec3 along = (end - start) / chord;
    const Vec3 left = glm::normalize(glm::cross(normal, along));
    const double sine = std::sin(half);
    const double cosine = std::cos(half);
    return Arc{start, along * cosine - left * sine, left * cosine + along * sine, chord / (2 * sine), 2 * half};
}

SpanShape drawn_span(const Vec3& start, const NodeSettings& settings, const Vec3& end) {
    if (settings.arc_through) {
        if (const std::optional<Arc> arc = arc_through(start, start + *settings.arc_through, end)) return *arc;
    } else if (settings.control && settings.second_control) {
        return Cubic{{start, start + *settings.control, start + *settings.second_control, end}};
    } else if (settings.control) {
        return Cubic::from_quadratic(start, start + *settings.control, end);
    }
    return Line{start, end, unit_or(end - start, x_axis)};
}

void list_drawn_controls(const Knot& from, Centreline& centreline) {
    const auto list = [&](ControlPoint::Role role, const std::optional<Vec3>& offset) {
        if (offset) centreline.controls.push_back({from.last_node, role, from.position + *offset});
    };
    list(ControlPoint::Role::control, from.leaving->control);
    list(ControlPoint::Role::second_control, from.leaving->second_control);
}

void trace_drawing(std::span<const Knot> knots, const CurveOptions& options, double /*reach*/, Centreline& centreline) {
    const KnotChain chain{knots, options.closed};
    for (std::size_t i = 0; i < chain.leg_count(); ++i) {
        const Knot& from = knots[i];
        const Knot& to = knots[chain.next(i)];
        const SpanShape shape = drawn_span(from.position, *from.leaving, to.position);
        if (const auto* arc = std::get_if<Arc>(&shape)) {
            append_piece(centreline, *arc, arc->length(), leaving(from), arriving_at(to),
                         options.span_segments.value_or(0));
        } else if (const auto* cubic = std::get_if<Cubic>(&shape)) {
            list_drawn_controls(from, centreline);
            append_span(centreline, from, to, *cubic, options.span_segments);
        } else {
            append_leg(centreline, from, to);
        }
    }
}

}  // namespace tubewright
