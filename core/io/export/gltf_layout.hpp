#pragma once

#include <glm/vec4.hpp>

#include "core/io/export/material_list.hpp"

namespace tubewright {

/// A vertex in a glTF buffer.
struct GltfVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
    glm::vec4 tangent;
};
static_assert(sizeof(GltfVertex) == 48);

/// A primitive holds the parts of one shape that have one material.
struct GltfPrimitive {
    Vec3 pivot;
    std::vector<PlacedPart> parts;
};

/// The JSON of a glTF file, and what its buffer holds: each primitive's vertices and then its indices, and last the
/// images.
struct GltfLayout {
    std::vector<std::string> json;  ///< in pieces, which would take as much memory again to join
    std::vector<GltfPrimitive> primitives;
    std::vector<std::string_view> images;  ///< owned by the material list
    std::uint64_t buffer_bytes = 0;
};

/// Lays out a .gltf, whose buffer follows what `buffer_file` already holds, or a GLB if there is no such file.
[[nodiscard]] GltfLayout lay_out_gltf(ExportJob& job, const MaterialList& materials, const AtomicFile* buffer_file);

}  // namespace tubewright
