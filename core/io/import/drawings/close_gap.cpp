#include "core/io/import/drawings/close_gap.hpp"

#include "core/document/drawn_edits.hpp"

namespace tubewright {
namespace {

/// The chord of an arc that is near a half circle hardly changes with its angle, so it cannot take up a gap.
bool is_near_half_circle(const Arc& arc) {
    return std::abs(arc.angle - pi) < pi / 6;
}

/// Gives the node the arc that has the old one's radius and plane, and a new end.
void swing_arc(Node& from, const Arc& arc, const Vec3& end) {
    const Vec3 chord = end - from.position;
    const double sine = std::min(1.0, glm::length(chord) / (2 * arc.radius));
    const double cosine = std::copysign(std::sqrt(1 - sine * sine), pi - arc.angle);
    const Vec3 outward = unit_or(glm::cross(chord, arc.normal()), Vec3(0));
    change_settings(from,
                    [&](NodeSettings& own) { own.arc_through = chord / 2.0 + outward * (arc.radius * (1 - cosine)); });
}

void move_last_node(std::vector<Node>& nodes, Vec3 place) {
    const SpanShape last = span_between(nodes[nodes.size() - 2], nodes.back());
    const double gap = glm::distance(nodes.back().position, place);
    nodes.back().position = place;
    const auto* arc = std::get_if<Arc>(&last);
    if (!arc) return;
    if (!is_near_half_circle(*arc)) return swing_arc(nodes[nodes.size() - 2], *arc, place);
    if (gap <= 1e-6 * arc->radius) return;
    set_span(nodes[nodes.size() - 2], arc->part(0, 0.5));
    swing_arc(*nodes.emplace(nodes.end() - 1, arc->point(0.5)), arc->part(0.5, 1), place);
}

}  // namespace

void close_gap(std::vector<Node>& nodes, Node& next) {
    const Vec3 end = nodes.back().position;
    if (end == next.position) return;
    if (!nodes[nodes.size() - 2].settings().arc_through || next.settings().arc_through)
        return move_last_node(nodes, next.position);
    change_settings(next, [&](NodeSettings& own) {
        if (own.second_control) *own.second_control += next.position - end;
    });
    next.position = end;
}

}  // namespace tubewright
