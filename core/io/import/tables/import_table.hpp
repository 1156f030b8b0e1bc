#pragma once

#include <string_view>

#include "core/base/progress.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/opened_document.hpp"

namespace tubewright {

/// Reads a table of points or of bends, whichever its header says that it is. docs/import.md gives the rules.
[[nodiscard]] Result<OpenedDocument> import_table(std::string_view text, const ImportOptions& options,
                                                  const Progress& progress);

}  // namespace tubewright
