#pragma once

#include <filesystem>

#include "core/scenery/model.hpp"

namespace tubewright {

inline constexpr std::array<std::string_view, 5> model_extensions{".obj", ".glb", ".gltf", ".stl", ".fbx"};

/// Returns a link to the file with its format's usual unit and up axis. An FBX states its own, and is read as if it
/// were in centimetres with Y up.
[[nodiscard]] Reference reference_to(const std::filesystem::path& file);

/// Reads the linked file and places it in the world, even if the link is hidden. Errors name the file.
[[nodiscard]] Result<ModelPtr> load_model(const Reference& reference, const Progress& progress = {});

}  // namespace tubewright
