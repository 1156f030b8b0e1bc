#pragma once

#include <cstdint>
#include <span>

#include "core/base/vec.hpp"

namespace tubewright {

/// A reference model, as views of the caller's arrays.
struct SceneryMesh {
    Vec3 origin{};
    std::span<const glm::vec3> positions;  ///< metres from `origin`
    std::span<const std::uint32_t> indices;
    /// This has an entry for each triangle, or is empty. A triangle is cut away when the camera is on the side of it
    /// that this points to; a zero vector is always drawn.
    std::span<const glm::vec3> outward;
};

}  // namespace tubewright
