#pragma once

#include <span>

#include "core/io/import/models/model_file.hpp"

namespace tubewright {

/// Adds triangles that cover a face to the mesh, wound as the face is. The face may be concave, and may reach a hole
/// by an edge that it runs along twice. One that crosses itself has no inside, and is covered by a fan.
[[nodiscard]] Result<> add_face_triangles(std::span<const Vec3> positions, std::span<const std::uint32_t> corners,
                                          ModelFile::Mesh& mesh);

}  // namespace tubewright
