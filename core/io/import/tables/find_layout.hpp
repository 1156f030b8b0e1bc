#pragma once

#include <string_view>

#include "core/base/progress.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

/// Settles the layout of a table of points or bends, or says why it cannot. docs/import.md gives the rules.
[[nodiscard]] Result<TableLayout> find_layout(std::string_view text, const ImportOptions& options,
                                              const Progress& progress = {});

}  // namespace tubewright
