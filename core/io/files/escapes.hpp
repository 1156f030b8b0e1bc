#pragma once

#include <string>
#include <string_view>

/// A user's text, written so that it stays text.
namespace tubewright {

/// Returns a quoted cell on one line, with an apostrophe before anything that a spreadsheet would run as a formula, or
/// a reader of tables would skip as a comment.
[[nodiscard]] std::string csv_text(std::string_view text);
/// Undoes that for a cell that has lost its outer quotes.
[[nodiscard]] std::string text_of_cell(std::string_view cell);

/// Returns the text for an element or a quoted attribute of HTML or XML. Characters that those forbid, and bytes that
/// are not UTF-8, become U+FFFD.
[[nodiscard]] std::string markup_text(std::string_view text);

}  // namespace tubewright
