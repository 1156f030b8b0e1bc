#pragma once

#include <array>
#include <optional>

#include "core/io/import/import_options.hpp"
#include "core/io/import/tables/column_names.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {

struct Column : ColumnName {
    std::size_t index = 0;
    std::string heading;
};

/// Which column of a point list holds what, and where its rows of points start.
struct TableLayout {
    char separator = ',';
    std::array<std::optional<Column>, role_count> columns;  ///< by role; x and y are always there, and have units
    std::size_t width = 0;       ///< of the header, or of the first row if nothing names the columns
    std::size_t first_line = 1;  ///< no point comes before this
    bool has_header = false;
    bool named = false;  ///< by a header or by the user
    bool states_unit = false;
    std::vector<std::string> warnings;

    [[nodiscard]] const std::optional<Column>& column(Role role) const {
        return columns[static_cast<std::size_t>(role)];
    }
};

[[nodiscard]] Result<TableLayout> find_layout(std::string_view text, const ImportOptions& options);

}  // namespace tubewright
