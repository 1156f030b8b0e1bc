#pragma once

#include "app/cli/arguments.hpp"
#include "app/cli/console.hpp"
#include "core/io/import/tables/table_layout.hpp"
#include "core/scene/scene.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// The paths that --only names; nothing if it was not given.
[[nodiscard]] Result<std::optional<std::set<PathId>>> paths_named(const std::vector<std::string>& names,
                                                                  const PathSet& paths);

/// IN with the options applied, and all that follows from it.
struct Input {
    Document document;
    Scene scene;
    std::optional<TableLayout> layout;  ///< set if IN is a table
    double build_ms = 0;
    std::vector<ModelPtr> models;
    std::vector<Problem> problems;  ///< in order of path and node
};

/// It is an error if OUT is a file that the document links to, if a path cannot be built, or if a model from
/// --reference cannot be read. One that the project links to is a problem, except in `check`.
[[nodiscard]] Result<Input> read_input(const Arguments& arguments, Console& console);

}  // namespace tubewright
