#pragma once

#include <array>
#include <optional>

#include "core/document/bender.hpp"
#include "core/document/units.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {

enum class BendRole { straight, rotation, angle, radius, part, sign, diameter, wall, stock };
inline constexpr auto number_roles = std::to_array(
    {BendRole::straight, BendRole::rotation, BendRole::angle, BendRole::radius, BendRole::diameter, BendRole::wall});

struct BendColumn {
    std::size_t index = 0;
    std::string heading;
    std::optional<Unit> unit;
};

/// Which column of a table of bends holds what.
struct BendLayout {
    char separator = ',';
    std::size_t first_line = 1;                        ///< no bend comes before this
    std::array<std::optional<BendColumn>, 9> columns;  ///< by role; the first three are always there
    std::optional<Unit> unit;                          ///< that the straights' column or a title states
    std::optional<RotationSign> sign;                  ///< that the rotations' column states
    bool angle_may_count = false;     ///< its heading is only "Bend", which may as well number the rows
    std::vector<BendColumn> unknown;  ///< the columns that may then hold the angles
    std::size_t width = 0;            ///< of the header; 0 if the columns were given instead
    bool replaces_header = false;     ///< they were, and a row of words stands over them
    std::optional<Error> error;       ///< it is a table of bends, but cannot be read

    [[nodiscard]] const std::optional<BendColumn>& column(BendRole role) const {
        return columns[static_cast<std::size_t>(role)];
    }
};

/// Empty for a dash too.
[[nodiscard]] inline std::string_view cell_of(std::span<const std::string_view> cells, const BendLayout& layout,
                                              BendRole role) {
    const std::string_view cell = layout.column(role) ? cell_at(cells, layout.column(role)->index) : "";
    return cell == "-" || cell == "–" || cell == "—" ? "" : cell;
}

}  // namespace tubewright
