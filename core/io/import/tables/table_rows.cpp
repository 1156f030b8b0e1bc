#include "core/io/import/tables/table_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/document/text.hpp"
#include "core/io/files/escapes.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

/// Cells past this many in a row are not kept.
constexpr std::size_t most_columns = 16'384;

/// The length of the mark that makes the line a comment, or 0.
std::size_t comment_mark(std::string_view line) {
    if (line.starts_with("//")) return 2;
    if (line.starts_with('#') && is_spreadsheet_error(line.substr(0, line.find_first_of(table_separators)))) return 0;
    return line.starts_with('#') || line.starts_with('%') ? 1 : 0;
}

/// Whether a comment starts at the "#" of "1 2 3 # note". Those of "Pipe 1 #2" and of a cell "#A" start none.
bool starts_remark(std::string_view text, std::size_t at, char separator) {
    if (at < 2 || (text[at - 1] != ' ' && text[at - 1] != '\t')) return false;
    const std::string_view before = trimmed(text.substr(0, at));
    const std::string_view word = text.substr(at, 8);
    if (text[at - 1] == '\t' && separator == '\t' && !word.starts_with("# ")) return false;
    return !before.empty() && before.back() >= '0' && before.back() <= '9' && !is_numbered_name(word) &&
           comment_mark(word) > 0;
}

/// With commas as separators, "1,5 2,5" has the cell "5 2".
bool holds_two_numbers(std::string_view cell) {
    const std::size_t gap = cell.find_first_of(" \t");
    return gap != std::string_view::npos && !cell.contains('/') && looks_numeric(cell.substr(0, gap)) &&
           looks_numeric(trimmed(cell.substr(gap)));
}

constexpr std::size_t enough_rows = 200;

std::size_t count_rows_of_numbers(std::string_view text, char separator) {
    std::size_t count = 0;
    RowReader reader(text, separator);
    for (Row row; count < enough_rows && reader.next(row);) {
        if (row.comment || row.cells.size() < 2 || std::ranges::count_if(row.cells, looks_numeric) < 2) continue;
        const bool unquoted_commas = separator == ',' && !row.text.contains('"');
        if (!unquoted_commas || std::ranges::none_of(row.cells, holds_two_numbers)) ++count;
    }
    return count;
}

}  // namespace

std::size_t RowReader::line_end(std::size_t at) const {
    while (at < text_.size() && text_[at] != '\n' && text_[at] != '\r') ++at;
    return at;
}

bool RowReader::ends_cell(std::size_t at) const {
    if (at == text_.size()) return true;
    const char c = text_[at];
    return c == separator_ || c == '\n' || c == '\r' || (c == '\t' && separator_ == blanks) ||
           (c == '#' && starts_remark(text_, at, separator_));
}

std::size_t RowReader::past_padding(std::size_t at) const {
    while (at < text_.size() && (text_[at] == ' ' || (text_[at] == '\t' && separator_ != '\t'))) ++at;
    return at;
}

bool RowReader::read_quoted(std::string_view& cell) {
    if (at_ == text_.size() || text_[at_] != '"') return false;
    std::size_t close = text_.find('"', at_ + 1);
    while (close != std::string_view::npos && text_.substr(close, 2) == "\"\"") close = text_.find('"', close + 2);
    // A quote that is not closed where a cell ends is only a character, and must not swallow the rows after it.
    if (close == std::string_view::npos) return false;
    const std::size_t after = separator_ == blanks ? close + 1 : past_padding(close + 1);
    if (!ends_cell(after)) return false;
    cell = text_.substr(at_ + 1, close - at_ - 1);
    line_ += static_cast<std::size_t>(std::max(std::ranges::count(cell, '\n'), std::ranges::count(cell, '\r')));
    at_ = after;
    return true;
}

