#pragma once

#include <cstdint>
#include <span>

#include "core/document/path.hpp"
#include "core/mesh/mesh.hpp"

namespace tubewright {

using ObjectId = std::uint32_t;

/// One mesh of an object. It is copied to the GPU unless the object already has it at that revision.
struct ObjectPart {
    const Mesh& mesh;
    std::uint64_t revision;
    const Material& material;
    std::span<const Instance> instances;  ///< if there are any, the mesh stands at these and nowhere else
};

}  // namespace tubewright
