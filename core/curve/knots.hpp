#pragma once

#include <span>

#include "core/base/buffer.hpp"
#include "core/curve/node.hpp"

namespace tubewright {

/// A node, or several consecutive ones that coincide, with the leg that leaves it.
struct Knot {
    Vec3 position;
    Vec3 direction;  ///< the leg's direction; zero at the end of an open path
    double chord;    ///< the leg's length
    double radius_in;
    double radius_out;
    double roll;                   ///< radians
    const NodeSettings* arriving;  ///< the first node's settings, which shape the corner
    const NodeSettings* leaving;   ///< the last node's, which shape the next span
    NodeIndex first_node;
    NodeIndex last_node;

    [[nodiscard]] bool sharp() const { return arriving->sharp || leaving->sharp; }
};

/// Merges the nodes that coincide, keeping any step in radius. `radius` is for the nodes that set none.
/// The knots point into the nodes, whose positions must be finite.
void merge_nodes(std::span<const Node> nodes, bool closed, double radius, Buffer<Knot>& knots);

}  // namespace tubewright
