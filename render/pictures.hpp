#pragma once

#include "core/document/path.hpp"
#include "render/gl/handle.hpp"

/// The pictures of assets/textures that only the renderer uses.
namespace tubewright {

/// The lighting, as a 3D texture whose third axis is roughness.
[[nodiscard]] gl::Texture load_studio();

/// Swatches are rendered in advance, so that showing all of them decodes none of their maps.
[[nodiscard]] gl::Texture load_swatch(MaterialPreset preset);

}  // namespace tubewright
