#pragma once

#include <span>
#include <string_view>

#include "core/document/path.hpp"

namespace tubewright {

/// A material of the library, in glTF's metallic-roughness model. The factors multiply the maps.
struct PresetInfo {
    MaterialPreset preset;
    std::string_view label;  ///< for people, such as "Rubber hose"
    std::string_view stem;   ///< starts the names of its maps in assets/textures
    Colour colour;           ///< what a material's own colour replaces
    float metallic;
    float roughness;
};

/// Lists every preset, in the order in which the editor shows them.
[[nodiscard]] std::span<const PresetInfo> material_presets();
[[nodiscard]] const PresetInfo& preset_info(MaterialPreset preset);

}  // namespace tubewright
