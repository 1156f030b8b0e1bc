#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/document/bender.hpp"
#include "core/document/units.hpp"

namespace tubewright {

/// A column's heading, or a cell in a row of units, taken apart: "East [m]", "pos_y_mm", "Rotation (left-handed)".
struct Heading {
    std::vector<std::string> words;  ///< in lower case, up to any bracket, less those for the unit and the sign
    std::string name;                ///< those words run together, so that "Bend angle" and "BendAngle" are alike
    std::string remark;              ///< the words in brackets that are no known unit or sign, run together
    std::optional<Unit> unit;
    std::optional<RotationSign> sign;
    bool in_degrees = false;
    bool in_other_angle_unit = false;  ///< such as radians

    explicit Heading(std::string_view text);

    [[nodiscard]] bool has(std::string_view word) const;
};

/// The unit that a title such as "Units: mm" states, if any. A unit that is not supported, such as km, is an error.
[[nodiscard]] Result<std::optional<Unit>> unit_in_title(std::string_view title);

}  // namespace tubewright
