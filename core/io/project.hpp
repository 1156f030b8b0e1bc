#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/progress.hpp"
#include "core/document/document.hpp"

/// The .tube project, which holds a document exactly. docs/project-format.md describes it.
namespace tubewright {

inline constexpr int project_version = 2;
inline constexpr std::string_view project_extension = ".tube";

/// Atomic, and flushed to disk. Errors name the file.
[[nodiscard]] Result<> save_project(const Document& document, const std::filesystem::path& file,
                                    const Progress& progress = {});
[[nodiscard]] Result<Document> load_project(const std::filesystem::path& file, const Progress& progress = {});

/// Returns the folder that the links of a project in this file start from.
[[nodiscard]] std::filesystem::path project_folder(const std::filesystem::path& file);

/// Linked files are relative to `folder`, or absolute if that is empty, as for the clipboard.
/// It fails only for a value that could not be read back, such as a position that is not finite.
[[nodiscard]] Result<std::string> project_to_text(const Document& document, const std::filesystem::path& folder = {},
                                                  const Progress& progress = {});
[[nodiscard]] Result<Document> project_from_text(std::string_view text, const std::filesystem::path& folder = {},
                                                 const Progress& progress = {});

}  // namespace tubewright
