#pragma once

#include <optional>
#include <unordered_map>

#include "core/document/path.hpp"

namespace tubewright {

/// Where a `Leg` is in its path's list of nodes.
struct FoundLeg {
    NodeIndex index;  ///< of the node that the path leaves as it travels the leg
    bool backward;    ///< the path travels it from `Leg::to` to `Leg::from`

    /// Turns a percentage along the `Leg` into a fraction in the direction of travel.
    [[nodiscard]] double fraction(double along) const { return backward ? 1 - along / 100 : along / 100; }
};

/// Finds the nodes and legs of a path by their ids, each in constant time. The path must outlive it, unchanged.
class NodeFinder {
public:
    explicit NodeFinder(const Path& path) : path_(path) {}

    [[nodiscard]] std::optional<NodeIndex> node(NodeId id) const;
    /// Returns nothing unless both nodes exist and are neighbours.
    [[nodiscard]] std::optional<FoundLeg> leg(const Leg& leg) const;

private:
    const Path& path_;
    mutable std::unordered_map<NodeId, NodeIndex> indices_;  ///< filled only if the nodes are not numbered in order
};

/// Names the leg that leaves a node.
[[nodiscard]] inline Leg leg_from(const Path& path, NodeIndex node) {
    return {path.nodes[node].id, path.nodes[(node + 1) % path.nodes.size()].id};
}

}  // namespace tubewright
