#pragma once

#include <vector>

#include "core/curve/node.hpp"

namespace tubewright {

/// Makes a stroke's last node and `next` coincide, where rounded coordinates have left them a little apart. `next`
/// starts the stroke that follows, or is the stroke's own first node. No arc changes its radius: a line or a cubic
/// gives way to an arc, and between two arcs the first is swung to meet the second.
void close_gap(std::vector<Node>& nodes, Node& next);

}  // namespace tubewright
