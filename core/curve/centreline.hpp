#pragma once

#include <span>
#include <vector>

#include "core/base/buffer.hpp"
#include "core/curve/curve_options.hpp"
#include "core/curve/knots.hpp"
#include "core/curve/shapes.hpp"

namespace tubewright {

/// A path doubles straight back where its unit directions in and out add up to less than this.
inline constexpr double reversal_gap = 1e-6;

/// One end of a piece: the node that it belongs to, and the tube's size and roll there.
struct PieceEnd {
    double radius;
    double roll;  ///< radians
    NodeIndex node;
};

/// A stretch of centreline along which radius and roll change evenly with distance. It is either part of the span
/// between the two nodes that its ends name, or part of the elbow at the one node that they both name.
struct Piece {
    SpanShape shape;
    double distance;  ///< along the path to the piece's start
    double length;
    PieceEnd start;
    PieceEnd end;
    int steps = 0;  ///< a fixed number of equal steps, or 0 to space rings by tolerance

    [[nodiscard]] bool is_elbow() const { return start.node == end.node; }
    [[nodiscard]] Vec3 point(double t) const { return point_on(shape, t); }
    [[nodiscard]] Vec3 tangent(double t) const { return tangent_on(shape, t); }
};

/// Returns true if the inside of a bend pinches or folds over.
[[nodiscard]] inline bool is_tight_bend(double bend_radius, double tube_radius) {
    return bend_radius <= tube_radius * (1 + 1e-9);
}

/// The elbow at a node.
struct Bend {
    NodeIndex node;
    Arc arc;
    double wanted_radius;  ///< more than `arc.radius` where the legs were too short
    double tube_radius;
    double largest_radius;  ///< the largest that fits beside its neighbours as they are

    [[nodiscard]] bool shrunk() const { return arc.radius < wanted_radius; }
};

/// A corner of a drawing that stays mitred, because no circular arc touches both of its spans.
struct UnroundedCorner {
    NodeIndex node;
    Vec3 position;
    double tube_radius;
};

/// What the Bezier chain found and did at a node. Angles are degrees.
struct Joint {
    NodeIndex node;
    double angle_found;
    double angle_left;

    [[nodiscard]] bool corrected() const { return angle_left < angle_found; }
};

/// A Bezier control point or a spline handle, whether automatic or set on `node`.
struct ControlPoint {
    enum class Role { control, second_control, handle_in, handle_out };
    NodeIndex node;
    Role role;
    Vec3 position;
};

/// A span that hangs between two anchors.
struct HangingSpan {
    NodeIndex node;  ///< the node that the span leaves
    Vec3 from;
    Vec3 to;
    Vec3 belly;       ///< the point that is furthest below the chord
    double distance;  ///< along the path to its start
    double length;
    double sag;  ///< how far the belly is below the chord, measured vertically
};

/// The exact curve through a path's nodes. It has no pieces if fewer than two nodes are distinct.
struct Centreline {
    Buffer<Piece> pieces;
    bool closed = false;
    double length = 0;
    Box node_bounds;  ///< `Sweeper::trace` sets these two, which is all that a sweep needs of the nodes
    bool has_node_settings = false;
    std::vector<Bend> bends;
    std::vector<UnroundedCorner> unrounded;
    std::vector<Joint> joints;
    std::vector<ControlPoint> controls;
    std::vector<HangingSpan> hangs;

    /// The node that is nearest, along the path, to a distance from the start. There must be a piece.
    [[nodiscard]] NodeIndex node_near(double distance) const;
    /// The piece that holds a distance from the start. There must be one.
    [[nodiscard]] const Piece& piece_at(double distance) const;
};

/// Smooths the knots into `centreline`, reusing its memory. `reach` is the section's bounding circle, in radii.
void trace_centreline(std::span<const Knot> knots, const CurveOptions& options, double reach, Centreline& centreline);

}  // namespace tubewright
