#pragma once

#include <glm/mat3x3.hpp>

#include "core/base/vec.hpp"

namespace tubewright {

/// Returns the axes of the plane with a unit normal, by DXF's "arbitrary axis algorithm".
[[nodiscard]] inline glm::dmat3 dxf_axes(const Vec3& normal) {
    const bool near_z = std::abs(normal.x) < 1.0 / 64 && std::abs(normal.y) < 1.0 / 64;
    const Vec3 across = glm::normalize(glm::cross(near_z ? y_axis : z_axis, normal));
    return {across, glm::cross(normal, across), normal};
}

}  // namespace tubewright
