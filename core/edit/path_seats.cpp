// A seat is a fraction of one leg of its host, with a record of where that leg was. Sliding either end along the leg
// leaves the seat where it is, so lengthening a main moves none of its branches. Its position depends only on that
// record and on the leg as it is now, so edits can be made in any order, and taken back.

#include "core/edit/path_seats.hpp"

#include <glm/vector_relational.hpp>
#include "core/curve/hang.hpp"
#include "core/document/node_edits.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

using LegEnds = std::array<Vec3, 2>;

double length_of(const LegEnds& ends) {
    return glm::distance(ends[0], ends[1]);
}

/// The positions of `Leg::from` and `Leg::to`, which must exist.
LegEnds ends_of(const Trace& host, const Leg& leg) {
    return {host.path.nodes[*host.find.node(leg.from)].position, host.path.nodes[*host.find.node(leg.to)].position};
}

/// The seat's percentage of its leg, now that the leg has these ends.
double along_now(const PathSeat& seat, const LegEnds& ends) {
    const double old_length = length_of(seat.leg_was);
    const double length = length_of(ends);
    if (seat.along <= 0 || seat.along >= 100 || ends == seat.leg_was || length == 0 || old_length == 0)
        return seat.along;
    const Vec3 way = (ends[1] - ends[0]) / length;
    const Vec3 start_shift = ends[0] - seat.leg_was[0];
    const Vec3 end_shift = ends[1] - seat.leg_was[1];
    const double old_distance = seat.along / 100 * old_length;
    // The distance can be measured from either end. The two differ only if the leg has swung, and then the end that it
    // swung about is right.
    const double from_start = old_distance - glm::dot(start_shift, way);
    const double from_end = old_distance + (length - old_length) - glm::dot(end_shift, way);
    const double distance =
        std::lerp(from_start, from_end, glm::length(start_shift) / (glm::length(start_shift) + glm::length(end_shift)));
    // A leg that shrinks past the seat pushes it along, a tenth of the leg short of its end.
    const double lowest = std::min(old_distance, length / 10);
    const double highest = length - std::min(old_length - old_distance, length / 10);
    return 100 * std::clamp(distance, lowest, highest) / length;
}

LegFraction place_of(const Trace& host, const PathSeat& seat, const FoundLeg& leg) {
    // What is tied to a hanging span stays at the same point of the rope.
    const bool hanging = hangs(host.path.nodes[leg.index].settings(), host.path.style.tube.curve);
    return {leg.index, leg.fraction(hanging ? seat.along : along_now(seat, ends_of(host, seat.leg)))};
}

Vec3 point_at(const Trace& host, const LegFraction& place) {
    if (host.centreline.pieces.empty()) return host.path.nodes[place.leg].position;
    return point_along(host.centreline, host.distance_at(place)).point;
}

PathSeat seat_on_leg(const Trace& host, LegFraction place) {
    // A seat at a node goes wherever the node does, so rounding must not leave it just beside one.
    if (std::abs(place.fraction - std::round(place.fraction)) < 1e-9) place.fraction = std::round(place.fraction);
    const Leg leg = leg_from(host.path, place.leg);
    return {.leg = leg, .along = 100 * place.fraction, .leg_was = ends_of(host, leg)};
}

PathSeat nearest_seat(const Trace& host, const Vec3& point, Hold hold) {
    const auto seat_on_node = [](const Node& node) {
        return PathSeat{.leg = {node.id, node.id}, .leg_was = {node.position, node.position}};
    };
    const std::optional<CentrelinePoint> nearest = host.search().nearest(point);
    if (!nearest) return seat_on_node(host.path.nodes.front());
    const Piece& piece = host.centreline.piece_at(nearest->distance);
    for (const NodeIndex index : {piece.start.node, piece.end.node}) {
        const Node& node = host.path.nodes[index];
        if (hold == Hold::tie && glm::distance(point, node.position) <= nearest->radius) return seat_on_node(node);
    }
    return seat_on_leg(host, host.place_at(nearest->distance));
}

/// Moves the record of where the leg was along with the leg, so that a bodily move carries the seat.
PathSeat moved_bodily(PathSeat seat, const LegEnds& before, const LegEnds& after) {
    const Vec3 old_way = before[1] - before[0];
    const Vec3 way = after[1] - after[0];
    const Vec3 axis = unit_or(glm::cross(old_way, way), level_left_of(unit_or(old_way, x_axis)));
    for (const std::size_t end : {0U, 1U})
        seat.leg_was[end] = after[end] + rotated(seat.leg_was[end] - before[end], axis, angle_between(old_way, way));
    return seat;
}

