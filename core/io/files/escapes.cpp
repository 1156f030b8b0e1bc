#include "core/io/files/escapes.hpp"

#include <algorithm>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// Whether it starts as a formula or a comment does. Apostrophes of its own are passed over, so that they are kept.
bool needs_apostrophe(std::string_view text) {
    text = trimmed(text.substr(std::min(text.find_first_not_of('\''), text.size())));
    return text.find_first_of("=+-@#%") == 0 || text.starts_with("//");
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
    std::string safe;
    for (const char c : one_line(text)) {
        switch (c) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            default: safe += c;
        }
    }
    return safe;
}

}  // namespace tubewright
