#pragma once

#include <memory>
#include <vector>

#include "core/io/export/export_plan.hpp"

namespace tubewright {

/// A mesh's vertices, with those that were split for a seam or a crease made one point again.
struct Weld {
    std::vector<std::uint32_t>
        point_of;                ///< for each vertex. Points are numbered in the order of their first vertices.
    std::vector<bool> is_first;  ///< for each vertex: no earlier one has its position
    std::uint32_t points = 0;
};

struct WeldedPart {
    PlacedPart placed;
    std::shared_ptr<const Weld> weld;  ///< shared by the instances of a part
    std::size_t first_point;           ///< within the shape
};

[[nodiscard]] std::vector<WeldedPart> weld_parts(const ExportShape& shape);

}  // namespace tubewright
