#pragma once

#include "core/document/path.hpp"
#include "core/mesh/mesh.hpp"

/// The materials of ropes, whether they have real strands or are textured tubes.
namespace tubewright {

/// What a construction is usually made of.
[[nodiscard]] MaterialPreset usual_material(Construction construction);

/// A material that pictures a whole rope gives way, on real strands, to that of one strand.
[[nodiscard]] Material strand_material(Material material);

/// Stretches and mirrors the UVs of a plain tube, so that a material which pictures a rope shows the construction's
/// strands at its lay and hand. A tile length or a rotation that the user has set is left alone.
void picture_lay(const Style& style, double length, Mesh& mesh);

}  // namespace tubewright
