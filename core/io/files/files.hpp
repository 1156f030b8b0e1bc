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

/// By name, or through any link.
[[nodiscard]] bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// The error does not name the file.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& file);

/// Valid UTF-8 with no byte-order mark. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string decode_text(std::string_view bytes);
/// Whether `decode_text` had to replace any. Two such names may have become the same.
[[nodiscard]] inline bool has_lost_letters(std::string_view text) {
    return text.find("\ufffd") != std::string_view::npos;
}

/// The decoded file. One that holds a zero byte is refused, and the error does not name it.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& file);

/// Such as "1.2 MB".
[[nodiscard]] std::string format_bytes(std::uintmax_t bytes);

}  // namespace tubewright
