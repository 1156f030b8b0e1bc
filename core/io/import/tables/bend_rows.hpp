#pragma once

#include "core/base/progress.hpp"
#include "core/fabrication/bend_table.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

/// One part of a file of bends. A bend that states no radius has 0.
struct ListedPart {
    std::string name;
    BendTable table;
    bool states_sign = false;
    std::optional<double> tube_radius;
    double wall = 0;
    std::string stock;
};

struct BendList {
    std::vector<ListedPart> parts;  ///< at least one
    std::vector<std::string> warnings;
};

/// Reads rows of length, rotation and angle. docs/import.md gives the rules. Errors name the line.
[[nodiscard]] Result<BendList> read_bend_rows(std::string_view text, const TableLayout& layout,
                                              const ImportOptions& options, const Progress& progress);

}  // namespace tubewright
