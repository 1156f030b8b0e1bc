#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tubewright {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Changes ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

/// The trimmed pieces between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// A user's text with its control characters as spaces, so that it stays on one line of a message or a file.
[[nodiscard]] std::string one_line(std::string_view text);

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace tubewright
