#pragma once

#include <optional>

#include "core/base/vec.hpp"
#include "core/curve/smoothings.hpp"

namespace tubewright {

[[nodiscard]] constexpr double usual_bend_radius(double tube_radius) {
    return 3 * tube_radius;
}

/// Lengths are metres. `setback` comes before `bend_radius`, and with neither the bend radius is the usual one.
/// Corners shrink where a leg is too short. Nodes in line, and full reversals, get no arc.
struct ElbowOptions {
    std::optional<double> bend_radius;
    std::optional<double> setback;
    std::optional<int> segments;  ///< equal steps in each bend; by tolerance if unset

    bool operator==(const ElbowOptions&) const = default;
};

struct BezierOptions {
    double check_angle = 15;  ///< degrees: a joint that turns by no more is left alone
    double fixed_angle = 10;  ///< degrees: the kink that a corrected joint keeps
    bool plan_view = false;   ///< measure and turn with heights ignored

    bool operator==(const BezierOptions&) const = default;
};

/// Lengths are metres. `length` comes before `slack`, and one that does not reach is an error.
struct HangOptions {
    static constexpr double usual_slack = 5;
    static constexpr double most_slack = 10'000;

    std::optional<double> slack;   ///< the percentage by which each span is longer than its chord
    std::optional<double> length;  ///< of a path that hangs throughout, shared among its spans by their chords
    bool on_ground = false;        ///< a span that reaches the ground lies along it
    double ground = 0;             ///< the ground's height

    bool operator==(const HangOptions&) const = default;
};

struct CurveOptions {
    Smoothing smoothing = Smoothing::elbow;
    bool closed = false;  ///< joins the last node to the first, with no caps; a repeated first node is merged
    ElbowOptions elbow;
    BezierOptions bezier;
    HangOptions hang;
    std::optional<int> span_segments;     ///< equal steps in each Bezier or spline span; by tolerance if unset
    std::optional<Vec3> start_direction;  ///< direction of travel that an open Bezier or spline starts in
    std::optional<Vec3> end_direction;
    bool keep_curves = false;  ///< elbows keep the arcs and cubics that nodes hold, and round the corners between them

    [[nodiscard]] const SmoothingKind& kind() const { return kind_of(smoothing); }
    /// Returns true if each span is the line, arc or cubic that its first node holds.
    [[nodiscard]] bool follows_drawing() const {
        return kind().drawn_spans == DrawnSpans::followed ||
               (kind().drawn_spans == DrawnSpans::optional && keep_curves);
    }
    /// Changes the smoothing. A drawing remembers that it is one, so that elbows keep its curves.
    void use(Smoothing next) {
        keep_curves = keep_curves || (next != smoothing && follows_drawing());
        smoothing = next;
    }
    /// Gives a drawing elbows at its sharp corners. Any other path stays as it is.
    void round_drawn_corners() {
        if (follows_drawing()) use(Smoothing::elbow);
    }

    bool operator==(const CurveOptions&) const = default;
};

}  // namespace tubewright
