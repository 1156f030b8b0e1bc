#pragma once

#include "core/io/import/tables/bend_layout.hpp"
#include "core/io/import/tables/table_rows.hpp"

/// What the lines above the first bend of a table say of its units and its sign.
namespace tubewright {

inline constexpr std::size_t most_title_lines = 100;

/// The row's headings, even if it is a comment.
[[nodiscard]] std::vector<std::string_view> headings_in(const Row& row, char separator);

/// Reads on to the first bend, and gives the layout what it lacks from a title, a row of units, or a header that
/// `--columns` replaces. `stated` is the unit of any title that the reader has passed.
void read_units(RowReader reader, std::optional<Unit> stated, BendLayout& layout);

[[nodiscard]] Error unknown_unit_in(std::string_view cell);

}  // namespace tubewright
