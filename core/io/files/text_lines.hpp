#pragma once

#include <string_view>

#include "core/base/result.hpp"

/// The lines of a text, however they end, and errors that name one.
namespace tubewright {

/// Returns the size of the line ending that `rest` starts with, or 0 at the end of the text.
[[nodiscard]] inline std::size_t line_ending_size(std::string_view rest) {
    // Windows endings written through a second conversion, as by Python's csv module, have two returns.
    if (rest.starts_with("\r\r\n")) return 3;
    if (rest.starts_with("\r\n")) return 2;
    return rest.empty() ? 0 : 1;
}

/// Takes the first line off the text.
[[nodiscard]] std::string_view take_line(std::string_view& text);

/// Returns the message with the line's number before it.
[[nodiscard]] Error on_line(std::size_t line, std::string_view message);
/// Does the same for the line on which `place`, a view into the text, starts.
[[nodiscard]] Error on_line_of(std::string_view text, std::string_view place, std::string_view message);
[[nodiscard]] Error on_line_of(std::string_view text, std::size_t offset, std::string_view message);

[[nodiscard]] inline std::unexpected<Error> fail_on_line(std::size_t line, std::string_view message) {
    return fail(on_line(line, message));
}

}  // namespace tubewright
