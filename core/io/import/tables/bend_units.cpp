#include "core/io/import/tables/bend_units.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/bend_heading.hpp"
#include "core/io/import/tables/column_names.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

using RowCells = std::vector<std::string_view>;

constexpr std::array length_roles{BendRole::straight, BendRole::radius, BendRole::diameter, BendRole::wall};

/// Such as "Units: mm", and not "in,,,mm".
bool is_title_of_units(const Row& row, char separator) {
    if (!unit_stated_in(row.text)) return false;
    return row.cells.size() < 2 || separator == blanks ||
           !unit_stated_in(*std::ranges::find_if_not(row.cells, &std::string_view::empty));
}

/// Such as "mm,deg,deg,in".
bool is_units_row(const RowCells& cells, const BendLayout& layout) {
    const auto is_angle_unit = [&](BendRole role) {
        const BendHeading heading(cell_of(cells, layout, role));
        return heading.name == "degrees" ||
               (heading.in_other_angle_unit && heading.name.find(' ') == std::string::npos);
    };
    const auto is_unit = [](std::string_view cell) { return cell.empty() || cell == "-" || unit_stated_in(cell); };
    return is_angle_unit(BendRole::rotation) || is_angle_unit(BendRole::angle) || std::ranges::all_of(cells, is_unit) ||
           (layout.separator != blanks && unit_stated_in(cell_of(cells, layout, BendRole::straight)));
}

/// In a row of units, a word under a length can only be a unit.
void take_units(const RowCells& cells, bool only_units, BendLayout& layout) {
    for (const BendRole role : length_roles) {
        std::optional<BendColumn>& column = layout.columns[static_cast<std::size_t>(role)];
        const std::string_view cell = cell_of(cells, layout, role);
        if (cell.empty() || column->unit) continue;
        column->unit = unit_stated_in(cell) ? unit_stated_in(cell) : BendHeading(cell).unit;
        if (!column->unit && only_units) layout.error = unknown_unit_in(cell);
    }
    for (const BendRole role : {BendRole::rotation, BendRole::angle}) {
        const std::string_view cell = cell_of(cells, layout, role);
        const BendHeading heading(cell);
        if (heading.in_other_angle_unit) layout.error = unknown_unit_in(cell);
        if (role == BendRole::angle && heading.in_degrees) layout.angle_may_count = false;
        // A title may well say "left side".
        const bool names_sign = only_units || lower_case(cell).find("handed") != std::string::npos ||
                                cell.ends_with(')') || cell.ends_with(']');
        if (role == BendRole::rotation && names_sign && !layout.sign) layout.sign = heading.sign;
    }
}

}  // namespace

std::vector<std::string_view> headings_in(const Row& row, char separator) {
    return headings_of(row.comment && row.cells.empty() ? split_cells(row.text, separator) : row.cells, separator);
}

void read_units(RowReader reader, std::optional<Unit> stated, BendLayout& layout) {
    const bool header_is_to_come = layout.first_line == 1;
    RowCells header;
    for (Row row; reader.next(row) && row.line <= layout.first_line + most_title_lines;) {
        const RowCells cells = headings_in(row, layout.separator);
        const auto is_filled = [&](BendRole role) { return !cell_of(cells, layout, role).empty(); };
        if (looks_numeric(cell_of(cells, layout, BendRole::straight))) {
            if (row.comment) continue;
            // Words between blanks are a header only if there is one for each column.
            if (layout.separator == blanks && header.size() != cells.size()) header.clear();
            break;
        }
        const bool may_be_header = header_is_to_come && (header.empty() || !row.comment) &&
                                   is_filled(BendRole::straight) && is_filled(BendRole::rotation) &&
                                   is_filled(BendRole::angle);
        if (is_title_of_units(row, layout.separator)) {
            stated = unit_stated_in(row.text);
        } else if (const Result<> known = check_stated_unit(row.text); !known) {
            layout.error = on_line(row.line, known.error().message);
        } else if (is_units_row(cells, layout) &&
                   (!may_be_header || unit_stated_in(cell_of(cells, layout, BendRole::straight)))) {
            take_units(cells, true, layout);
        } else if (may_be_header) {
            header = cells;
        }
    }
    take_units(header, false, layout);
    layout.replaces_header = !header.empty();
    layout.unit = layout.column(BendRole::straight)->unit;
    if (!layout.unit) layout.unit = stated;
}

Error unknown_unit_in(std::string_view cell) {
    return {
        fmt::format("column {}: use m, cm, mm, in or ft for lengths and degrees for angles, and right-handed or "
                    "left-handed for the sign",
                    in_quotes(cell))};
}

}  // namespace tubewright
