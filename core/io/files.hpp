#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace tubewright {

/// Of any file that is read whole.
inline constexpr std::size_t largest_input_bytes = std::size_t{1} << 30;

/// The error with the file's name before it.
[[nodiscard]] Error in_file(const std::filesystem::path& file, const Error& error);

/// The system's words for an `errno`, in the style of an `Error`.
[[nodiscard]] std::string system_message(int code);

/// In lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& file);

/// Where a chain of symbolic links ends, whether or not a file is there.
[[nodiscard]] std::filesystem::path link_target(std::filesystem::path file);

/// The error does not name the file.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& file);

/// Valid UTF-8, from the Unicode encoding that a byte-order mark names, or else from UTF-8.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// Such as "1.2 MB".
[[nodiscard]] std::string format_bytes(std::uintmax_t bytes);

}  // namespace tubewright
