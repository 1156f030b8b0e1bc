// Rounding moves a fillet's ends and turns its handles, so no arc between those ends is tangent to both neighbours.
// The arcs of a fillet therefore take their directions from the spans beside them, and their ends slide along any of
// those that is straight. The arcs replace the cubics only if every one of them stays near its cubic.

#include "core/io/import/drawings/cubic_arcs.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace tubewright {
namespace {

/// The usual cubic for a quarter circle strays by a third of this fraction of its length.
constexpr double precise_share = 5e-4;
/// Numbers that are written to 0.1 mm move a curve by up to this many metres.
constexpr double rounding_reach = 1e-4;
/// A small curve must still look like its arc, so it may stray by no more than this fraction of its length.
constexpr double rounded_share = 5e-3;
/// Spans that meet at under this angle may have been tangent before they were rounded.
constexpr double rounded_kink = to_radians(2);
constexpr double no_kink = to_radians(0.02);
/// A whole circle takes four cubics. A longer run is a free curve, any short piece of which is near an arc.
constexpr std::size_t most_fillet_cubics = 4;

double rounded_tolerance(const Arc& arc) {
    return std::clamp(rounding_reach, precise_share * arc.length(), rounded_share * arc.length());
}

bool follows_cubic(const Arc& arc, const Cubic& cubic, double tolerance) {
    return std::ranges::all_of(std::array{0.2, 0.35, 0.5, 0.65, 0.8},
                               [&](double t) { return distance_to(cubic, t, arc.point(t)) <= tolerance; });
}

/// Returns the arc between two points, if it has both directions to within `most_kink`.
std::optional<Arc> arc_with_ends(const Vec3& start, const Vec3& leaving, const Vec3& end, const Vec3& arriving,
                                 double most_kink) {
    const Vec3 chord = end - start;
    const double half_turn = (angle_between(leaving, chord) + angle_between(arriving, chord)) / 2;
    const Vec3 outward = unit_or(square_to(leaving - arriving, unit_or(chord, x_axis)), Vec3(0));
    const Vec3 middle = start + (chord + outward * (glm::length(chord) * std::tan(half_turn / 2))) / 2.0;
    const std::optional<Arc> arc = arc_through(start, middle, end);
    const bool fits = arc && angle_between(arc->tangent(0), leaving) <= most_kink &&
                      angle_between(arc->tangent(1), arriving) <= most_kink;
    return fits ? arc : std::nullopt;
}

std::optional<Arc> arc_with_ends_of(const Cubic& cubic) {
    return arc_with_ends(cubic.points.front(), cubic.tangent(0), cubic.points.back(), cubic.tangent(1),
                         to_radians(0.1));
}

/// What the neighbouring span asks of one end of an arc.
struct FilletEnd {
    Vec3 point;
    std::optional<Vec3> direction;  ///< unset at a corner, at a free curve and at the end of the stroke
    double room = 0;                ///< how far the point may slide
};

/// `end` is 0 for the span before the cubic, and 1 for the span after it.
FilletEnd fillet_end(const std::vector<Node>& nodes, const WrittenCubic& written, std::size_t end) {
    const std::size_t node = written.span + end;
    const std::size_t spans = nodes.size() - 1;
    FilletEnd found{nodes[node].position};
    if ((node == 0 || node == spans) && nodes.front().position != nodes.back().position) return found;
    const std::size_t beside = (node + spans + end - 1) % spans;
    const SpanShape shape = span_between(nodes[beside], nodes[beside + 1]);
    if (std::holds_alternative<Cubic>(shape)) return found;
    const Vec3 chord = nodes[beside + 1].position - nodes[beside].position;
    const auto* arc = std::get_if<Arc>(&shape);
    const Vec3 direction = arc ? arc->tangent(static_cast<double>(1 - end)) : unit_or(chord, x_axis);
    if (angle_between(direction, written.cubic.tangent(static_cast<double>(end))) > rounded_kink) return found;
    return {found.point, direction, arc ? 0 : glm::length(chord) / 2};
}

std::optional<Arc> fillet_between(FilletEnd from, FilletEnd to, const Cubic& cubic) {
    if (!from.direction && !to.direction) return arc_with_ends_of(cubic);
    const Vec3 chord = to.point - from.point;
    // An arc meets its chord at the same angle at both ends.
    const auto other_end = [along = unit_or(chord, x_axis)](const Vec3& it) { return -glm::reflect(it, along); };
    const Vec3 leaving = from.direction ? *from.direction : other_end(*to.direction);
    const Vec3 arriving = to.direction ? *to.direction : other_end(leaving);
    if (angle_between(leaving, cubic.tangent(0)) > rounded_kink ||
        angle_between(arriving, cubic.tangent(1)) > rounded_kink)
        return std::nullopt;
    // The ends must be equally far from the corner where their tangents cross, and the start is this much further.
    const double excess = glm::dot(chord, leaving - arriving) / std::max(1 - glm::dot(leaving, arriving), 1e-9);
    if (from.direction && to.direction && from.room + to.room > 0) {
        const double slide = from.room > 0 && to.room > 0 ? excess / 2 : excess;
        for (FilletEnd* end : {&from, &to}) {
            if (end->room == 0) continue;
            if (std::abs(slide) > std::min(end->room, glm::length(chord) / 20)) return std::nullopt;
            end->point += (end == &from ? leaving : arriving) * slide;
        }
    }
    return arc_with_ends(from.point, leaving, to.point, arriving, no_kink);
}

/// Whether the spans are arcs already, with no kink that rounding may have left.
bool is_fitted(const std::vector<Node>& nodes, std::span<const WrittenCubic> run) {
    return std::ranges::all_of(run, [&](const WrittenCubic& written) {
        const SpanShape shape = span_between(nodes[written.span], nodes[written.span + 1]);
        const auto* arc = std::get_if<Arc>(&shape);
        return arc && std::ranges::all_of(std::array{0U, 1U}, [&](unsigned end) {
                   const std::optional<Vec3> wanted = fillet_end(nodes, written, end).direction;
                   return !wanted || angle_between(*wanted, arc->tangent(end)) <= no_kink;
               });
    });
}

void fit_fillet(std::vector<Node>& nodes, std::span<const WrittenCubic> run) {
    if (run.size() > most_fillet_cubics || is_fitted(nodes, run)) return;
    const FilletEnd first = fillet_end(nodes, run.front(), 0);
    const FilletEnd last = fillet_end(nodes, run.back(), 1);
    std::vector<Arc> arcs;
    for (const auto& [span, cubic] : run) {
        FilletEnd from = arcs.empty() ? first : FilletEnd{nodes[span].position, arcs.back().tangent(1)};
        if (from.direction && angle_between(*from.direction, cubic.tangent(0)) > rounded_kink) from.direction.reset();
        const std::optional<Arc> arc =
            fillet_between(from, span == run.back().span ? last : FilletEnd{nodes[span + 1].position}, cubic);
        if (!arc || !follows_cubic(*arc, cubic, rounded_tolerance(*arc))) return;
        arcs.push_back(*arc);
    }
    const bool is_loop = nodes.front().position == nodes.back().position;
    const auto slide_to = [&](std::size_t node, const Vec3& point) {
        nodes[node].position = point;
        if (is_loop && (node == 0 || node == nodes.size() - 1)) nodes.front().position = nodes.back().position = point;
    };
    if (first.room > 0) slide_to(run.front().span, arcs.front().point(0));
    if (last.room > 0) slide_to(run.back().span + 1, arcs.back().point(1));
    for (const auto& [written, arc] : std::views::zip(run, arcs)) {
        Node& node = nodes[written.span];
        node.set_settings({.arc_through = arc.point(0.5) - node.position});
    }
}

}  // namespace

double distance_to(const Cubic& cubic, double t, const Vec3& point) {
    for (int step = 0; step < 3; ++step) {
        const Vec3 velocity = cubic.velocity(t);
        if (length_squared(velocity) > 0)
            t = std::clamp(t + glm::dot(point - cubic.point(t), velocity) / length_squared(velocity), 0.0, 1.0);
    }
    return glm::distance(point, cubic.point(t));
}

std::optional<Arc> arc_drawn_as(const Cubic& cubic) {
    const std::optional<Arc> arc = arc_with_ends_of(cubic);
    return arc && follows_cubic(*arc, cubic, precise_share * arc->length()) ? arc : std::nullopt;
}

void fit_fillets(std::vector<Node>& nodes, std::span<const WrittenCubic> cubics) {
    const auto touch = [](const WrittenCubic& a, const WrittenCubic& b) { return b.span == a.span + 1; };
    for (const auto run : cubics | std::views::chunk_by(touch)) fit_fillet(nodes, run);
}

}  // namespace tubewright
