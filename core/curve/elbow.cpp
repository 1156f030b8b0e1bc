// Elbows between straight legs. A corner that turns by T is replaced by the arc of radius R that touches both legs, at
// a setback of R tan(T / 2). Where two setbacks add up to more than the leg between them, both corners shrink to fit,
// which their entries in `Centreline::bends` show.

#include "core/curve/elbow.hpp"

namespace tubewright {
namespace {

constexpr double smallest_turn = 1e-9;

/// The elbow at a knot. Its numbers are all zero where there is no arc.
struct Corner {
    double angle = 0;
    double half_tangent = 0;  ///< tan(angle / 2), the setback of a unit radius
    double wanted_radius = 0;
    double radius = 0;

    [[nodiscard]] double wanted_setback() const { return wanted_radius * half_tangent; }
    [[nodiscard]] double setback() const { return radius * half_tangent; }
    [[nodiscard]] double half_arc() const { return radius * angle / 2; }
};

Corner corner_at(const Knot& before, const Knot& knot, const ElbowOptions& options, double reach) {
    const double apart = glm::length(knot.direction - before.direction);
    const double together = glm::length(knot.direction + before.direction);
    if (knot.sharp() || apart < smallest_turn || together < reversal_gap) return {};
    const double half_tangent = apart / together;
    return {2 * std::atan(half_tangent), half_tangent, radius_wanted_at(knot, options, half_tangent, reach)};
}

/// Each corner shrinks by the smaller factor of its two legs.
std::vector<Corner> fitted_corners(const KnotChain& chain, const ElbowOptions& options, double reach) {
    const std::span<const Knot> knots = chain.knots;
    std::vector<Corner> corners(knots.size());
    for (std::size_t i = 0; i < knots.size(); ++i) {
        if (chain.is_corner(i)) corners[i] = corner_at(knots[chain.previous(i)], knots[i], options, reach);
        corners[i].radius = corners[i].wanted_radius;
    }
    for (std::size_t leg = 0; leg < chain.leg_count(); ++leg) {
        const double wanted = corners[leg].wanted_setback() + corners[chain.next(leg)].wanted_setback();
        if (wanted <= knots[leg].chord * (1 + leg_rounding)) continue;
        for (Corner* corner : {&corners[leg], &corners[chain.next(leg)]}) {
            corner->radius = std::min(corner->radius, corner->wanted_radius * knots[leg].chord / wanted);
        }
    }
    return corners;
}

TrimmedLeg straight_of(const KnotChain& chain, std::span<const Corner> corners, std::size_t leg) {
    const Corner& first = corners[leg];
    const Corner& second = corners[chain.next(leg)];
    const double length = std::max(0.0, chain.knots[leg].chord - first.setback() - second.setback());
    return trimmed_leg(chain.knots[leg], chain.knots[chain.next(leg)], first.half_arc(), length, second.half_arc());
}

bool holds_a_curve(const Knot& knot) {
    return knot.leaving->arc_through || knot.leaving->control;
}

}  // namespace

void trace_elbows(std::span<const Knot> knots, const CurveOptions& options, double reach, Centreline& centreline) {
    if (options.keep_curves && std::ranges::any_of(knots, holds_a_curve))
        return trace_rounded_drawing(knots, options, reach, centreline);
    const KnotChain chain{knots, centreline.closed};
    const std::vector<Corner> corners = fitted_corners(chain, options.elbow, reach);
    centreline.bends.reserve(knots.size());
    TrimmedLeg straight = straight_of(chain, corners, 0);
    for (std::size_t leg = 0; leg < chain.leg_count(); ++leg) {
        const std::size_t at = chain.next(leg);
        const Knot& from = knots[leg];
        const Knot& knot = knots[at];
        const Corner& corner = corners[at];
        const Vec3 touch = knot.position - from.direction * corner.setback();
        if (straight.length > leg_rounding * from.chord) {
            const Line line{from.position + from.direction * corners[leg].setback(), touch, from.direction};
            append_piece(centreline, line, straight.length, straight.start, straight.end);
        }
        if (!chain.is_corner(at)) break;

        const TrimmedLeg next = straight_of(chain, corners, at);
        if (corner.angle > 0) {
            const Vec3 inward = glm::normalize(square_to(knot.direction - from.direction, from.direction));
            const Arc arc{touch, from.direction, inward, corner.radius, corner.angle};
            const double room = std::min(straight.length, next.length) / corner.half_tangent;
            append_elbow(centreline, arc, {corner.wanted_radius, arc.radius + room}, knot, straight.end, next.start,
                         options.elbow.segments.value_or(0), reach);
        }
        straight = next;
    }
}

}  // namespace tubewright
