#pragma once

#include "core/curve/tracing.hpp"

/// What elbows between straight legs and elbows between a drawing's curves have in common.
namespace tubewright {

/// Lengths within this fraction of each other differ only by rounding.
inline constexpr double leg_rounding = 1e-9;

/// Returns the radius that the node or its path asks for. `half_tangent` is tan(turn / 2).
[[nodiscard]] inline double radius_wanted_at(const Knot& knot, const ElbowOptions& options, double half_tangent,
                                             double reach) {
    for (const NodeSettings* own : {knot.arriving, knot.leaving}) {
        if (own->bend_radius) return *own->bend_radius;
        if (own->setback) return *own->setback / half_tangent;
    }
    if (options.setback) return *options.setback / half_tangent;
    return options.bend_radius.value_or(usual_bend_radius(reach * std::max(knot.radius_in, knot.radius_out)));
}

/// What is left of a leg between its two elbows.
struct TrimmedLeg {
    double length;
    PieceEnd start;
    PieceEnd end;
};

/// Radius and roll change evenly from the middle of one elbow to the middle of the next. `before` and `after` are the
/// lengths of the half elbows at the leg's ends.
[[nodiscard]] inline TrimmedLeg trimmed_leg(const Knot& first, const Knot& second, double before, double length,
                                            double after) {
    const PieceEnd from = leaving(first);
    const PieceEnd to = arriving_at(second);
    TrimmedLeg leg{length, from, to};
    const auto move_toward = [&](PieceEnd& end, const PieceEnd& other, double distance) {
        const double fraction = distance / (before + length + after);
        end.radius += (other.radius - end.radius) * fraction;
        end.roll += (other.roll - end.roll) * fraction;
    };
    move_toward(leg.start, to, before);
    move_toward(leg.end, from, after);
    return leg;
}

struct ElbowRadii {
    double wanted;
    double largest;  ///< the largest that there is room for
};

/// Appends the elbow at a knot, between the ends of its two legs, and lists it among the bends.
/// It is two pieces if the tube's size or roll changes along it.
inline void append_elbow(Centreline& centreline, const Arc& arc, ElbowRadii radii, const Knot& knot,
                         const PieceEnd& start, const PieceEnd& end, int steps, double reach) {
    const double length = arc.length();
    const bool even = start.radius == knot.radius_in && knot.radius_in == knot.radius_out &&
                      knot.radius_out == end.radius && start.roll == knot.roll && knot.roll == end.roll;
    if (even) {
        append_piece(centreline, arc, length, start, end, steps);
    } else {
        append_piece(centreline, arc.part(0, 0.5), length / 2, start, arriving_at(knot), (steps + 1) / 2);
        append_piece(centreline, arc.part(0.5, 1), length / 2, leaving(knot), end, (steps + 1) / 2);
    }
    const double widest = std::max({start.radius, knot.radius_in, knot.radius_out, end.radius});
    centreline.bends.push_back({knot.first_node, arc, radii.wanted, widest * reach, radii.largest});
}

/// Follows the lines, arcs and cubics that the knots hold, with an elbow at each corner between them.
Tracer trace_rounded_drawing;

}  // namespace tubewright
