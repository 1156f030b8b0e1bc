#include "core/document/drawn_edits.hpp"

#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

/// Gives the offset the smallest turn, and the scale, that take the old chord to the new one.
Vec3 carried(const Vec3& offset, const Vec3& old_chord, const Vec3& chord) {
    const Vec3 axis = unit_or(glm::cross(old_chord, chord), unit_or(glm::cross(old_chord, offset), z_axis));
    return rotated(offset, axis, angle_between(old_chord, chord)) * (glm::length(chord) / glm::length(old_chord));
}

}  // namespace

void copy_span(const NodeSettings& from, NodeSettings& to) {
    to.control = from.control;
    to.second_control = from.second_control;
    to.arc_through = from.arc_through;
}

void clear_span(NodeSettings& settings) {
    copy_span({}, settings);
}

void set_span(Node& node, const SpanShape& shape) {
    change_settings(node, [&](NodeSettings& own) {
        clear_span(own);
        if (const auto* arc = std::get_if<Arc>(&shape)) own.arc_through = arc->point(0.5) - node.position;
        if (const auto* cubic = std::get_if<Cubic>(&shape)) {
            own.control = cubic->points[1] - node.position;
            own.second_control = cubic->points[2] - node.position;
        }
    });
}

void set_span_back_to(const Node& before, const Node& node, NodeSettings& settings) {
    const NodeSettings& span = before.settings();
    const Vec3 shift = before.position - node.position;
    clear_span(settings);
    if (span.arc_through) settings.arc_through = *span.arc_through + shift;
    if (!span.control) return;
    settings.control = span.second_control.value_or(*span.control) + shift;
    if (span.second_control) settings.second_control = *span.control + shift;
}

Node cut_span(Node& from, const Node& to, const Vec3& place) {
    const SpanShape shape = span_between(from, to);
    if (std::holds_alternative<Line>(shape)) {
        set_span(from, shape);
        return place;
    }
    const bool halves = place == (from.position + to.position) / 2.0;
    const double t = halves ? 0.5 : std::clamp(nearest_parameter(shape, place), 0.01, 0.99);
    Node node(point_on(shape, t));
    set_span(from, part_of(shape, 0, t));
    set_span(node, part_of(shape, t, 1));
    return node;
}

void carry_spans(Path& path, std::span<const Node> before, const NodeFilter& rigid) {
    if (!is_drawn(path)) return;
    for (std::size_t i = 0; i < leg_count(path); ++i) {
        const std::size_t next = (i + 1) % before.size();
        const Vec3 old_chord = before[next].position - before[i].position;
        const Vec3 chord = path.nodes[next].position - path.nodes[i].position;
        if (!before[i].has_settings() || chord == old_chord || length_squared(old_chord) == 0) continue;
        if (rigid && rigid(before[i]) && rigid(before[next])) continue;
        const NodeSettings& old = before[i].settings();
        change_settings(path.nodes[i], [&](NodeSettings& own) {
            if (old.arc_through) own.arc_through = carried(*old.arc_through, old_chord, chord);
            if (old.second_control) own.second_control = *old.second_control - old_chord + chord;
        });
    }
}

Path as_drawn(const Path& path) {
    const Centreline centreline = centreline_of(path);
    Path drawn = path;
    drawn.style.tube.curve.smoothing = Smoothing::drawn;
    if ((is_drawn(path) && centreline.bends.empty()) || centreline.pieces.empty() || !centreline.hangs.empty())
        return drawn;
    drawn.nodes.clear();
    // New ids, so that nothing takes these nodes for the old ones.
    NodeId id = std::ranges::max(path.nodes, {}, &Node::id).id;
    const double usual = nominal_radius(path.style.tube.section);
    const auto add_node = [&](const Vec3& position, const PieceEnd& in, const PieceEnd& out) -> Node& {
        NodeSettings settings{.roll = to_degrees(out.roll)};
        if (in.radius != usual) settings.radius = in.radius;
        if (out.radius != in.radius) settings.radius_after = out.radius;
        drawn.nodes.emplace_back(position, ++id).set_settings(settings);
        return drawn.nodes.back();
    };
    const Piece& last = centreline.pieces.back();
    PieceEnd arriving = centreline.closed ? last.end : centreline.pieces.front().start;
    for (const Piece& piece : centreline.pieces) {
        set_span(add_node(piece.point(0), std::exchange(arriving, piece.end), piece.start), piece.shape);
    }
    if (!centreline.closed) add_node(path.nodes.back().position, last.end, last.end);
    return drawn;
}

}  // namespace tubewright