double distance_to_node(const Trace& trace, NodeIndex node) {
    return trace.distance_at(node < leg_count(trace.path) ? LegFraction{node, 0} : LegFraction{node - 1, 1});
}

/// The distance from one point of a centreline on to another, over the seam if it is a loop.
double onward(const Trace& trace, double from, double to) {
    return to - from + (trace.centreline.closed && to < from ? trace.centreline.length : 0);
}

}  // namespace

Vec3 with_digits_of(const Vec3& wanted, const Vec3& computed) {
    const Vec3 rounding(1e-12 + 1e-14 * largest_part(wanted));
    return glm::mix(computed, wanted, glm::lessThanEqual(glm::abs(computed - wanted), rounding));
}

PathSeat seat_at(const Trace& host, const Vec3& point, Hold hold) {
    PathSeat seat = nearest_seat(host, point, hold);
    seat.node_was = point;
    seat.offset = point - *position_of(host, seat);
    return seat;
}

double host_radius(const Trace& host, const PathSeat& seat) {
    if (host.centreline.pieces.empty()) return nominal_radius(host.path.style.tube.section);
    const double distance = seat.is_at_node() ? distance_to_node(host, *host.find.node(seat.leg.from))
                                              : host.distance_at(place_of(host, seat, *host.find.leg(seat.leg)));
    return point_along(host.centreline, distance).radius;
}

std::optional<Vec3> position_of(const Trace& host, const PathSeat& seat) {
    std::optional<Vec3> point;
    if (seat.is_at_node()) {
        if (const std::optional<NodeIndex> node = host.find.node(seat.leg.from))
            point = host.path.nodes[*node].position;
    } else if (const std::optional<FoundLeg> leg = host.find.leg(seat.leg)) {
        point = point_at(host, place_of(host, seat, *leg));
    }
    return point ? std::optional(with_digits_of(seat.node_was, *point + seat.offset)) : std::nullopt;
}

std::optional<LegFraction> place_after_edit(const Trace& before, const Trace& after, const LegFraction& place) {
    if (before.centreline.pieces.empty() || after.centreline.pieces.empty()) return std::nullopt;
    const std::size_t count = before.path.nodes.size();
    const auto first_survivor = [&](std::size_t start, bool forward) -> std::optional<std::pair<NodeIndex, NodeIndex>> {
        const std::size_t steps = before.centreline.closed ? count : (forward ? count - start : start + 1);
        for (std::size_t step = 0; step < steps; ++step) {
            const auto old = static_cast<NodeIndex>((forward ? start + step : start + count - step) % count);
            if (const std::optional<NodeIndex> now = after.find.node(before.path.nodes[old].id)) return {{old, *now}};
        }
        return std::nullopt;
    };
    const auto behind = first_survivor(place.leg, false);
    const auto ahead = first_survivor(place.leg + 1, true);
    // A loop that is opened between the two has nothing between them.
    if (!behind || !ahead || behind == ahead || (!after.centreline.closed && ahead->second < behind->second))
        return std::nullopt;

    const double old_start = distance_to_node(before, behind->first);
    const double old_length = onward(before, old_start, distance_to_node(before, ahead->first));
    const double fraction = old_length > 0 ? onward(before, old_start, before.distance_at(place)) / old_length : 0;
    const double start = distance_to_node(after, behind->second);
    const double distance = start + fraction * onward(after, start, distance_to_node(after, ahead->second));
    return after.place_at(after.centreline.closed ? std::fmod(distance, after.centreline.length) : distance);
}

std::optional<PathSeat> seat_after_edit(const Trace& before, const Trace& after, const PathSeat& seat) {
    if (seat.is_at_node()) return after.find.node(seat.leg.from) ? std::optional(seat) : std::nullopt;
    const std::optional<FoundLeg> old_leg = before.find.leg(seat.leg);
    if (after.find.leg(seat.leg)) {
        if (!old_leg) return seat;
        const LegEnds old_ends = ends_of(before, seat.leg);
        const LegEnds ends = ends_of(after, seat.leg);
        const bool same_length = std::abs(length_of(ends) - length_of(old_ends)) <= 1e-9 * length_of(ends);
        const bool bodily = same_length && ends[0] != old_ends[0] && ends[1] != old_ends[1];
        return bodily ? moved_bodily(seat, old_ends, ends) : seat;
    }
    const std::optional<LegFraction> place =
        old_leg ? place_after_edit(before, after, place_of(before, seat, *old_leg)) : std::nullopt;
    if (!place) return std::nullopt;
    PathSeat carried = seat_on_leg(after, *place);
    carried.offset = seat.offset;
    carried.node_was = seat.node_was;
    return carried;
}

}  // namespace tubewright
