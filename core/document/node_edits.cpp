#include "core/document/node_edits.hpp"

#include "core/document/bundle.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

using Role = ControlPoint::Role;

/// In the order of `ControlPoint::Role`.
constexpr std::array control_fields{&NodeSettings::control, &NodeSettings::second_control, &NodeSettings::handle_in,
                                    &NodeSettings::handle_out};

/// The other control point of the same cubic, or the other handle of the same node.
const ControlPoint* partner_of(const Centreline& centreline, const ControlPoint& control) {
    const auto role = static_cast<Role>(static_cast<unsigned>(control.role) ^ 1U);
    const auto found = std::ranges::find_if(centreline.controls, [&](const ControlPoint& other) {
        return other.node == control.node && other.role == role;
    });
    return found == centreline.controls.end() ? nullptr : &*found;
}

}  // namespace

std::optional<NodeIndex> index_of(const Path& path, NodeId id) {
    const auto found = std::ranges::find(path.nodes, id, &Node::id);
    if (found == path.nodes.end()) return std::nullopt;
    return static_cast<NodeIndex>(found - path.nodes.begin());
}

std::size_t leg_count(const Path& path) {
    return path.nodes.size() < 2 ? 0 : path.nodes.size() - (path.style.tube.curve.closed ? 0 : 1);
}

Box node_bounds(const Path& path) {
    Box box;
    for (const Node& node : path.nodes) box.add(node.position);
    return box;
}

Centreline centreline_of(const Path& path) {
    const TubeOptions tube = line_options(path.style);
    const Result<Section> section = make_section(tube.section);
    Buffer<Knot> knots;
    merge_nodes(path.nodes, tube.curve.closed, section ? section->radius : tube.section.radius, knots);
    Centreline centreline;
    trace_centreline(knots, tube.curve, section ? section->reach : 1, centreline);
    return centreline;
}

void set_bend_radius(Node& node, double radius) {
    change_settings(node, [radius](NodeSettings& own) {
        own.bend_radius = radius;
        own.setback.reset();
    });
}

NodeId insert_nodes(Path& path, NodeIndex index, std::span<const Node> nodes) {
    const NodeId first = path.nodes.empty() ? 1 : std::ranges::max_element(path.nodes, {}, &Node::id)->id + 1;
    path.nodes.insert(path.nodes.begin() + index, nodes.begin(), nodes.end());
    for (NodeId i = 0; i < nodes.size(); ++i) path.nodes[index + i].id = first + i;
    return first;
}

NodeId divide_leg(Path& path, NodeIndex leg, const Vec3& position) {
    Node& from = path.nodes[leg];
    const Node& to = path.nodes[(leg + 1) % path.nodes.size()];
    const double near = glm::distance(from.position, position);
    const double fraction = near > 0 ? near / (near + glm::distance(position, to.position)) : 0;
    const std::optional<double> start =
        from.settings().radius_after ? from.settings().radius_after : from.settings().radius;
    NodeSettings settings{.roll = std::lerp(from.settings().roll, to.settings().roll, fraction),
                          .slack = from.settings().slack};
    if (start || to.settings().radius) {
        const double usual = nominal_radius(path.style.tube.section);
        settings.radius = std::lerp(start.value_or(usual), to.settings().radius.value_or(usual), fraction);
    }
    if (!is_drawn(path)) change_settings(from, clear_span);
    Node node = cut_span(from, to, position);
    copy_span(node.settings(), settings);
    node.set_settings(settings);
    return insert_nodes(path, leg + 1, {&node, 1});
}

void remove_nodes(Path& path, const NodeFilter& chosen) {
    std::erase_if(path.nodes, chosen);
    if (path.nodes.size() < 3) path.style.tube.curve.closed = false;
    if (is_drawn(path) && !path.nodes.empty() && !path.style.tube.curve.closed)
        change_settings(path.nodes.back(), clear_span);
}

void move_nodes(Path& path, const NodeFilter& chosen, const Motion& motion) {
    const bool turns = motion.turn != glm::dmat3(1);
    const auto turn = [&](std::optional<Vec3>& vector) {
        if (vector) vector = motion.turn * *vector;
    };
    const std::vector<Node> before = is_drawn(path) ? path.nodes : std::vector<Node>();
    for (Node& node : path.nodes) {
        if (!chosen(node)) continue;
        if (turns) node.position = motion.pivot + motion.turn * (node.position - motion.pivot);
        node.position += motion.shift;
        if (!turns) continue;
        if (&node == &path.nodes.front()) turn(path.style.tube.curve.start_direction);
        if (&node == &path.nodes.back()) turn(path.style.tube.curve.end_direction);
        change_settings(node, [&](NodeSettings& settings) {
            for (const auto field : control_fields) turn(settings.*field);
            turn(settings.arc_through);
        });
    }
    carry_spans(path, before, chosen);
}

void mirror_path(Path& path, int axis, const Vec3& pivot) {
    Motion motion{.pivot = pivot};
    motion.turn[axis][axis] = -1;
    move_nodes(path, every_node, motion);
    TubeOptions& tube = path.style.tube;
    tube.roll = 0 - tube.roll;
    tube.twist = 0 - tube.twist;
    RopeOptions& rope = path.style.rope;
    if (rope.construction != Construction::none) rope.hand = rope.hand == Hand::right ? Hand::left : Hand::right;
    // Sections start level, so an upright mirror swaps their left and right, and a level one their top and bottom.
    for (Vec2& corner : tube.section.outline) corner[axis == 2 ? 1 : 0] *= -1;
    for (Node& node : path.nodes) change_settings(node, [](NodeSettings& own) { own.roll = 0 - own.roll; });
    for (Valve& valve : path.valves) valve.roll = 0 - valve.roll;
}

void set_leg_length(Path& path, NodeIndex leg, double length) {
    const bool closing = leg + 1 == path.nodes.size();
    const Vec3 along = path.nodes[closing ? 0 : leg + 1].position - path.nodes[leg].position;
    const Vec3 shift = unit_or(along, x_axis) * length - along;
    const std::vector<Node> before = is_drawn(path) ? path.nodes : std::vector<Node>();
    if (closing) path.nodes[leg].position -= shift;
    for (Node& node : std::span(path.nodes).subspan(leg + 1)) node.position += shift;
    carry_spans(path, before);
}

void hold_control(Path& path, const Centreline& centreline, const ControlPoint& control) {
    Node& node = path.nodes[control.node];
    const Vec3 offset = control.position - node.position;
    const ControlPoint* partner = partner_of(centreline, control);
    const bool is_handle = control.role == Role::handle_in || control.role == Role::handle_out;
    change_settings(node, [&](NodeSettings& settings) {
        settings.*control_field(control.role) = offset;
        if (!partner) return;
        const Vec3 other = partner->position - node.position;
        if (!is_handle) {
            settings.*control_field(partner->role) = other;
        } else if (!settings.sharp) {
            settings.*control_field(partner->role) = unit_or(-offset, Vec3(0)) * glm::length(other);
        }
    });
}

std::optional<Vec3> NodeSettings::* control_field(Role role) {
    return control_fields[static_cast<std::size_t>(role)];
}

void release_controls(Path& path, const NodeFilter& chosen) {
    for (Node& node : path.nodes) {
        if (!node.has_settings() || !chosen(node)) continue;
        change_settings(node, [](NodeSettings& settings) {
            for (const auto field : control_fields) (settings.*field).reset();
        });
    }
}

}  // namespace tubewright
