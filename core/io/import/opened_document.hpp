#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/document/document.hpp"
#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

inline constexpr std::string_view assumed_radius_warning =
    "the table leaves out the radius of bends, so they have the usual one for the tube";

/// What a table of bends left unsaid.
struct BendTableFacts {
    std::optional<double> assumed_radius;
    bool assumed_sign = false;  ///< no sign is stated, and the other one would give another part
};

struct OpenedDocument {
    Document document;
    bool imported = false;  ///< the file is not a project, so saving must not replace it
    std::vector<std::string> warnings;
    bool states_unit = false;                  ///< the file gives the document's unit itself
    std::optional<BendTableFacts> bend_table;  ///< set if the file is a table of bends
    std::optional<TableLayout> layout;         ///< set if the file is a table of either kind
};

}  // namespace tubewright
