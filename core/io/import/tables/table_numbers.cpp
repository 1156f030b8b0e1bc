#include "core/io/import/tables/table_numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

std::optional<double> plain_number(std::string_view cell) {
    double number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    if (error == std::errc::invalid_argument || end != cell.data() + cell.size()) return std::nullopt;
    return error == std::errc{} ? number : std::nan("");
}

constexpr std::size_t longest_simple = 32;

/// Whether the cell is digits with at most one point or comma between them. Nearly every cell is, and this test is
/// much quicker than parsing.
bool is_simple_decimal(std::string_view cell) {
    if (cell.starts_with('-')) cell.remove_prefix(1);
    if (cell.empty() || cell.size() >= longest_simple || !is_digit(cell.front()) || !is_digit(cell.back()))
        return false;
    const auto* const mark = std::ranges::find_if_not(cell, is_digit);
    return mark == cell.end() || ((*mark == '.' || *mark == ',') && std::all_of(mark + 1, cell.end(), is_digit));
}

/// The number in a cell that needs no more respelling than a point for its decimal comma.
std::optional<double> plain_number(std::string_view cell, char decimal_mark) {
    if (decimal_mark == '.') return plain_number(cell);
    if (!is_simple_decimal(cell) || cell.contains('.')) return std::nullopt;
    std::array<char, longest_simple> text{};
    return plain_number({text.data(), std::ranges::replace_copy(cell, text.data(), ',', '.').out});
}

/// Returns true if the mark, wherever it is in the number, could be marking thousands.
bool marks_thousands(std::string_view number, char mark) {
    const std::size_t start = number.find_first_of("0123456789.,");
    std::size_t at = number.find(mark);
    if (at == std::string_view::npos || at <= start || at > start + 3 || number[start] == '0') return false;
    if (!std::all_of(number.begin() + start, number.begin() + at, is_digit)) return false;
    for (; at < number.size() && number[at] == mark; at += 4) {
        if (std::min(number.find_first_not_of("0123456789", at + 1), number.size()) != at + 4) return false;
    }
    return number.find(mark, at) == std::string_view::npos && number.find_first_of("eE") == std::string_view::npos;
}

/// The cell with a typographer's minus and spaces as ASCII, a decimal point, and no marks for thousands.
std::string respelled(std::string_view cell, char decimal_mark) {
    std::string text(trimmed(replaced(replaced(replaced(cell, "\u2212", "-"), "\u00a0", " "), "\u202f", " ")));
    if (marks_thousands(text, ' ') && !text.contains('/')) std::erase(text, ' ');
    const char other = decimal_mark == ',' ? '.' : ',';
    if (marks_thousands(text, other)) std::erase(text, other);
    // "1," is a number before a separator, not a number with a decimal comma.
    if (decimal_mark == ',' && !text.ends_with(',')) std::ranges::replace(text, ',', '.');
    return text;
}

std::string_view without_degrees(std::string_view cell) {
    for (const std::string_view suffix : {"°", "º", "degrees", "deg"}) {
        if (cell.ends_with(suffix)) return trimmed(cell.substr(0, cell.size() - suffix.size()));
    }
    return cell;
}

constexpr std::size_t longest_number = 100;

}  // namespace

bool is_spreadsheet_error(std::string_view cell) {
    return cell.starts_with('#') && cell.size() > 3 && cell[1] >= 'A' && cell[1] <= 'Z' &&
           (cell == "#N/A" || (!cell.contains(' ') && (cell.back() == '!' || cell.back() == '?')));
}

bool looks_numeric(std::string_view cell) {
    if (is_simple_decimal(cell) || plain_number(cell) || is_spreadsheet_error(cell)) return true;
    if (cell.size() > longest_number || std::ranges::none_of(cell, is_digit)) return false;
    // A degree sign or a space between thousands is lost from a file that is not UTF-8.
    const std::string number = replaced(without_degrees(cell), "\ufffd", "");
    return parse_measure(respelled(number, ','), Unit::m) || parse_measure(respelled(number, '.'), Unit::m);
}

Error not_utf8(std::string_view cell) {
    return {in_quotes(cell) + " is not UTF-8: save the file as CSV UTF-8"};
}

void TableNumbers::observe(const Row& row, const TableLayout& layout) {
    for (const TableColumn& column : layout.columns) {
        if (!column.is_text()) observe(cell_at(row.cells, column.index));
    }
}

void TableNumbers::observe(std::string_view cell) {
    const std::size_t comma = cell.find(',');
    if (comma == std::string_view::npos && decimal_point_ && std::ranges::count(cell, '.') < 2) return;
    const std::size_t point = cell.find('.');
    if (comma != std::string_view::npos && point != std::string_view::npos) {
        grouped_ = true;
        (comma > point ? decimal_comma_ : decimal_point_) = true;
    } else if (comma != point) {
        const bool is_comma = comma != std::string_view::npos;
        const char mark = is_comma ? ',' : '.';
        if (!marks_thousands(cell, mark)) {
            (is_comma ? decimal_comma_ : decimal_point_) = true;
        } else if (std::ranges::count(cell, mark) > 1) {
            grouped_ = true;
            (is_comma ? decimal_point_ : decimal_comma_) = true;
        }
    }
    commas_ = commas_ || comma != std::string_view::npos;
}

Result<char> TableNumbers::decimal_mark(std::string_view cell) const {
    if (!commas_ && !decimal_comma_) return '.';
    const bool comma = cell.contains(',');
    const bool point = cell.contains('.');
    if (!comma && !point) return '.';
    if (grouped_ && decimal_point_ != decimal_comma_) return decimal_comma_ ? ',' : '.';
    if (!comma && !decimal_comma_) return '.';
    if (!point && !decimal_point_ && (decimal_comma_ || semicolons_)) return ',';
    if (!marks_thousands(cell, comma ? ',' : '.')) {
        // The other mark's cells get the message, unless both marks are certainly decimal.
        if (!decimal_point_ || !decimal_comma_) return comma ? ',' : '.';
        return fail(in_quotes(cell) + " is in a table that mixes decimal points and decimal commas");
    }
    return fail(fmt::format("{} may have a decimal mark or a thousands mark: write every number as in 1234.5",
                            in_quotes(cell)));
}

Result<double> TableNumbers::length(std::string_view cell, Unit unit) const {
    const Result<char> mark = decimal_mark(cell);
    if (!mark) return fail(mark.error());
    if (const std::optional<double> plain = plain_number(cell, *mark)) {
        if (std::isfinite(*plain)) return to_metres(*plain, unit);
    } else if (cell.size() <= longest_number) {
        if (Result<double> metres = parse_measure(respelled(cell, *mark), unit)) return metres;
    }
    return fail(has_lost_letters(cell) ? not_utf8(cell) : Error{in_quotes(cell) + " is not a number"});
}

Result<double> TableNumbers::angle(std::string_view cell) const {
    const std::string_view number = without_degrees(cell);
    Result<double> degrees = length(number, Unit::m);
    // A number that comes out the same in any unit has a unit of length of its own.
    if (degrees && *degrees != 0 && *degrees == length(number, Unit::mm).value_or(0))
        return fail(in_quotes(cell) + " is not an angle");
    return degrees;
}

}  // namespace tubewright
