#include "core/io/import/tables/table_layout.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

constexpr std::string_view advice = "add a header such as x,y,z or use --columns, as in --columns=-,x,y,z";

/// A long text that is no table is refused without trying every line of it as a header.
constexpr std::size_t most_opening_lines = 10'000;

using Columns = std::vector<Column>;

Columns columns_of(const std::vector<std::string_view>& cells, char separator) {
    Columns columns;
    for (const std::string_view heading : headings_of(cells, separator))
        columns.push_back({read_column_name(heading), columns.size(), std::string(heading)});
    // The r of "x,y,z,r,g,b" is red.
    for (std::size_t i = 1; i < columns.size(); ++i) {
        if (lower_case(columns[i - 1].heading) == "r" && lower_case(columns[i].heading) == "g")
            columns[i - 1].role.reset();
    }
    return columns;
}

bool has_role(const Columns& columns, Role role) {
    return std::ranges::any_of(columns, [&](const Column& column) { return column.role == role; });
}

bool names_x_and_y(const Columns& columns) {
    return has_role(columns, Role::x) && has_role(columns, Role::y);
}

/// The row's columns if it is a header. A comment need not use the table's separator.
std::optional<Columns> header_in(const Row& row, char separator) {
    if (Columns columns = columns_of(row.cells, separator); names_x_and_y(columns)) return columns;
    std::string_view text = row.text.substr(std::min(row.text.find_first_not_of("#%/ "), row.text.size()));
    if (row.comment) text.remove_prefix(text.find(':') + 1);
    for (const char other : table_separators) {
        Columns columns = columns_of(split_cells(text, other), other);
        // A title or a sentence may mention x and y too.
        const auto known = std::ranges::count_if(columns, [](const Column& column) { return column.role.has_value(); });
        const bool plausible = (row.comment && other != blanks) || known + (row.comment ? 1 : 0) >= std::ssize(columns);
        if (names_x_and_y(columns) && (plausible || other == separator)) return columns;
    }
    return std::nullopt;
}

bool only_numbers(const Row& row) {
    const auto numbers = std::ranges::count_if(row.cells, looks_numeric);
    return numbers >= 2 && numbers + std::ranges::count(row.cells, "") == std::ssize(row.cells);
}

/// What comes before the points, and the first row of them.
struct Opening {
    std::optional<Columns> header;
    Row header_row;
    Row last_words;    ///< the row before the points, which may be a header that is not understood
    Row last_comment;  ///< likewise
    Row first_numbers;
    std::optional<Unit> unit;
    std::optional<Error> error;
};

/// Takes a row such as "mm,mm,m" that stands under the header. One word under both x and y is meant as a unit too.
bool take_units_row(const Row& row, Columns& header) {
    const auto under = [&](const Column& column) { return cell_at(row.cells, column.index); };
    const std::string_view x = under(*std::ranges::find(header, Role::x, &Column::role));
    const std::string_view y = under(*std::ranges::find(header, Role::y, &Column::role));
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    if (!unit_stated_in(x) && (x != y || std::ranges::none_of(lower_case(x), is_letter))) return false;
    for (Column& column : header) {
        const std::string_view cell = under(column);
        if (unit_stated_in(cell)) column.unit = unit_stated_in(cell);
        if (!column.unit && !cell.empty() && cell != "-") column.unknown_unit = cell;
    }
    return true;
}

Opening read_opening(std::string_view text, char separator) {
    Opening opening;
    RowReader reader(text, separator);
    for (Row row; reader.next(row) && row.line <= most_opening_lines;) {
        const bool numbers = !row.comment && std::ranges::count_if(row.cells, looks_numeric) >= 2;
        if (numbers && opening.first_numbers.line == 0) opening.first_numbers = row;
        if (numbers && (opening.header || only_numbers(row))) {
            if (opening.header) opening.first_numbers = row;
            break;
        }
        // A title may hold numbers, so a header is looked for some way past the first.
        if (opening.first_numbers.line > 0 && row.line > opening.first_numbers.line + 100) break;
        if (numbers || (row.cells.empty() && !row.comment)) continue;
        const bool settled = opening.header && !opening.header_row.comment && row.comment;
        if (std::optional<Columns> header = settled ? std::nullopt : header_in(row, separator)) {
            opening.header = std::move(header);
            opening.header_row = row;
        } else if (opening.header && take_units_row(row, *opening.header)) {
            opening.header_row.line = row.line;
        } else if (const std::optional<Unit> unit = unit_stated_in(row.text)) {
            opening.unit = unit;
        } else if (const Result<> known = check_stated_unit(row.text); !known) {
            opening.error = on_line(row.line, known.error().message);
        } else if (opening.first_numbers.line == 0) {
            (row.comment ? opening.last_comment : opening.last_words) = row;
        }
    }
    // Words between blanks are a header only if there is one for each column.
    if (opening.header && opening.header_row.comment && separator == blanks &&
        opening.header->size() != opening.first_numbers.cells.size()) {
        opening.header.reset();
    }
    return opening;
}

Result<> assign_roles(const Columns& columns, TableLayout& layout) {
    for (const Column& column : columns) {
        if (!column.role) continue;
        std::optional<Column>& chosen = layout.columns[static_cast<std::size_t>(*column.role)];
        if (!chosen || column.doubt < chosen->doubt) chosen = column;
    }
    for (const Column& column : columns) {
        const std::string heading = in_quotes(column.heading);
        if (!column.role && column.mentions_height && !layout.column(Role::z)) {
            return fail(fmt::format("the column {} may or may not be z", heading));
        }
        if (!column.role) continue;
        const Column& chosen = *layout.column(*column.role);
        if (column.index != chosen.index && column.doubt == chosen.doubt) {
            return fail(same_meaning(chosen.heading, column.heading));
        }
        if (column.index == chosen.index && column.role != Role::path && !column.unknown_unit.empty()) {
            return fail(fmt::format("the unit of the column {} is not m, cm, mm, in or ft", heading));
        }
    }
    layout.width = columns.size();
    layout.named = true;
    return {};
}

