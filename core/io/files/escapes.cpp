#include "core/io/files/escapes.hpp"

#include <algorithm>
#include <bit>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

/// Whether the text starts as a formula or a comment does. Apostrophes of its own are passed over, so that they are
/// kept.
bool needs_apostrophe(std::string_view text) {
    text = trimmed(text.substr(std::min(text.find_first_not_of('\''), text.size())));
    return text.find_first_of("=+-@#%") == 0 || text.starts_with("//");
}

/// Whether XML or HTML forbids the character, which is given in UTF-8: it is a control or a Unicode noncharacter.
bool is_forbidden_in_markup(std::string_view character) {
    const bool is_control = character >= "\xC2\x80" && character <= "\xC2\x9F";           // U+0080 to U+009F
    const bool is_reserved = character >= "\xEF\xB7\x90" && character <= "\xEF\xB7\xAF";  // U+FDD0 to U+FDEF
    // The last two code points of every plane, from U+FFFE and U+FFFF on, are noncharacters too.
    const bool ends_plane = character.size() >= 3 && (character[character.size() - 3] & 0x0F) == 0x0F &&
                            (character.ends_with("\xBF\xBE") || character.ends_with("\xBF\xBF"));
    return is_control || is_reserved || ends_plane;
}

std::string_view markup_character(std::string_view character) {
    if (character == "&") return "&amp;";
    if (character == "<") return "&lt;";
    if (character == ">") return "&gt;";
    if (character == "\"") return "&quot;";
    return is_forbidden_in_markup(character) ? "\ufffd" : character;
}

}  // namespace

std::string csv_text(std::string_view text) {
    const std::string line = one_line(text);
    std::string cell = needs_apostrophe(line) ? "\"'" : "\"";
    for (const char c : line) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

std::string text_of_cell(std::string_view cell) {
    if (cell.starts_with('\'') && needs_apostrophe(cell.substr(1))) cell.remove_prefix(1);
    std::string text;
    for (; !cell.empty(); cell.remove_prefix(cell.starts_with("\"\"") ? 2 : 1)) text += cell.front();
    return one_line(text);
}

std::string markup_text(std::string_view text) {
    const std::string line = one_line(decode_text(text));
    std::string safe;
    for (std::string_view rest = line; !rest.empty();) {
        // In valid UTF-8 the leading ones of a character's first byte count its bytes.
        const auto size = static_cast<std::size_t>(std::max(std::countl_one(static_cast<unsigned char>(rest[0])), 1));
        safe += markup_character(rest.substr(0, size));
        rest.remove_prefix(size);
    }
    return safe;
}

}  // namespace tubewright