void RowReader::read_cells(std::vector<std::string_view>& cells) {
    while (true) {
        at_ = past_padding(at_);
        std::string_view cell;
        if (!read_quoted(cell)) {
            const std::size_t start = at_;
            while (!ends_cell(at_)) ++at_;
            cell = text_.substr(start, at_ - start);
        }
        if (cells.size() < most_columns) cells.push_back(trimmed(cell));
        if (at_ == text_.size() || text_[at_] == '\n' || text_[at_] == '\r' || text_[at_] == '#') break;
        ++at_;
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

bool RowReader::read_bracketed(Row& row) {
    const auto past = [&](std::string_view set, std::size_t at) {
        return std::min(text_.find_first_not_of(set, at), text_.size());
    };
    const auto count = [&](std::string_view set, std::size_t from, std::size_t to) {
        return std::ranges::count_if(text_.substr(from, to - from), [&](char c) { return set.contains(c); });
    };
    const std::size_t first = past_padding(at_);
    if (first == text_.size() || !std::string_view("[{(]})").contains(text_[first])) return false;
    const std::size_t start = past("[{( \t", first);
    const std::size_t end = std::min(text_.find_first_of("[{(]})\r\n", start), text_.size());
    const std::size_t next = past("]}),; \t", end);
    const bool ends_line = next == text_.size() || std::string_view("\r\n#").contains(text_[next]);
    const std::string_view inside = text_.substr(start, end - start);
    if (!inside.empty()) RowReader(inside, separator_).read_cells(row.cells);
    const bool is_point = row.cells.size() > 1 && next > end && (ends_line || count("[{(", next, next + 1) > 0);
    // A line of brackets alone is an empty line, and "[mm],[mm]" is a row of cells.
    if (!is_point && !(inside.empty() && ends_line)) {
        row.cells.clear();
        return false;
    }
    row.text = inside;
    row.closes_list = count("]})", end, next) > count("[{(", first, start);
    at_ = next;
    if (ends_line) finish_line();
    return true;
}

void RowReader::finish_line() {
    at_ = line_end(at_);
    at_ += line_ending_size(text_.substr(at_));
    ++line_;
}

bool RowReader::next(Row& row) {
    if (at_ >= text_.size()) return false;
    row.line = line_;
    row.cells.clear();
    row.comment = row.closes_list = false;
    if (read_bracketed(row)) return true;
    row.text = text_.substr(at_, line_end(at_) - at_);
    const std::string_view line = trimmed(row.text);
    const std::size_t mark = names_first && is_numbered_name(line) ? 0 : comment_mark(line);
    if (mark > 0) row.text = line.substr(mark);
    if (mark == 0) read_cells(row.cells);
    // A spreadsheet puts quotes round a comment that holds a separator.
    row.comment = mark > 0 || (!row.cells.empty() && row.cells.front().starts_with("# "));
    finish_line();
    return true;
}

std::vector<std::string_view> split_cells(std::string_view line, char separator) {
    Row row;
    RowReader(line, separator).next(row);
    return row.cells;
}

bool is_numbered_name(std::string_view line) {
    return line.size() > 1 && line[0] == '#' && line[1] >= '0' && line[1] <= '9';
}

Result<std::string> name_in(std::string_view cell) {
    if (has_lost_letters(cell)) return fail(not_utf8(cell));
    return text_of_cell(cell);
}

bool is_total(std::string_view cell) {
    return is_one_of(lower_case(cell.substr(0, std::min<std::size_t>(cell.find(':'), 15))),
                     {"total", "totals", "grand total", "subtotal", "total length", "cut length", "sum", "average",
                      "mean", "min", "max", "minimum", "maximum"});
}

Error wrong_width(const Row& row, const TableLayout& layout) {
    const bool commas = layout.separator == ',' && row.cells.size() > layout.width;
    return {fmt::format("there {} {} where the {} has {}{}", row.cells.size() == 1 ? "is" : "are",
                        format_count(row.cells.size(), "value"), layout.header_line > 0 ? "header" : "first row",
                        layout.width, commas ? "; a decimal comma needs quotes or semicolons" : "")};
}

char detect_separator(std::string_view text) {
    std::array<std::size_t, table_separators.size()> counts{};
    // A wrong separator reads all that it is given, so a short sample is tried first.
    for (const std::size_t sample : {1 << 15, 1 << 20}) {
        std::ranges::transform(table_separators, counts.begin(), [&](char separator) {
            return count_rows_of_numbers(text.substr(0, sample), separator);
        });
        if (sample >= text.size() || std::ranges::max(counts) == enough_rows) break;
    }
    // The earlier separators are the less likely to be inside cells, so they win unless they are far behind.
    const std::size_t best = std::ranges::max(counts);
    if (best == 0) return ',';
    const auto* const chosen = std::ranges::find_if(counts, [&](std::size_t count) { return count * 2 > best; });
    return table_separators[static_cast<std::size_t>(chosen - counts.begin())];
}

}  // namespace tubewright
