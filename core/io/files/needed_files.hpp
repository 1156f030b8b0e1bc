#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace tubewright {

/// Lists the other files that a model refers to, whether or not they exist: a glTF's buffers and images, an OBJ's
/// material libraries and their maps, and an FBX's textures. It decodes no geometry. The list is empty for any other
/// kind of file, and for one that cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> files_needed_by(const std::filesystem::path& model);

/// Returns the file that a glTF means by a URI, which is relative to the glTF and may hold escapes such as "%20".
[[nodiscard]] std::filesystem::path file_at_uri(const std::filesystem::path& gltf, std::string_view uri);

}  // namespace tubewright
