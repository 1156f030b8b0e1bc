#pragma once

#include <functional>
#include <glm/mat3x3.hpp>
#include <optional>
#include <span>

#include "core/curve/centreline.hpp"
#include "core/document/path.hpp"

/// Edits to the nodes of one path.
namespace tubewright {

using NodeFilter = std::function<bool(const Node&)>;
inline constexpr auto every_node = [](const Node&) { return true; };

[[nodiscard]] std::optional<NodeIndex> index_of(const Path& path, NodeId id);
[[nodiscard]] std::size_t leg_count(const Path& path);
[[nodiscard]] Box node_bounds(const Path& path);
/// The exact curve that the path's mesh follows.
[[nodiscard]] Centreline centreline_of(const Path& path);

template <class Change>
void change_settings(Node& node, const Change& change) {
    NodeSettings settings = node.settings();
    change(settings);
    node.set_settings(settings);
}

/// The radius takes the place of any setback of its own.
void set_bend_radius(Node& node, double radius);

/// Inserts the nodes before an index, under new ids. Returns the id of the first.
NodeId insert_nodes(Path& path, NodeIndex index, std::span<const Node> nodes);
/// Inserts a node into the leg that leaves an index, with the radius and roll that the tube has there.
NodeId divide_leg(Path& path, NodeIndex leg, const Vec3& position);
/// A loop left with fewer than three nodes opens.
void remove_nodes(Path& path, const NodeFilter& chosen);

/// A turn or a reflection about a pivot, and then a shift.
struct Motion {
    Vec3 shift{};
    glm::dmat3 turn{1};
    Vec3 pivot{};
};

/// Moves the nodes, with their handles and any direction pinned at them.
void move_nodes(Path& path, const NodeFilter& chosen, const Motion& motion);
/// Reflects the whole path, section and twist included, in the plane through the pivot that is square to an axis.
void mirror_path(Path& path, int axis, const Vec3& pivot);

/// Sets the distance from a node to the next, moving all the nodes after it as one. The leg that closes a loop has
/// none after it, so its own first node moves.
void set_leg_length(Path& path, NodeIndex leg, double length);

/// Sets a control point or handle where it is. A smooth node's opposite handle turns to stay in line.
void hold_control(Path& path, const Centreline& centreline, const ControlPoint& control);
/// Where a node holds a control point or handle.
[[nodiscard]] std::optional<Vec3> NodeSettings::* control_field(ControlPoint::Role role);
/// Returns the nodes' control points and handles to automatic.
void release_controls(Path& path, const NodeFilter& chosen);

}  // namespace tubewright
