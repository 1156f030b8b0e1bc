#include "core/document/path_edits.hpp"

#include "core/curve/hang.hpp"
#include "core/document/attachments.hpp"
#include "core/document/bundle.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/document/kept_roll.hpp"
#include "core/document/node_finder.hpp"

namespace tubewright {
namespace {

/// Holds all of a Bezier chain's control points, since each depends on all before it, but only the handles of a
/// spline's listed nodes.
void hold_shape(Path& path, std::span<const NodeIndex> spline_nodes) {
    const ControlScope scope = path.style.tube.curve.kind().controls;
    if (scope == ControlScope::none) return;
    for (const ControlPoint& control : centreline_of(path).controls) {
        if (scope == ControlScope::neighbours && !std::ranges::binary_search(spline_nodes, control.node)) continue;
        Node& node = path.nodes[control.node];
        change_settings(
            node, [&](NodeSettings& own) { own.*control_field(control.role) = control.position - node.position; });
    }
}

/// A total length would mean something else on a longer or shorter path, so it becomes the slack that it gave.
void hold_slack(Path& path) {
    HangOptions& hang = path.style.tube.curve.hang;
    if (!hang.length) return;
    for (const HangingSpan& span : centreline_of(path).hangs) {
        if (!path.nodes[span.node].settings().slack) hang.slack = std::min(slack_of(span), HangOptions::most_slack);
    }
    hang.length.reset();
}

/// Keeps a path's spans hanging as they do, for when it takes on another path's options.
void hold_hanging(Path& path, const CurveOptions& next) {
    const CurveOptions& curve = path.style.tube.curve;
    if (!curve.kind().hangs || (next.smoothing == curve.smoothing && next.hang.slack == curve.hang.slack)) return;
    for (Node& node : std::span(path.nodes).first(leg_count(path))) {
        change_settings(node, [&](NodeSettings& own) {
            own.slack = own.slack.value_or(curve.hang.slack.value_or(HangOptions::usual_slack));
        });
    }
}

/// The node's settings for travel the other way. `before` is the node that used to lead to it.
NodeSettings turned_round(const Node& node, const Node* before) {
    NodeSettings own = node.settings();
    std::swap(own.handle_in, own.handle_out);
    own.roll = 0 - own.roll;
    own.slack = before ? before->settings().slack : std::nullopt;
    before ? set_span_back_to(*before, node, own) : clear_span(own);
    return own;
}

std::optional<Vec3> opposite(const std::optional<Vec3>& direction) {
    return direction ? std::optional(Vec3(0) - *direction) : std::nullopt;
}

Path part_of(const Path& path, std::size_t first, std::size_t last) {
    Path part{path.id, path.name, path.style, {}, path.hidden, path.locked};
    for (std::size_t i = first; i <= last; ++i) part.nodes.push_back(path.nodes[i % path.nodes.size()]);
    if (last - first == path.nodes.size()) {
        const Node repeat = part.nodes.back();
        part.nodes.pop_back();
        insert_nodes(part, static_cast<NodeIndex>(part.nodes.size()), {&repeat, 1});
    }
    CurveOptions& curve = part.style.tube.curve;
    if (curve.closed || first > 0) {
        curve.start_direction.reset();
        part.style.fittings.start = EndStyle::none;
    }
    if (curve.closed || last + 1 < path.nodes.size()) {
        curve.end_direction.reset();
        part.style.fittings.end = EndStyle::none;
    }
    curve.closed = false;
    change_settings(part.nodes.back(), [](NodeSettings& own) {
        clear_span(own);
        own.handle_out.reset();
        own.slack.reset();
    });
    change_settings(part.nodes.front(), [](NodeSettings& own) { own.handle_in.reset(); });

    const NodeFinder in_part(part);
    std::ranges::copy_if(path.attachments, std::back_inserter(part.attachments),
                         [&](const Attachment& attachment) { return in_part.node(attachment.node).has_value(); });
    const NodeFinder in_whole(path);
    for (Valve valve : path.valves) {
        const std::optional<FoundLeg> leg = in_whole.leg(valve.leg);
        const std::size_t index = leg ? (leg->index + path.nodes.size() - first) % path.nodes.size() : last;
        if (!leg || index >= last - first) continue;
        valve.leg = leg_from(part, static_cast<NodeIndex>(index));
        if (leg->backward) std::swap(valve.leg.from, valve.leg.to);
        part.valves.push_back(valve);
    }
    return part;
}

/// Keeps a path's size as its nodes' own, for when it takes on another path's style.
void hold_radius(Path& path) {
    const double radius = nominal_radius(path.style.tube.section);
    for (Node& node : path.nodes)
        change_settings(node, [&](NodeSettings& own) { own.radius = own.radius.value_or(radius); });
}

/// The same for the radii of its elbows.
void hold_bends(Path& path, const ElbowOptions& next) {
    const ElbowOptions& elbow = path.style.tube.curve.elbow;
    if (elbow.bend_radius == next.bend_radius && elbow.setback == next.setback) return;
    for (const Bend& bend : centreline_of(path).bends) {
        Node& node = path.nodes[bend.node];
        if (!node.settings().setback) set_bend_radius(node, bend.wanted_radius);
    }
}

/// Adds the second path's nodes under new ids, with its valves and attachments. If the two paths are `touching`, their
/// ends there become one node.
void append_path(Path& first, const Path& second, bool touching, NodeRenaming* renamed) {
    const std::size_t start = first.nodes.size() - (touching ? 1 : 0);
    insert_nodes(first, static_cast<NodeIndex>(first.nodes.size()), std::span(second.nodes).subspan(touching ? 1 : 0));
    NodeRenaming ids;
    for (std::size_t i = 0; i < second.nodes.size(); ++i) ids[second.nodes[i].id] = first.nodes[start + i].id;
    for (Valve valve : second.valves) {
        valve.leg = {ids[valve.leg.from], ids[valve.leg.to]};
        first.valves.push_back(valve);
    }
    const NodeId shared = first.nodes[start].id;
    for (const Attachment& attachment : second.attachments) {
        const NodeId node = ids[attachment.node];
        if (node != shared || !attachment_of(first, shared)) first.attachments.push_back({node, attachment.host});
    }
    if (renamed) *renamed = std::move(ids);
}

}  // namespace

Path reversed(Path path) {
    hold_shape(path, {});
    const Path old = path;
    TubeOptions& tube = path.style.tube;
    const std::size_t count = old.nodes.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Node& node = old.nodes[i];
        NodeSettings own =
            turned_round(node, i > 0 || tube.curve.closed ? &old.nodes[(i + count - 1) % count] : nullptr);
        if (own.radius_after)
            own.radius_after = std::exchange(own.radius, own.radius_after).value_or(nominal_radius(tube.section));
        path.nodes[i].set_settings(own);
    }
    // A loop keeps its first node, and so its seam.
    std::reverse(path.nodes.begin() + (tube.curve.closed && count > 0 ? 1 : 0), path.nodes.end());
    tube.curve.start_direction = opposite(old.style.tube.curve.end_direction);
    tube.curve.end_direction = opposite(old.style.tube.curve.start_direction);
    for (Vec2& corner : tube.section.outline) corner.x = 0 - corner.x;
    mirror_members(path.style.bundle);
    std::swap(path.style.fittings.start, path.style.fittings.end);
    RollKeeper(old).keep_on_reversed(path);
    return path;
}

