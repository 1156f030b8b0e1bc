// Which spans hang, how long each is, and the runs between them.

#include "core/curve/hang.hpp"

#include <fmt/core.h>

#include "core/base/rounding.hpp"
#include "core/base/solve.hpp"
#include "core/curve/hanging_shape.hpp"

namespace tubewright {
namespace {

std::span<const Knot> legs_of(std::span<const Knot> knots, const CurveOptions& options) {
    return knots.size() < 2 ? knots.first(0) : knots.first(KnotChain{knots, options.closed}.leg_count());
}

/// The two sums that say how a total length is divided among the spans.
struct LengthBudget {
    double own_length = 0;  ///< the length of the spans that have their own slack
    double other_chords = 0;

    explicit LengthBudget(std::span<const Knot> legs) {
        for (const Knot& leg : legs) {
            const std::optional<double>& slack = leg.leaving->slack;
            (slack ? own_length : other_chords) += leg.chord * (1 + slack.value_or(0) / 100);
        }
    }
};

/// Returns the slack, as a percentage, for the spans that have none of their own.
double common_slack(std::span<const Knot> legs, const HangOptions& hang) {
    if (!hang.length) return hang.slack.value_or(HangOptions::usual_slack);
    const LengthBudget budget(legs);
    return budget.other_chords > 0 ? 100 * ((*hang.length - budget.own_length) / budget.other_chords - 1) : 0;
}

std::optional<Ground> ground_under(const Knot& from, const Knot& to, const HangOptions& hang, double reach) {
    const double size = std::max(from.radius_out, to.radius_in) * reach;
    // A span with an anchor below the ground is in a pit or under a floor.
    if (!hang.on_ground || std::min(from.position.z, to.position.z) < hang.ground - size) return std::nullopt;
    return Ground{hang.ground + size, 4 * size};
}

void append_hanging(const Knot& from, const Knot& to, double slack, const std::optional<Ground>& ground,
                    Centreline& centreline) {
    const double length = from.chord * (1 + std::max(slack, 0.0) / 100);
    const HangingShape hung = hanging_shape(from.position, to.position, length, ground);
    const double start = centreline.length;
    centreline.hangs.push_back({from.last_node, from.position, to.position, hung.belly, start, length, hung.sag});
    const auto end_at = [&](double fraction, const Knot& knot) {
        return PieceEnd{std::lerp(from.radius_out, to.radius_in, fraction), std::lerp(from.roll, to.roll, fraction),
                        knot.first_node};
    };
    double fraction = 0;
    for (const HangingShape::Part& part : hung.parts) {
        const double before = fraction;
        fraction = &part == &hung.parts.back() ? 1 : fraction + part.length / length;
        append_piece(centreline, part.shape, part.length, end_at(before, from), end_at(fraction, to));
    }
}

void append_run(std::span<const Knot> knots, const CurveOptions& options, double reach, Centreline& centreline) {
    Centreline run;
    trace_centreline(knots, options, reach, run);
    for (const Piece& piece : run.pieces) {
        append_piece(centreline, piece.shape, piece.length, piece.start, piece.end, piece.steps);
    }
    std::ranges::copy(run.bends, std::back_inserter(centreline.bends));
    std::ranges::copy(run.unrounded, std::back_inserter(centreline.unrounded));
    std::ranges::copy(run.joints, std::back_inserter(centreline.joints));
    std::ranges::copy(run.controls, std::back_inserter(centreline.controls));
}

/// Returns a loop as an open chain that starts and ends at an anchor.
std::vector<Knot> opened_at_anchor(std::span<const Knot> loop, const CurveOptions& options) {
    std::vector<Knot> knots(loop.begin(), loop.end());
    std::ranges::rotate(knots,
                        std::ranges::find_if(knots, [&](const Knot& knot) { return hangs(*knot.leaving, options); }));
    knots.push_back(knots.front());
    return knots;
}

}  // namespace

bool has_hanging_span(std::span<const Knot> knots, const CurveOptions& options) {
    return std::ranges::any_of(legs_of(knots, options), [&](const Knot& leg) { return hangs(*leg.leaving, options); });
}

Result<> check_hanging_length(std::span<const Knot> knots, const CurveOptions& options) {
    if (!options.kind().hangs || !options.hang.length) return {};
    const LengthBudget budget(legs_of(knots, options));
    const double shortest = (budget.own_length + budget.other_chords) * (1 - 1e-12);
    if (*options.hang.length >= shortest) return {};
    const QuotedLength asked{fmt::format("{:.6g} m", *options.hang.length), *options.hang.length};
    const QuotedLength least{fmt::format("{:.6g} m", rounded_up(shortest, 6)), shortest, 6, true};
    return fail(Error{fmt::format("a length of {} does not reach between the anchors; the shortest that does is {}",
                                  asked.text, least.text),
                      {asked, least}});
}

void hang_spans(std::span<const Knot> knots, const CurveOptions& options, double reach, Centreline& centreline) {
    const double slack = common_slack(legs_of(knots, options), options.hang);
    const std::vector<Knot> opened = options.closed ? opened_at_anchor(knots, options) : std::vector<Knot>();
    if (options.closed) knots = opened;
    const std::size_t last = knots.size() - 1;
    for (std::size_t start = 0; start < last;) {
        std::size_t end = start;
        while (end < last && !hangs(*knots[end].leaving, options)) ++end;
        if (end > start) {
            CurveOptions run = options;
            run.closed = false;
            if (start > 0) run.start_direction.reset();
            if (end < last || options.closed) run.end_direction.reset();
            append_run(knots.subspan(start, end - start + 1), run, reach, centreline);
        }
        if (end < last) {
            const Knot& from = knots[end];
            const Knot& to = knots[end + 1];
            append_hanging(from, to, from.leaving->slack.value_or(slack), ground_under(from, to, options.hang, reach),
                           centreline);
        }
        start = end + 1;
    }
    std::ranges::sort(centreline.bends, {}, &Bend::node);
}

double length_for_sag(const Vec3& from, const Vec3& to, double sag) {
    const double chord = glm::distance(from, to);
    return solve_rising([&](double length) { return hanging_shape(from, to, length).sag; }, sag, chord,
                        chord + 2 * std::max(sag, 0.0));
}

}  // namespace tubewright
