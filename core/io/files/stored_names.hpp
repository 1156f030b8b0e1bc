#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// The names of files, as projects and settings store them.
namespace tubewright {

/// Returns the name with every byte escaped as in a URI, except ASCII letters, digits, "-", "_", "." and "/".
[[nodiscard]] std::string percent_encoded(std::string_view name);
/// Undoes such escapes. A "%" that starts none stays as it is.
[[nodiscard]] std::string percent_decoded(std::string_view encoded);

/// A file's name is any bytes, and JSON holds only UTF-8. This returns a name that is UTF-8 as it is, and any other as
/// "percent-encoded:" and its escaped bytes.
[[nodiscard]] std::string name_to_text(const std::filesystem::path& file);
/// Undoes `name_to_text`.
[[nodiscard]] std::filesystem::path name_from_text(std::string_view text);

/// Returns the link by which a project in the folder finds the file, whichever name the folder is later reached by.
/// It climbs out of the folder as little as it can, and within that keeps the symbolic links in the file's name.
[[nodiscard]] std::filesystem::path relative_link(const std::filesystem::path& file,
                                                  const std::filesystem::path& folder);
/// Returns the absolute name of the file that a project in the folder means by the link.
[[nodiscard]] std::filesystem::path follow_link(const std::filesystem::path& link, const std::filesystem::path& folder);

}  // namespace tubewright
