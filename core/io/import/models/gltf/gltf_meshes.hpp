#pragma once

#include <span>

#include "core/io/import/models/gltf/gltf_accessors.hpp"
#include "core/io/import/models/model_file.hpp"

namespace tubewright {

/// Adds the triangles of all a mesh's primitives to the file as one new mesh, with its morph targets at these
/// weights. Points and lines have no surface, and are left out.
void add_gltf_mesh(const tinygltf::Mesh& mesh, std::span<const double> weights, GltfAccessors& accessors,
                   const tinygltf::Model& model, ModelFile& file);

}  // namespace tubewright
