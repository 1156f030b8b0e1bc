#pragma once

#include <vector>

#include "core/mesh/mesh.hpp"

namespace tubewright {

/// A mesh's vertices, with those that were split for a seam or a crease made one again.
struct Weld {
    std::vector<std::uint32_t> points;    ///< a vertex at each distinct position
    std::vector<std::uint32_t> point_of;  ///< for each vertex
};

[[nodiscard]] Weld weld(const Mesh& mesh);

}  // namespace tubewright
