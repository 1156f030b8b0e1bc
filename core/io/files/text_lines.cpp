#include "core/io/files/text_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace tubewright {

std::string_view take_line(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(line_ending_size(text));
    return line;
}

Error on_line(std::size_t line, std::string_view message) {
    return {fmt::format("line {}: {}", line, message)};
}

Error on_line_of(std::string_view text, std::string_view place, std::string_view message) {
    std::size_t line = 0;
    for (; !text.empty() && text.data() <= place.data(); ++line) std::ignore = take_line(text);
    return on_line(std::max<std::size_t>(line, 1), message);
}

Error on_line_of(std::string_view text, std::size_t offset, std::string_view message) {
    return on_line_of(text, text.substr(std::min(offset, text.size())), message);
}

}  // namespace tubewright