std::vector<Path> split_path(const Path& path, std::span<const NodeIndex> cuts) {
    const std::size_t count = path.nodes.size();
    const bool closed = path.style.tube.curve.closed;
    std::vector<std::size_t> ends;
    std::ranges::copy_if(cuts, std::back_inserter(ends),
                         [&](NodeIndex cut) { return closed || (cut > 0 && cut + 1 < count); });
    if (ends.empty()) return {path};
    if (!closed) ends.insert(ends.begin(), 0);
    ends.push_back(closed ? ends.front() + count : count - 1);

    Path held = path;
    hold_shape(held, cuts);
    hold_slack(held);
    const RollKeeper roll(path);
    std::vector<Path> parts;
    for (std::size_t i = 1; i < ends.size(); ++i)
        roll.keep_on_part(parts.emplace_back(part_of(held, ends[i - 1], ends[i])), static_cast<NodeIndex>(ends[i - 1]));
    return parts;
}

bool join_as_drawn(const Path& a, const Path& b) {
    const bool alike = is_drawn(a) == is_drawn(b) && a.style.tube.curve.smoothing == b.style.tube.curve.smoothing;
    return !alike && (is_drawn(a) || is_drawn(b));
}

void make_drawn(Path& path) {
    hold_hanging(path, {Smoothing::drawn});
    Path drawn = as_drawn(path);
    drawn.nodes.front().id = path.nodes.front().id;
    drawn.nodes.back().id = path.nodes.back().id;
    path = std::move(drawn);
}

Path joined(Path first, Path second, NodeRenaming* renamed) {
    if (first.nodes.empty() || second.nodes.empty()) return first.nodes.empty() ? second : first;
    const auto gap = [&](int ends) {
        return glm::distance(((ends & 1) != 0 ? first.nodes.front() : first.nodes.back()).position,
                             ((ends & 2) != 0 ? second.nodes.back() : second.nodes.front()).position);
    };
    const int ends = std::ranges::min({0, 2, 1, 3}, {}, gap);
    const bool touching = gap(ends) <= 1e-6 * nominal_radius(first.style.tube.section);
    if ((ends & 1) != 0) first = reversed(first);
    if ((ends & 2) != 0) second = reversed(second);
    hold_shape(first, std::array{static_cast<NodeIndex>(first.nodes.size() - 1)});
    hold_shape(second, std::array{NodeIndex{0}});
    hold_slack(first);
    hold_slack(second);
    if (join_as_drawn(first, second)) {
        make_drawn(first);
        make_drawn(second);
    }
    hold_hanging(second, first.style.tube.curve);
    hold_bends(second, first.style.tube.curve.elbow);
    const double radius = nominal_radius(first.style.tube.section);
    if (nominal_radius(second.style.tube.section) != radius) hold_radius(second);

    if (is_drawn(first)) change_settings(first.nodes.back(), clear_span);
    if (touching) {
        const NodeSettings& next = second.nodes.front().settings();
        change_settings(first.nodes.back(), [&](NodeSettings& own) {
            copy_span(next, own);
            own.handle_out = next.handle_out;
            own.slack = next.slack;
            const double after = next.radius_after.value_or(next.radius.value_or(radius));
            own.radius_after = after == own.radius.value_or(radius) ? std::nullopt : std::optional(after);
        });
    }
    first.style.fittings.end = second.style.fittings.end;
    append_path(first, second, touching, renamed);
    first.style.tube.curve.end_direction = second.style.tube.curve.end_direction;
    return first;
}

}  // namespace tubewright
