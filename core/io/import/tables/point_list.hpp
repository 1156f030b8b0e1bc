#pragma once

#include <string_view>

#include "core/base/progress.hpp"
#include "core/io/import/drawings/drawing.hpp"
#include "core/io/import/import_options.hpp"

namespace tubewright {

/// Reads a table of points as people save it. docs/files.md gives the rules. Errors name the line.
/// There is at least one path, and a path has at least one node.
[[nodiscard]] Result<Drawing> read_point_list(std::string_view text, const ImportOptions& options,
                                              const Progress& progress);

}  // namespace tubewright
