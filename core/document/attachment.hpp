#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "core/curve/node.hpp"

/// An attachment says what holds a node, its host, and where on the host. The node's position follows from that and
/// from the host as it now is, so it does not depend on the edits that led there. `apply` keeps the two in step.
namespace tubewright {

/// Names a path within its document for as long as the path exists. Never 0.
using PathId = std::uint32_t;
/// Names a reference model within its document in the same way.
using ReferenceId = std::uint32_t;

/// The stretch of a path between two neighbouring nodes, which may be named in either order.
struct Leg {
    NodeId from = 0;
    NodeId to = 0;

    Leg() = default;
    Leg(NodeId first, NodeId second) : from(first), to(second) {}

    bool operator==(const Leg&) const = default;
};

/// A place on a host path.
struct PathSeat {
    Leg leg;           ///< if both its ends are one node, the place is that node and not a point of the centreline
    double along = 0;  ///< percent of the way along the leg, as the leg was when the seat was made
    Vec3 offset{};     ///< from that place to the attached node
    /// Where the leg's nodes were. They show how far each has slid along the leg since, which does not move the seat.
    std::array<Vec3, 2> leg_was{};
    Vec3 node_was{};  ///< a node that comes back to within rounding of this gets these very digits

    [[nodiscard]] bool is_at_node() const { return leg.from == leg.to; }
    bool operator==(const PathSeat&) const = default;
};

enum class Hold {
    branch,  ///< an end of an open path lies on the host's centreline, and gets a tee or a saddle
    tie,     ///< any node is made fast to the host, as a rope's anchor is
};

struct OnPath {
    PathId path = 0;
    Hold hold = Hold::branch;
    std::optional<PathSeat> seat;  ///< if it is unset, `apply` chooses the nearest

    bool operator==(const OnPath&) const = default;
};

/// A place on a named object of a reference model. All but `gap` are in the object's own frame.
struct ModelSeat {
    ReferenceId reference = 0;
    std::string object;
    Vec3 point{};    ///< on the surface
    Vec3 normal{};   ///< of the surface, toward the node
    double gap = 0;  ///< metres from the surface to the node
    std::array<Vec3, 2>
        bounds_were{};  ///< the object's lowest and highest corners, which show how it has been reshaped
    Vec3 node_was{};    ///< in the world, as in `PathSeat`

    bool operator==(const ModelSeat&) const = default;
};

struct OnModel {
    /// If it is unset, `follow_models` chooses a surface that the tube touches at the node, or else drops the
    /// attachment.
    std::optional<ModelSeat> seat;
    double reach = 0;  ///< until there is a seat, a surface within this distance will do as well

    bool operator==(const OnModel&) const = default;
};

using AttachedTo = std::variant<OnPath, OnModel>;

struct Attachment {
    NodeId node = 0;
    AttachedTo host;

    [[nodiscard]] const OnPath* on_path() const { return std::get_if<OnPath>(&host); }
    [[nodiscard]] const OnModel* on_model() const { return std::get_if<OnModel>(&host); }
    /// Whether it is still waiting for `follow_models`, and so holds nothing yet.
    [[nodiscard]] bool is_waiting() const { return on_model() && !on_model()->seat; }
    bool operator==(const Attachment&) const = default;
};

}  // namespace tubewright
