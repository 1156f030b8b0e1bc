#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace tubewright {

/// This limits any file that is read whole.
inline constexpr std::size_t largest_input_bytes = std::size_t{1} << 30;

/// Returns the error with the file's name before it.
[[nodiscard]] Error in_file(const std::filesystem::path& file, const Error& error);

/// Returns the extension in lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& file);

/// Returns where a chain of symbolic links ends, whether or not a file is there.
[[nodiscard]] std::filesystem::path link_target(std::filesystem::path file);

/// Returns the absolute name of what a write to the file would change, with every symbolic link followed. The file
/// need not exist.
[[nodiscard]] std::filesystem::path real_name(const std::filesystem::path& file);

/// Whether the two names lead to one file, through any kind of link. The file need not exist.
[[nodiscard]] bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Returns the file's bytes. The error does not name the file.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& file);

/// Returns valid UTF-8 with no byte-order mark. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string decode_text(std::string_view bytes);
/// Whether `decode_text` had to replace any bytes. Two such names may have become the same.
[[nodiscard]] inline bool has_lost_letters(std::string_view text) {
    return text.contains("\ufffd");
}

/// Returns the decoded file. One that holds a zero byte is refused, and the error does not name it.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& file);

/// Returns a size such as "1.2 MB".
[[nodiscard]] std::string format_bytes(std::uintmax_t bytes);

}  // namespace tubewright
