#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/io/import/tables/table_layout.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {

/// A long text that is no table is refused without trying every line of it as a header.
inline constexpr std::size_t most_opening_lines = 10'000;

/// The top of a table, down to its first row of numbers. The rows' cells are headings, even in a comment.
struct TableOpening {
    char separator = ',';
    std::optional<TableKind> kind;  ///< as the header names it; unset if there is no header
    Row header;
    std::vector<Row> titles;  ///< the other rows of words and comments
    Row first_numbers;        ///< its line is 0 if there is none
};

/// Finds the separator and the header, which is the last row above the numbers that names the columns.
[[nodiscard]] TableOpening read_opening(std::string_view text);

}  // namespace tubewright
