// Elbows at the corners of a drawing. Each corner gets the fillet that it asks for, and the spans beside it are trimmed
// to meet that fillet, so an arc keeps its centre and its radius. Where two corners want more of a span than there is,
// they divide it in proportion, as elbows between straight legs do.

#include "core/curve/drawn.hpp"
#include "core/curve/elbow.hpp"
#include "core/curve/fillet.hpp"

namespace tubewright {
namespace {

/// Spans that meet at less than this are tangent, but for rounding.
constexpr double tangent_turn = to_radians(0.02);
/// A kink this slight is rounding in a smooth curve. It is left alone if there is no room for its whole fillet.
constexpr double slight_turn = to_radians(1);

class RoundedDrawing {
public:
    RoundedDrawing(std::span<const Knot> knots, const CurveOptions& options, double reach)
        : chain_{knots, options.closed}, options_(options), reach_(reach), corners_(knots.size()) {
        for (std::size_t i = 0; i < knots.size(); ++i) {
            if (chain_.is_corner(i) && !knots[i].sharp()) start_corner(i);
        }
        for (std::size_t leg = 0; leg < chain_.leg_count(); ++leg) divide_span(leg);
        for (std::size_t i = 0; i < knots.size(); ++i) fit_corner(i);
    }

    void append_to(Centreline& centreline) const {
        TrimmedLeg leg = leg_after(0);
        for (std::size_t i = 0; i < chain_.leg_count(); ++i) {
            append_trimmed_span(i, leg, centreline);
            const std::size_t at = chain_.next(i);
            if (!chain_.is_corner(at)) break;
            const TrimmedLeg next = leg_after(at);
            append_corner(at, leg.end, next.start, centreline);
            leg = next;
        }
    }

private:
    struct Corner {
        double wanted_radius = 0;  ///< This is 0 where no elbow is wanted.
        Vec2 wanted_trim{};
        Vec2 room{1};  ///< The corner may trim this much of each span.
        Fillet fillet;
        Arc arc{};
    };

    /// Returns the span that leaves a knot, measured from an origin.
    [[nodiscard]] SpanShape span_after(std::size_t i, const Vec3& origin = {}) const {
        const Knot& from = chain_.knots[i];
        const Vec3 end = chain_.knots[chain_.next(i)].position - origin;
        const SpanShape shape = drawn_span(from.position - origin, *from.leaving, end);
        const auto* cubic = std::get_if<Cubic>(&shape);
        return cubic && cubic->is_straight() ? Line{from.position - origin, end, from.direction} : shape;
    }

    [[nodiscard]] SpanCorner spans_at(std::size_t i) const {
        const Vec3& origin = chain_.knots[i].position;
        return {span_after(chain_.previous(i), origin), span_after(i, origin)};
    }

    void start_corner(std::size_t i) {
        const SpanCorner spans = spans_at(i);
        if (spans.turn() < tangent_turn || spans.turn() > pi - reversal_gap) return;
        const double wanted = radius_wanted_at(chain_.knots[i], options_.elbow, std::tan(spans.turn() / 2), reach_);
        const Fillet fillet = spans.largest_fillet(wanted, Vec2(1));
        if (fillet.radius < wanted && spans.turn() < slight_turn) return;
        corners_[i] = {.wanted_radius = wanted, .fillet = fillet};
        if (fillet.radius > 0) corners_[i].wanted_trim = fillet.trim * (wanted / fillet.radius);
    }

    void divide_span(std::size_t leg) {
        Corner& first = corners_[leg];
        Corner& second = corners_[chain_.next(leg)];
        if (first.fillet.trim.y + second.fillet.trim.x <= 1 + leg_rounding) return;
        first.room.y = first.wanted_trim.y / (first.wanted_trim.y + second.wanted_trim.x);
        second.room.x = 1 - first.room.y;
    }

    void fit_corner(std::size_t i) {
        Corner& corner = corners_[i];
        if (corner.fillet.radius == 0) return;
        const SpanCorner spans = spans_at(i);
        if (corner.room != Vec2(1)) corner.fillet = spans.largest_fillet(corner.wanted_radius, corner.room);
        if (corner.fillet.radius == 0) return;
        corner.arc = spans.arc_of(corner.fillet);
        corner.arc.start += chain_.knots[i].position;
    }

    /// Returns the parameters between which the span that leaves a knot is kept.
    [[nodiscard]] Vec2 kept_range(std::size_t i) const {
        const double from = corners_[i].fillet.trim.y;
        return {from, std::max(from, 1 - corners_[chain_.next(i)].fillet.trim.x)};
    }

    [[nodiscard]] TrimmedLeg leg_after(std::size_t i) const {
        const std::size_t next = chain_.next(i);
        const Vec2 kept = kept_range(i);
        const double length = length_of(part_of(span_after(i, chain_.knots[i].position), kept.x, kept.y));
        return trimmed_leg(chain_.knots[i], chain_.knots[next], corners_[i].arc.length() / 2, length,
                           corners_[next].arc.length() / 2);
    }

    void append_trimmed_span(std::size_t i, const TrimmedLeg& leg, Centreline& centreline) const {
        const SpanShape shape = span_after(i);
        if (std::holds_alternative<Cubic>(shape)) list_drawn_controls(chain_.knots[i], centreline);
        const Vec2 kept = kept_range(i);
        if (kept.y - kept.x <= leg_rounding) return;
        const int steps = std::holds_alternative<Line>(shape) ? 0 : options_.span_segments.value_or(0);
        append_piece(centreline, part_of(shape, kept.x, kept.y), leg.length, leg.start, leg.end, steps);
    }

    void append_corner(std::size_t i, const PieceEnd& start, const PieceEnd& end, Centreline& centreline) const {
        const Corner& corner = corners_[i];
        const Knot& knot = chain_.knots[i];
        if (corner.wanted_radius == 0) return;
        if (corner.fillet.radius == 0) {
            const double size = std::max(knot.radius_in, knot.radius_out) * reach_;
            centreline.unrounded.push_back({knot.first_node, knot.position, size});
            return;
        }
        const Vec2 room(1 - corners_[chain_.previous(i)].fillet.trim.y, 1 - corners_[chain_.next(i)].fillet.trim.x);
        const double largest = std::max(corner.fillet.radius, spans_at(i).largest_fillet(infinity, room).radius);
        append_elbow(centreline, corner.arc, {corner.wanted_radius, largest}, knot, start, end,
                     options_.elbow.segments.value_or(0), reach_);
    }

    KnotChain chain_;
    const CurveOptions& options_;
    double reach_;
    std::vector<Corner> corners_;
};

}  // namespace

void trace_rounded_drawing(std::span<const Knot> knots, const CurveOptions& options, double reach,
                           Centreline& centreline) {
    RoundedDrawing(knots, options, reach).append_to(centreline);
}

}  // namespace tubewright
