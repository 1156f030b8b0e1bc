#include "core/io/import/drawings/dxf/names.hpp"

#include <utf8.h>

#include <charconv>
#include <cstdint>
#include <optional>

namespace tubewright {
namespace {

constexpr std::string_view unicode_escape = "\\U+";
constexpr std::size_t escape_size = unicode_escape.size() + 4;

std::optional<std::uint16_t> leading_code_unit(std::string_view text) {
    if (!text.starts_with(unicode_escape) || text.size() < escape_size) return std::nullopt;
    std::uint16_t unit = 0;
    const char* const end = text.data() + escape_size;
    if (std::from_chars(text.data() + unicode_escape.size(), end, unit, 16).ptr != end) return std::nullopt;
    return unit;
}

/// Takes one escape off the text, or two that are a surrogate pair. Half of a pair gives U+FFFD.
char32_t take_escaped_letter(std::string_view& text) {
    const char32_t first = *leading_code_unit(text);
    text.remove_prefix(escape_size);
    if (first < 0xD800 || first > 0xDFFF) return first;
    const char32_t second = leading_code_unit(text).value_or(0);
    if (first >= 0xDC00 || second < 0xDC00 || second > 0xDFFF) return U'\uFFFD';
    text.remove_prefix(escape_size);
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

}  // namespace

std::string unescaped_name(std::string_view name) {
    std::string text;
    while (!name.empty()) {
        if (leading_code_unit(name)) {
            utf8::append(take_escaped_letter(name), text);
        } else {
            text += name.front();
            name.remove_prefix(1);
        }
    }
    return text;
}

}  // namespace tubewright
