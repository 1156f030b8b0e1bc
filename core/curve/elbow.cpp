// The inscribed-circle elbow.

#include "core/curve/smoothings.hpp"

namespace tubewright {
namespace {

constexpr double smallest_turn = 1e-9;
constexpr double rounding = 1e-9;

/// All zero where there is no arc.
struct Corner {
    double angle = 0;
    double half_tangent = 0;  ///< tan(angle / 2), the setback of a unit radius
    double wanted_radius = 0;
    double radius = 0;

    [[nodiscard]] double wanted_setback() const { return wanted_radius * half_tangent; }
    [[nodiscard]] double setback() const { return radius * half_tangent; }
    [[nodiscard]] double half_arc() const { return radius * angle / 2; }
};

double radius_wanted_at(const Knot& knot, const ElbowOptions& options, double half_tangent, double reach) {
    for (const NodeSettings* own : {knot.arriving, knot.leaving}) {
        if (own->bend_radius) return *own->bend_radius;
        if (own->setback) return *own->setback / half_tangent;
    }
    if (options.setback) return *options.setback / half_tangent;
    return options.bend_radius.value_or(usual_bend_radius(reach * std::max(knot.radius_in, knot.radius_out)));
}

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
        if (wanted <= knots[leg].chord * (1 + rounding)) continue;
        for (Corner* corner : {&corners[leg], &corners[chain.next(leg)]}) {
            corner->radius = std::min(corner->radius, corner->wanted_radius * knots[leg].chord / wanted);
        }
    }
    return corners;
}

/// What is left of a leg between its two elbows.
struct Straight {
    double length;
    PieceEnd start;
    PieceEnd end;
};

/// Radius and roll change evenly from the middle of one elbow to the middle of the next.
Straight straight_of(const KnotChain& chain, std::span<const Corner> corners, std::size_t leg) {
    const Corner& first = corners[leg];
    const Corner& second = corners[chain.next(leg)];
    const PieceEnd from = leaving(chain.knots[leg]);
    const PieceEnd to = arriving_at(chain.knots[chain.next(leg)]);
    Straight straight{std::max(0.0, chain.knots[leg].chord - first.setback() - second.setback()), from, to};
    const auto move_toward = [&](PieceEnd& end, const PieceEnd& other, double distance) {
        const double share = distance / (first.half_arc() + straight.length + second.half_arc());
        end.radius += (other.radius - end.radius) * share;
        end.roll += (other.roll - end.roll) * share;
    };
    move_toward(straight.start, to, first.half_arc());
    move_toward(straight.end, from, second.half_arc());
    return straight;
}

void append_arc(Centreline& centreline, const Arc& arc, const Knot& knot, const PieceEnd& start, const PieceEnd& end,
                int steps) {
    const double length = arc.length();
    const bool even = start.radius == knot.radius_in && knot.radius_in == knot.radius_out &&
                      knot.radius_out == end.radius && start.roll == knot.roll && knot.roll == end.roll;
    if (even) {
        append_piece(centreline, arc, length, start, end, steps);
    } else {
        append_piece(centreline, arc.part(0, 0.5), length / 2, start, arriving_at(knot), (steps + 1) / 2);
        append_piece(centreline, arc.part(0.5, 1), length / 2, leaving(knot), end, (steps + 1) / 2);
    }
}

}  // namespace

void round_corners(std::span<const Knot> knots, const ElbowOptions& options, double reach, Centreline& centreline) {
    const KnotChain chain{knots, centreline.closed};
    const std::vector<Corner> corners = fitted_corners(chain, options, reach);
    centreline.bends.reserve(knots.size());
    Straight straight = straight_of(chain, corners, 0);
    for (std::size_t leg = 0; leg < chain.leg_count(); ++leg) {
        const std::size_t at = chain.next(leg);
        const Knot& from = knots[leg];
        const Knot& knot = knots[at];
        const Corner& corner = corners[at];
        const Vec3 touch = knot.position - from.direction * corner.setback();
        if (straight.length > rounding * from.chord) {
            const Line line{from.position + from.direction * corners[leg].setback(), touch, from.direction};
            append_piece(centreline, line, straight.length, straight.start, straight.end);
        }
        if (!chain.is_corner(at)) break;

        const Straight next = straight_of(chain, corners, at);
        if (corner.angle > 0) {
            const Vec3 inward = glm::normalize(square_to(knot.direction - from.direction, from.direction));
            const Arc arc{touch, from.direction, inward, corner.radius, corner.angle};
            append_arc(centreline, arc, knot, straight.end, next.start, options.segments.value_or(0));
            const double widest = std::max({straight.end.radius, knot.radius_in, knot.radius_out, next.start.radius});
            const double room = std::min(straight.length, next.length) / corner.half_tangent;
            centreline.bends.push_back({knot.first_node, arc, corner.wanted_radius, widest * reach, arc.radius + room});
        }
        straight = next;
    }
}

}  // namespace tubewright
