#pragma once

#include <string_view>

#include "core/base/progress.hpp"
#include "core/io/import/drawings/drawing.hpp"
#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

/// Reads the rows of a table of points. docs/import.md gives the rules, and errors name the line. There is at least
/// one path, a path has at least one node, and a path whose nodes have a radius has the first of those as its own.
[[nodiscard]] Result<Drawing> read_point_list(std::string_view text, const TableLayout& layout,
                                              const Progress& progress);

}  // namespace tubewright
