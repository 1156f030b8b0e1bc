#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

/// The table of smoothings. To add one, write its tracer in a file of its own, with the help of tracing.hpp. Then give
/// it an enumerator, a declaration and a row here.
namespace tubewright {

struct Centreline;
struct CurveOptions;
struct Knot;

enum class Smoothing { elbow, bezier, spline, mitre, hang, drawn };

/// A tracer appends its pieces to an empty centreline. It is given at least two knots, and no span between them hangs.
/// `reach` is the section's bounding circle, in radii.
using Tracer = void(std::span<const Knot> knots, const CurveOptions& options, double reach, Centreline& centreline);

/// Replaces each corner with the circular arc that touches both of its legs.
Tracer trace_elbows;
/// Draws quadratic spans through the knots, and reduces each joint's kink in turn.
Tracer trace_bezier_chain;
/// Draws a centripetal Catmull-Rom spline through the knots.
Tracer trace_spline;
/// Joins the knots with straight lines.
Tracer trace_straights;
/// Follows the line, arc or cubic that each knot holds.
Tracer trace_drawing;

/// What a smoothing's automatic control points depend on. An edit that must keep the shape holds those it would move.
enum class ControlScope {
    none,        ///< There are no automatic control points.
    neighbours,  ///< A node's handles depend on the nodes beside it.
    whole_path,  ///< Each control point depends on all that come before it.
};

/// Whether a smoothing follows the arcs and cubics that nodes hold.
enum class DrawnSpans {
    ignored,
    optional,  ///< They are followed if `CurveOptions::keep_curves` is set.
    followed,  ///< They are all that it does, so only a path with such spans is offered it.
};

struct SmoothingKind {
    Smoothing smoothing;
    std::string_view name;   ///< This is the value on the command line and in a project file.
    std::string_view title;  ///< This is the label in the editor.
    Tracer* trace;
    /// These settings of a path or a node apply to it. A setting that no row names applies to every smoothing.
    std::array<std::string_view, 8> parameters{};
    ControlScope controls = ControlScope::none;
    DrawnSpans drawn_spans = DrawnSpans::ignored;
    bool hangs = false;              ///< Every span hangs, so the tracer is never needed.
    std::size_t pieces_per_leg = 1;  ///< Memory is reserved for this many.

    [[nodiscard]] constexpr bool takes(std::string_view parameter) const {
        return std::find(parameters.begin(), parameters.end(), parameter) != parameters.end();
    }
};

inline constexpr std::array smoothing_kinds{
    SmoothingKind{.smoothing = Smoothing::elbow,
                  .name = "elbow",
                  .title = "Elbow",
                  .trace = trace_elbows,
                  .parameters = {"bend-radius", "setback", "bend-segments", "keep-curves", "sharp"},
                  .drawn_spans = DrawnSpans::optional,
                  .pieces_per_leg = 2},
    SmoothingKind{.smoothing = Smoothing::bezier,
                  .name = "bezier",
                  .title = "Bezier",
                  .trace = trace_bezier_chain,
                  .parameters = {"check-angle", "fixed-angle", "plan-view", "span-segments", "start-direction",
                                 "end-direction", "sharp"},
                  .controls = ControlScope::whole_path},
    SmoothingKind{.smoothing = Smoothing::spline,
                  .name = "spline",
                  .title = "Spline",
                  .trace = trace_spline,
                  .parameters = {"span-segments", "start-direction", "end-direction", "sharp"},
                  .controls = ControlScope::neighbours},
    SmoothingKind{.smoothing = Smoothing::mitre, .name = "mitre", .title = "Mitre", .trace = trace_straights},
    SmoothingKind{.smoothing = Smoothing::hang,
                  .name = "hang",
                  .title = "Hang",
                  .trace = trace_straights,
                  .parameters = {"slack", "length"},
                  .hangs = true},
    SmoothingKind{.smoothing = Smoothing::drawn,
                  .name = "drawn",
                  .title = "Drawn",
                  .trace = trace_drawing,
                  .parameters = {"span-segments"},
                  .drawn_spans = DrawnSpans::followed},
};

[[nodiscard]] constexpr const SmoothingKind& kind_of(Smoothing smoothing) {
    return smoothing_kinds[static_cast<std::size_t>(smoothing)];
}

static_assert(std::ranges::all_of(smoothing_kinds,
                                  [](const SmoothingKind& kind) { return &kind_of(kind.smoothing) == &kind; }),
              "The rows must be in the order of the enumerators.");

}  // namespace tubewright
