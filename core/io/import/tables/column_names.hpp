#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/document/units.hpp"

namespace tubewright {

enum class Role { x, y, z, radius, path };
inline constexpr std::size_t role_count = 5;

/// What the heading of a column says about it.
struct ColumnName {
    std::optional<Role> role;
    double factor = 1;  ///< -1 for a depth, and 0.5 for a diameter
    int doubt = 0;      ///< among columns with one role, the least doubtful is meant: "z", then "TVD", then "depth"
    std::optional<Unit> unit;
    std::string unknown_unit;      ///< what stands where a unit would
    bool mentions_height = false;  ///< it may be the z column, even if it has no role
};

/// Reads "x", "East [m]", "TVD (ft)", "pos_y_mm", "Outside diameter, in" or "Path ID".
[[nodiscard]] ColumnName read_column_name(std::string_view heading);

/// The unit in a title such as "Units: mm", or in a cell such as "(mm)".
[[nodiscard]] std::optional<Unit> unit_stated_in(std::string_view text);
/// Refuses a title that states some other unit of length, such as "Units: km".
[[nodiscard]] Result<> check_stated_unit(std::string_view title);

/// Each is of two headings.
[[nodiscard]] Error same_meaning(std::string_view first, std::string_view second);
[[nodiscard]] std::unexpected<Error> fail_for_mixed_units(std::string_view with_unit, std::string_view without);

}  // namespace tubewright
