#pragma once

#include <functional>

#include "core/base/progress.hpp"
#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

/// Empty if the table has no such column, or the row stops short of it.
[[nodiscard]] std::string_view cell_of(const Row& row, const TableLayout& layout, Role role);

/// Calls `visit(row, after_gap)` for each row that was meant as a point, skipping titles, comments and footers.
/// `after_gap` says that an empty line has ended a path. A row of words among the points is an error.
[[nodiscard]] Result<> for_each_point_row(std::string_view text, const TableLayout& layout, const Progress& progress,
                                          const std::function<Result<>(const Row&, bool)>& visit);

}  // namespace tubewright
