#pragma once

#include <cmath>

#include "core/document/units.hpp"

namespace tubewright {

/// A length as the viewport shows it: to five digits, or three below one unit.
[[nodiscard]] inline std::string format_dimension(double metres, Unit unit) {
    return format_length(metres, unit, from_metres(metres, unit) < 1 ? 3 : 5);
}

/// The nearest number of so many significant digits, to a positive one.
[[nodiscard]] inline double rounded_to(double number, int digits) {
    const double scale = std::pow(10.0, digits - 1 - std::floor(std::log10(number)));
    return std::round(number * scale) / scale;
}

}  // namespace tubewright
