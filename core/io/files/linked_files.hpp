#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/document/document.hpp"

/// The files that a project links to: no output may replace them, and none leaves in an export unannounced.
namespace tubewright {

/// A file that a project depends on.
struct ProtectedFile {
    std::filesystem::path file;
    std::string role;  ///< completes "it is ...", as in "an image of the project"
};

/// Lists the document's images, its reference models, and the files that those models need.
[[nodiscard]] std::vector<ProtectedFile> protected_files(const Document& document);

/// Returns the one of the files that writing `output` would replace, or null.
[[nodiscard]] const ProtectedFile* find_protected(const std::filesystem::path& output,
                                                  std::span<const ProtectedFile> files);
/// Fails, naming the file, if writing `output` would replace one of the files.
[[nodiscard]] Result<> check_not_protected(const std::filesystem::path& output, std::span<const ProtectedFile> files);
/// Does the same for the files that the document depends on.
[[nodiscard]] Result<> keep_linked_files(const Document& document, const std::filesystem::path& output);

/// Whether the file, once symbolic links are followed, lies in the folder or below it. None lies in an empty name.
[[nodiscard]] bool is_inside(const std::filesystem::path& file, const std::filesystem::path& folder);

/// Returns words such as "1 image from outside the project's folder: /home/a/b.png".
[[nodiscard]] std::string describe_outside_images(const std::set<std::filesystem::path>& images);
/// Returns the warning that opening the project gives, if it links images from outside its folder.
[[nodiscard]] std::optional<std::string> outside_images_warning(const Document& document,
                                                                const std::filesystem::path& folder);

}  // namespace tubewright
