#include "core/io/import/tables/table_opening.hpp"

#include <algorithm>
#include <utility>

#include "core/io/import/tables/column_roles.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

/// A title may hold numbers, so a header is looked for this many lines past the first that does.
constexpr std::size_t lines_past_numbers = 100;

/// The cells of a line of words. Between blanks, "Length (mm)" is one heading.
std::vector<std::string_view> headings_of(std::span<const std::string_view> cells, char separator) {
    std::vector<std::string_view> headings;
    for (const std::string_view cell : cells) {
        const bool joins = separator == blanks && cell.find_first_of("([") == 0 && !headings.empty() &&
                           headings.back().find_first_of("([") == std::string_view::npos;
        if (joins) headings.back() = std::string_view(headings.back().begin(), cell.end());
        if (!joins) headings.push_back(cell);
    }
    return headings;
}

/// If the row is a header, gives it its headings and returns their separator, which need not be the table's.
std::optional<char> split_as_header(Row& row, char separator) {
    std::string_view text = row.text.substr(std::min(row.text.find_first_not_of("#%/ "), row.text.size()));
    if (row.comment) text.remove_prefix(text.find(':') + 1);
    if (!row.comment && kind_named(row.cells)) return separator;
    for (const char other : table_separators) {
        std::vector<std::string_view> headings = headings_of(split_cells(text, other), other);
        const std::optional<TableKind> kind = kind_named(headings);
        if (!kind) continue;
        // A sentence may mention x and y too, but it has other words.
        const auto unknown =
            std::ranges::count(columns_named(headings, *kind), ColumnRole::ignored, &TableColumn::role);
        if (other == blanks && separator != blanks && unknown > (row.comment ? 1 : 0)) continue;
        row.cells = std::move(headings);
        return other;
    }
    return std::nullopt;
}

/// Also returns the separator that the header is written with.
std::pair<TableOpening, char> read_opening_with(std::string_view text, char separator) {
    TableOpening opening{.separator = separator};
    char of_header = separator;
    RowReader reader(text, separator);
    for (Row row; reader.next(row) && std::max(row.line, opening.titles.size()) <= most_opening_lines;) {
        if (opening.first_numbers.line > 0 && row.line > opening.first_numbers.line + lines_past_numbers) break;
        const auto numbers = row.comment ? 0 : std::ranges::count_if(row.cells, looks_numeric);
        if (numbers >= 2) {
            if (opening.kind || opening.first_numbers.line == 0) opening.first_numbers = row;
            if (opening.kind || numbers + std::ranges::count(row.cells, "") == std::ssize(row.cells)) break;
        } else if (row.comment || !row.cells.empty()) {
            row.cells = headings_of(row.cells.empty() ? split_cells(row.text, separator) : row.cells, separator);
            const bool is_only_a_comment = row.comment && opening.kind && !opening.header.comment;
            const std::optional<char> own = is_only_a_comment ? std::nullopt : split_as_header(row, separator);
            if (!own) {
                opening.titles.push_back(row);
                continue;
            }
            opening.kind = kind_named(row.cells);
            opening.header = row;
            of_header = row.comment ? separator : *own;
            reader.names_first = columns_named(row.cells, *opening.kind).front().is_text();
        }
    }
    // A comment between blanks is a header of points only if it has a word for each column.
    if (opening.kind == TableKind::points && opening.header.comment && separator == blanks &&
        opening.header.cells.size() != opening.first_numbers.cells.size()) {
        opening.kind.reset();
        opening.header = {};
    }
    return {std::move(opening), of_header};
}

}  // namespace

TableOpening read_opening(std::string_view text) {
    auto [opening, of_header] = read_opening_with(text, detect_separator(text));
    if (of_header == opening.separator || (of_header == blanks && opening.first_numbers.line > 0))
        return std::move(opening);
    // The header's separator is the better evidence, provided that it gives rows of numbers too.
    TableOpening by_header = read_opening_with(text, of_header).first;
    return std::move(by_header.first_numbers.line > 0 || opening.first_numbers.line == 0 ? by_header : opening);
}

}  // namespace tubewright
