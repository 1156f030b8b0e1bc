#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/io/import/tables/table_layout.hpp"

/// What the words of a header mean. Nothing here looks at the rows under it.
namespace tubewright {

using Headings = std::span<const std::string_view>;

/// A column for each heading, with the role and the unit that it has in a table of that kind.
[[nodiscard]] std::vector<TableColumn> columns_named(Headings texts, TableKind kind);

/// Whether the heading is "Part", "Part No." or the like.
[[nodiscard]] bool says_part(std::string_view heading);

/// Points if the headings name x and y, and otherwise bends if they name a length, a rotation and an angle.
[[nodiscard]] std::optional<TableKind> kind_named(Headings headings);

/// Refuses the headings of a table that is recognisably something else, such as a well survey, and says what it is.
[[nodiscard]] Result<> refuse_other_tables(Headings texts);

/// Keeps the least vague column of each role, and every label, and moves the rest to the layout's ignored columns.
/// It refuses two columns that mean the same, and a heading whose unit is not known.
[[nodiscard]] Result<> choose_columns(TableLayout& layout);

/// The error for a column whose unit is written as `stated`.
[[nodiscard]] Error unknown_unit(const TableColumn& column, std::string_view stated);

}  // namespace tubewright
