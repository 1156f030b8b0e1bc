#pragma once

#include <filesystem>

namespace tubewright {

/// Returns an absolute name for the file with no "." or ".." in it. Symbolic links stay in the name, except that ".."
/// after one leads where the system would take it: to the parent of the folder that the link points to.
[[nodiscard]] std::filesystem::path absolute_name(const std::filesystem::path& file);

}  // namespace tubewright
