#pragma once

#include "core/document/units.hpp"

namespace tubewright {

/// A length as the viewport shows it: to five digits, or three below one unit.
[[nodiscard]] inline std::string format_dimension(double metres, Unit unit) {
    return format_length(metres, unit, from_metres(metres, unit) < 1 ? 3 : 5);
}

}  // namespace tubewright
