#pragma once

#include "core/io/import/tables/bend_layout.hpp"

namespace tubewright {

/// Nothing unless `columns`, or else a header near the top, names a length, a rotation and an angle. Units and a
/// sign that `columns` leaves out are still the header's.
[[nodiscard]] std::optional<BendLayout> find_bend_layout(std::string_view text, std::string_view columns);

}  // namespace tubewright
