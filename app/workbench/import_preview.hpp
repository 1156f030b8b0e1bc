#pragma once

#include <filesystem>

#include "core/io/import.hpp"

namespace tubewright {

struct ImportChoices {
    ImportOptions options;
    std::optional<double> tolerance;  ///< how far simplifying may move a path; unset keeps every node
};

/// What a file would add to the project.
struct ImportPreview {
    std::filesystem::path file;
    ImportChoices choices;
    std::optional<Error> error;
    bool states_unit = false;
    std::optional<BendTableFacts> bend_table;
    std::optional<TableLayout> layout;
    Unit unit = Unit::m;  ///< the unit that the file is read in
    std::vector<std::string> warnings;

    std::vector<Path> paths;
    std::size_t nodes_in_file = 0;
    std::size_t nodes = 0;
    double length = 0;
    Box bounds;
    std::vector<std::vector<Vec3>> lines;  ///< the centrelines, thinned to what can be drawn at once
};

[[nodiscard]] ImportPreview preview_import(const std::filesystem::path& file, const ImportChoices& choices,
                                           const Progress& progress);

}  // namespace tubewright
