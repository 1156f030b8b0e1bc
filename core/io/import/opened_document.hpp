#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/document/document.hpp"

namespace tubewright {

inline constexpr std::string_view assumed_radius_warning =
    "the table leaves out the radius of bends, so they have the usual one for the tube";

/// What a table of bends left unsaid.
struct BendTableFacts {
    std::optional<double> assumed_radius;
    bool assumed_sign = false;  ///< where the sign makes a difference
};

struct OpenedDocument {
    Document document;
    bool imported = false;  ///< the file is not a project, so saving must not replace it
    std::vector<std::string> warnings;
    bool states_unit = false;                  ///< so `ImportOptions::unit` made no difference
    std::optional<BendTableFacts> bend_table;  ///< if that is what the file is
};

}  // namespace tubewright
