#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/document/bender.hpp"
#include "core/document/units.hpp"

namespace tubewright {

/// What a heading of a table of bends says, or a cell in a row of units under it.
struct BendHeading {
    std::string name;  ///< its words in lower case, less any unit and sign
    std::optional<Unit> unit;
    std::optional<RotationSign> sign;
    bool in_degrees = false;
    bool in_other_angle_unit = false;  ///< such as radians
    bool has_unknown_unit = false;     ///< a word in its brackets is not understood

    explicit BendHeading(std::string_view text);
};

/// In "right-handed" or "Rotation (left hand)".
[[nodiscard]] std::optional<RotationSign> sign_named_in(std::string_view text);

}  // namespace tubewright
