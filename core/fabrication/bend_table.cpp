#include "core/fabrication/bend_table.hpp"

#include <fmt/core.h>

#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

/// Two arcs with less straight than this between them touch.
constexpr double no_straight = 1e-6;
/// Turns that are too slight to be bends may add up to this many degrees along one straight.
constexpr double most_drift = 5 * slightest_bend;

/// An arc, or a corner with no radius, and the straight before it.
struct Turn {
    double straight;
    Arc arc;
    NodeIndex node;
};

struct Turns {
    std::vector<Turn> list;
    double tail = 0;  ///< the straight after the last

    void add(const Arc& arc, NodeIndex node) { list.push_back({std::exchange(tail, 0), arc, node}); }

    /// The table has the radius that was asked for, so an elbow that shrank takes more of both its legs here.
    void add_elbow(const Bend& bend) {
        Arc arc = bend.arc;
        const double lost = (bend.wanted_radius - arc.radius) * std::tan(arc.angle / 2);
        arc.start -= arc.forward * lost;
        arc.radius = bend.wanted_radius;
        tail -= lost;
        add(arc, bend.node);
        tail -= lost;
    }

    void add_corner(const Piece& from, const Piece& to) {
        const Vec3 in = from.tangent(1);
        const Vec3 out = to.tangent(0);
        const double angle = angle_between(in, out);
        if (angle > 1e-7)
            add({to.point(0), in, unit_or(square_to(out, in), level_left_of(in)), 0, angle}, to.start.node);
    }
};

Result<Turns> turns_along(const Centreline& centreline) {
    Turns turns;
    auto elbow = centreline.bends.begin();
    const Piece* before = centreline.closed ? &centreline.pieces.back() : nullptr;
    for (const Piece& piece : centreline.pieces) {
        if (std::holds_alternative<Catenary>(piece.shape)) return fail("it hangs");
        const auto* cubic = std::get_if<Cubic>(&piece.shape);
        if (cubic && !cubic->is_straight()) return fail("it is a free curve, not straights and arcs");
        if (before) turns.add_corner(*before, piece);
        before = &piece;
        const auto* arc = std::get_if<Arc>(&piece.shape);
        if (!arc) {
            turns.tail += piece.length;
        } else if (!piece.is_elbow()) {
            turns.add(*arc, piece.start.node);
        } else if (elbow != centreline.bends.end() && elbow->arc.start == arc->start) {
            // An elbow whose size changes is two pieces, and the second is passed over.
            turns.add_elbow(*elbow++);
        }
    }
    return turns;
}

/// A joint is easiest to make, and furthest from any bend, in the middle of the longest straight.
void open_loop(Turns& turns) {
    turns.list.front().straight += turns.tail;
    std::ranges::rotate(turns.list, std::ranges::max_element(turns.list, {}, &Turn::straight));
    turns.tail = turns.list.front().straight /= 2;
}

double factor_of(RotationSign sign) {
    return sign == RotationSign::right_handed ? 1 : -1;
}

std::string_view how_to_round(const Path& path, NodeIndex node) {
    if (path.nodes[node].settings().sharp) return ", which that node asks for";
    const Smoothing smoothing = path.style.tube.curve.smoothing;
    if (smoothing == Smoothing::elbow) return "";
    return smoothing == Smoothing::drawn ? "; to round it, set a bend radius (--bend-radius)"
                                         : "; to round it, use elbows (--smoothing elbow, with --bend-radius)";
}

/// Makes rows of the turns, joining arcs that continue each other.
Result<> add_rows(const Path& path, const Turns& turns, BendTable& table) {
    Vec3 normal{};
    Vec3 heading = table.stance.forward;
    double straight = 0;
    for (const auto& [before, arc, node] : turns.list) {
        straight += before;
        const double angle = to_degrees(arc.angle);
        if (angle < slightest_bend) {
            if (to_degrees(angle_between(heading, arc.tangent(1))) > most_drift)
                return fail(fmt::format("it curves near node {}, in turns too slight to bend", node));
            straight += arc.length();
            continue;
        }
        if (arc.radius == 0)
            return fail(fmt::format("it has a sharp corner at node {}{}", node, how_to_round(path, node)));
        const Vec3 own_normal = arc.normal();
        if (table.bends.empty()) table.stance.normal = normal = own_normal;
        const double rotation = to_degrees(angle_about(arc.forward, normal, own_normal));
        const bool touches = !table.bends.empty() && straight < no_straight && straight > -1e-9 * arc.radius;
        if (touches && std::abs(rotation) < slightest_bend && is_same_radius(arc.radius, table.bends.back().radius)) {
            table.bends.back().angle += angle;
            table.bends.back().last_node = node;
        } else {
            table.bends.push_back(
                {straight, signed_rotation(rotation * factor_of(table.sign)), angle, arc.radius, node, node});
        }
        normal = own_normal;
        heading = arc.tangent(1);
        straight = 0;
    }
    table.last_straight = straight + turns.tail;
    return {};
}

}  // namespace

double BendTable::length() const {
    double sum = last_straight;
    for (const BendRow& bend : bends) sum += bend.straight + bend.arc_length();
    return sum;
}

bool BendTable::is_flat() const {
    const auto stays_in_plane = [](const BendRow& bend) {
        return std::abs(std::remainder(bend.rotation, 180)) < slightest_bend;
    };
    return bends.empty() || std::all_of(bends.begin() + 1, bends.end(), stays_in_plane);
}

double signed_rotation(double degrees) {
    // Rounding must not turn half a turn into -180, nor no turn into a tiny one.
    const double rotation = std::round(std::remainder(degrees, 360) * 1e9) / 1e9;
    return rotation < -180 + 1e-6 ? 180 : rotation + 0.0;
}

Result<BendTable> bend_table(const Path& path, const Centreline& centreline) {
    if (kind_of(path.style) != PathKind::pipe)
        return fail(kind_of(path.style) == PathKind::rope ? "it is a rope" : "it is a chain");
    if (path.style.bundle.count > 1) return fail("it is a bundle, whose members each bend at another radius");
    if (centreline.pieces.empty()) return fail("it has no length");
    Result<Turns> turns = turns_along(centreline);
    if (!turns) return fail(turns.error());

    BendTable table{.sign = path.style.bender.rotation_sign};
    Stance& stance = table.stance;
    stance.start = centreline.pieces.front().point(0);
    stance.forward = centreline.pieces.front().tangent(0);
    if (centreline.closed && !turns->list.empty()) {
        open_loop(*turns);
        stance.forward = turns->list.front().arc.forward;
        stance.start = turns->list.front().arc.start - stance.forward * turns->tail;
    }
    stance.normal = glm::cross(stance.forward, level_left_of(stance.forward));
    return add_rows(path, *turns, table).transform([&] { return std::move(table); });
}

BentShape shape_of(const BendTable& table) {
    BentShape shape{.start = table.stance.start, .first_direction = table.stance.forward};
    shape.arcs.reserve(table.bends.size());
    auto [point, forward, normal] = table.stance;
    for (const BendRow& bend : table.bends) {
        normal = glm::normalize(
            rotated(square_to(normal, forward), forward, to_radians(bend.rotation) * factor_of(table.sign)));
        const Arc arc{point + forward * bend.straight, forward, glm::cross(normal, forward), bend.radius,
                      to_radians(bend.angle)};
        shape.arcs.push_back(arc);
        point = arc.point(1);
        forward = glm::normalize(arc.tangent(1));
    }
    shape.end = point + forward * table.last_straight;
    shape.last_direction = forward;
    return shape;
}

}  // namespace tubewright
