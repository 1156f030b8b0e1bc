// The Bezier threshold chain. Each span is a quadratic that starts out straight. The joints are then visited in order,
// and one that turns by more than the check angle has the span after it swung round until only the fixed angle is left.
// At the first joint both spans swing. A span that must also meet a direction at its far end is a cubic.

#include "core/curve/tracing.hpp"

namespace tubewright {
namespace {

/// A span's control points, as offsets from its two ends. A quadratic has one, which both offsets lead to.
struct Span {
    Vec3 chord;
    Vec3 from_start;
    Vec3 to_end;
    bool cubic = false;
    bool held = false;  ///< set by the user, so the chain does not turn it

    void set_from_start(const Vec3& offset) {
        from_start = offset;
        to_end = chord - offset;
    }
};

/// Returns the direction at the length of the span's chord. The chord stands in for a direction of no length.
Vec3 pinned_along(const Vec3& direction, const Span& span) {
    return unit_or(direction, glm::normalize(span.chord)) * glm::length(span.chord);
}

class Chain {
public:
    Chain(std::span<const Knot> knots, const CurveOptions& options)
        : chain_{knots, options.closed}, options_(options), spans_(chain_.leg_count()) {
        for (std::size_t i = 0; i < spans_.size(); ++i) spans_[i] = starting_span(i);
    }

    void append_to(Centreline& centreline) {
        centreline.joints.reserve(spans_.size());
        centreline.controls.reserve(spans_.size() + 1);
        const bool pinned_end = !chain_.closed && options_.end_direction;
        const bool cubic_end = (chain_.closed || pinned_end) && !spans_.back().held;
        const bool pinned_start = !chain_.closed && options_.start_direction && !spans_.front().held;
        if (pinned_start) {
            Span& first = spans_.front();
            first.set_from_start(pinned_along(*options_.start_direction, first) / 2.0);
            first.held = true;
        }
        const std::size_t chained = spans_.size() - (cubic_end ? 1 : 0);
        for (std::size_t i = 1; i < chained; ++i) centreline.joints.push_back(correct_joint(i));
        if (cubic_end) meet_both_directions(pinned_start);

        for (std::size_t i = 0; i < spans_.size(); ++i) append(i, centreline);
    }

private:
    [[nodiscard]] Span starting_span(std::size_t i) const {
        const Knot& from = chain_.knots[i];
        const NodeSettings& own = *from.leaving;
        Span span{.chord = chain_.knots[chain_.next(i)].position - from.position, .held = own.control.has_value()};
        span.set_from_start(own.control.value_or(span.chord / 2.0));
        span.cubic = own.control && own.second_control;
        if (span.cubic) span.to_end = span.chord - *own.second_control;
        return span;
    }

    /// Drops the height of a vector if the chain works in plan view.
    [[nodiscard]] Vec3 seen(const Vec3& v) const { return options_.bezier.plan_view ? Vec3(v.x, v.y, 0) : v; }

    /// Returns zero for a vector too short to have a direction, such as a riser's in plan view.
    [[nodiscard]] Vec3 direction_seen(const Vec3& v, const Span& span) const {
        return length_squared(seen(v)) > 1e-18 * length_squared(span.chord) ? glm::normalize(seen(v)) : Vec3(0);
    }

    Joint correct_joint(std::size_t i) {
        Span& before = spans_[i - 1];
        Span& after = spans_[i];
        const Vec3 in = direction_seen(before.to_end, before);
        const Vec3 out = direction_seen(after.from_start, after);
        const bool measurable = in != Vec3(0) && out != Vec3(0);
        const double found = measurable ? to_degrees(angle_between(in, out)) : 0;
        Joint joint{chain_.knots[i].first_node, found, found};

        const BezierOptions& limits = options_.bezier;
        const bool before_turns = i == 1 && !before.held;
        const bool free = !chain_.knots[i].sharp() && (before_turns || !after.held);
        if (!free || found <= std::max(limits.check_angle, limits.fixed_angle) + 1e-9) return joint;

        const Vec3 normal = glm::cross(in, out);
        const Vec3 axis = length_squared(normal) > 1e-18 ? glm::normalize(normal) : glm::cross(in, level_left_of(in));
        const double excess = to_radians(found - limits.fixed_angle);
        double fraction_before = 0;
        if (before_turns) {
            const double first_chord = glm::length(seen(before.chord));
            fraction_before = after.held ? 1 : first_chord / (first_chord + glm::length(seen(after.chord)));
            before.set_from_start(before.chord - rotated(before.to_end, axis, fraction_before * excess));
        }
        if (!after.held) after.set_from_start(rotated(after.from_start, axis, (fraction_before - 1) * excess));
        joint.angle_left = limits.fixed_angle;
        return joint;
    }

    /// Returns a cubic's handle along a direction, of the length that gives a circular arc when both ends turn alike.
    [[nodiscard]] Vec3 handle_along(const Vec3& direction, const Vec3& chord) const {
        const Vec3 way = seen(chord);
        if (direction == Vec3(0)) return chord / 3.0;
        const double cosine = std::max(0.0, glm::dot(direction, unit_or(way, direction)));
        return direction * (glm::length(way) * 2 / (3 * (1 + cosine))) + (chord - way) / 3.0;
    }

    /// Makes the last span the cubic that closes the loop, or that ends in the pinned direction.
    void meet_both_directions(bool pinned_start) {
        const std::size_t i = spans_.size() - 1;
        Span& last = spans_[i];
        const auto pinned_handle = [&](const Vec3& direction) { return pinned_along(direction, last) / 3.0; };
        const auto handle_after = [&](const Knot& knot, const Span& neighbour, const Vec3& offset) {
            return handle_along(knot.sharp() ? Vec3(0) : direction_seen(offset, neighbour), last.chord);
        };
        if (i > 0) {
            last.from_start = handle_after(chain_.knots[i], spans_[i - 1], spans_[i - 1].to_end);
        } else {
            last.from_start = pinned_start ? pinned_handle(*options_.start_direction) : last.chord / 3.0;
        }
        last.to_end = chain_.closed ? handle_after(chain_.knots.front(), spans_.front(), spans_.front().from_start)
                                    : pinned_handle(*options_.end_direction);
        last.cubic = true;
    }

    void append(std::size_t i, Centreline& centreline) const {
        const Span& span = spans_[i];
        const Knot& from = chain_.knots[i];
        const Knot& to = chain_.knots[chain_.next(i)];
        const Vec3 control = from.position + span.from_start;
        const Vec3 second = to.position - span.to_end;
        centreline.controls.push_back({from.last_node, ControlPoint::Role::control, control});
        if (span.cubic) centreline.controls.push_back({from.last_node, ControlPoint::Role::second_control, second});
        const Cubic cubic = span.cubic ? Cubic{{from.position, control, second, to.position}}
                                       : Cubic::from_quadratic(from.position, control, to.position);
        append_span(centreline, from, to, cubic, options_.span_segments);
    }

    KnotChain chain_;
    const CurveOptions& options_;
    std::vector<Span> spans_;
};

}  // namespace

void trace_bezier_chain(std::span<const Knot> knots, const CurveOptions& options, double /*reach*/,
                        Centreline& centreline) {
    Chain(knots, options).append_to(centreline);
}

}  // namespace tubewright
