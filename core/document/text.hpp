#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace tubewright {

/// The text without the spaces, tabs and line endings round it.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The text with its ASCII letters in lower case. Other letters are left alone.
[[nodiscard]] std::string lower_case(std::string_view text);

[[nodiscard]] bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

/// The text with every `from`, which must not be empty, changed to `to`.
[[nodiscard]] std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The trimmed pieces between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// A user's text with its control characters as spaces, so that it stays on one line of a message or a file.
[[nodiscard]] std::string one_line(std::string_view text);

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace tubewright