Result<> use_given_columns(std::string_view list, const Opening& opening, TableLayout& layout) {
    Columns columns = columns_of(split(list, ','), ',');
    const Columns headings = opening.header.value_or(columns_of(opening.last_words.cells, layout.separator));
    for (Column& column : columns) {
        if (!column.role && !column.heading.empty() && column.heading != "-" && column.heading != "_") {
            return fail(in_quotes(column.heading) + " is not x, y, z, depth, radius, diameter, path or - (skip)");
        }
        if (!column.unit && column.index < headings.size()) column.unit = headings[column.index].unit;
        if (column.role == Role::path) column.doubt = 0;
    }
    if (!names_x_and_y(columns)) return fail("must name x and y");
    return assign_roles(columns, layout).transform([&] { layout.width = most_columns; });
}

Result<> use_header(const Opening& opening, TableLayout& layout) {
    const Columns& header = *opening.header;
    if (const Result<> assigned = assign_roles(header, layout); !assigned) {
        return fail_on_line(opening.header_row.line, assigned.error().message + ": rename it or use --columns");
    }
    if (layout.column(Role::z)) return {};
    // The first column is passed over because it so often numbers the rows.
    const auto other = std::find_if(header.begin() + 1, header.end(), [&](const Column& column) {
        return !column.role && looks_numeric(cell_at(opening.first_numbers.cells, column.index));
    });
    if (other != header.end()) {
        layout.warnings.push_back(
            fmt::format("no column is named z, so every z is 0; if {} is z, use --columns", in_quotes(other->heading)));
    }
    return {};
}

/// A comment, or words between blanks, may be a title or may name the columns.
void warn_of_possible_header(const Opening& opening, TableLayout& layout) {
    const Row& row = opening.last_comment.line > opening.last_words.line ? opening.last_comment : opening.last_words;
    const std::vector<std::string_view> words = split_cells(row.text, layout.separator);
    if (headings_of(words, layout.separator).size() != opening.first_numbers.cells.size()) return;
    layout.warnings.push_back(
        fmt::format("line {}: {} names no x and y, so the columns are taken in the order x, y, z; "
                    "for another, use --columns",
                    row.line, in_quotes(trimmed(row.text))));
}

/// With no names, only two or three columns of numbers have a plain meaning.
Result<> use_plain_columns(const Opening& opening, TableLayout& layout) {
    const Row& row = opening.first_numbers;
    const auto blank = std::ranges::find_if_not(row.cells, &std::string_view::empty) - row.cells.begin();
    const std::size_t count = row.cells.size() - static_cast<std::size_t>(blank);
    if (count > 3) return fail_on_line(row.line, fmt::format("there are {} columns and no names: {}", count, advice));
    if (opening.last_words.cells.size() == row.cells.size() && layout.separator != blanks) {
        return fail_on_line(opening.last_words.line,
                            "the header names no x and y, or east and north: rename its "
                            "columns or use --columns, as in --columns=x,y,z");
    }
    for (std::size_t axis = 0; axis < count; ++axis) {
        const std::string name(1, "xyz"[axis]);
        layout.columns[axis] = Column{read_column_name(name), axis + static_cast<std::size_t>(blank), name};
    }
    layout.width = row.cells.size();
    warn_of_possible_header(opening, layout);
    return {};
}

Result<> complete_units(std::optional<Unit> given, TableLayout& layout) {
    std::optional<Unit> fallback = given;
    if (!fallback) fallback = layout.column(Role::x)->unit;
    for (const Role role : {Role::y, Role::z}) {
        const std::optional<Column>& column = layout.column(role);
        if (!fallback && column && column->unit.value_or(Unit::m) != Unit::m) {
            return fail_for_mixed_units(column->heading, layout.column(Role::x)->heading);
        }
    }
    for (std::optional<Column>& column : layout.columns) {
        if (column && !column->unit) column->unit = fallback.value_or(Unit::m);
    }
    return {};
}

}  // namespace

Result<TableLayout> find_layout(std::string_view text, const ImportOptions& options) {
    TableLayout layout{.separator = detect_separator(text)};
    const Opening opening = read_opening(text, layout.separator);
    if (opening.first_numbers.line == 0 && !opening.header) {
        return fail(fmt::format("has no points in its first {}: each needs two or three numbers, such as 0,1.5,2",
                                format_count(most_opening_lines, "line")));
    }
    if (opening.error) return fail(*opening.error);
    layout.has_header = opening.header.has_value();
    if (opening.header) layout.first_line = opening.header_row.line + 1;

    Result<> found;
    if (!options.columns.empty()) {
        found = use_given_columns(options.columns, opening, layout);
        if (!found) return fail("--columns: " + found.error().message);
        layout.has_header = layout.has_header || opening.last_words.cells.size() == opening.first_numbers.cells.size();
    } else {
        found = opening.header ? use_header(opening, layout) : use_plain_columns(opening, layout);
    }
    layout.states_unit = found && (opening.unit || layout.column(Role::x)->unit);
    return found.and_then([&] { return complete_units(opening.unit ? opening.unit : options.unit, layout); })
        .transform([&] { return std::move(layout); });
}

}  // namespace tubewright
