#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

/// As a separator, this stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';
inline constexpr std::string_view table_separators = "\t;|, ";

struct Row {
    std::size_t line = 0;   ///< the line that it starts on, counted from 1
    std::string_view text;  ///< that line, without a comment's mark
    bool comment = false;
    bool closes_list = false;  ///< it ends with more brackets than it starts with, as "[1, 2]]," does
    /// The cells are trimmed and without their quotes, and stop at the last one that is not empty.
    std::vector<std::string_view> cells;
};

/// Splits a table into rows and cells. Lines may end in any way, a quoted cell may hold separators and lines, and a
/// row may be in brackets, as in "{0, 1, 2}". Several of those may share a line.
class RowReader {
public:
    RowReader(std::string_view text, char separator, bool starts_with_names = false)
        : names_first(starts_with_names), text_(text), separator_(separator) {}

    /// Returns false at the end of the text.
    bool next(Row& row);
    [[nodiscard]] double share_read() const { return static_cast<double>(at_) / static_cast<double>(text_.size()); }

    bool names_first;  ///< rows start with a name, so "#2" there is not a comment

private:
    [[nodiscard]] bool ends_cell(std::size_t at) const;
    [[nodiscard]] std::size_t line_end(std::size_t at) const;
    [[nodiscard]] std::size_t past_padding(std::size_t at) const;
    void read_cells(std::vector<std::string_view>& cells);
    bool read_quoted(std::string_view& cell);
    bool read_bracketed(Row& row);
    void finish_line();

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
};

/// The cells of one line.
[[nodiscard]] std::vector<std::string_view> split_cells(std::string_view line, char separator);

/// The separator that makes rows of numbers out of the start of the text.
[[nodiscard]] char detect_separator(std::string_view text);

/// Whether the line starts as the name "#2" does.
[[nodiscard]] bool is_numbered_name(std::string_view line);

/// Whether the cell is empty or a dash.
[[nodiscard]] inline bool is_blank(std::string_view cell) {
    return cell.empty() || cell == "-" || cell == "–" || cell == "—";
}

/// The cell is empty if the row stops short of it.
[[nodiscard]] inline std::string_view cell_at(std::span<const std::string_view> cells, std::size_t index) {
    return index < cells.size() ? cells[index] : std::string_view();
}

/// The cell is empty if it is blank, or if the table has no such column.
[[nodiscard]] inline std::string_view cell_of(const Row& row, const TableLayout& layout, ColumnRole role) {
    const TableColumn* column = layout.column(role);
    const std::string_view cell = column ? cell_at(row.cells, column->index) : "";
    return is_blank(cell) ? "" : cell;
}

/// The name of a path or a part. One that has lost letters is refused, since two such names may have become one.
[[nodiscard]] Result<std::string> name_in(std::string_view cell);

/// Whether the cell labels a row that sums up the others, as "Total" or "Cut length: 283" does.
[[nodiscard]] bool is_total(std::string_view cell);

/// The error for a row that is not as wide as the layout.
[[nodiscard]] Error wrong_width(const Row& row, const TableLayout& layout);

}  // namespace tubewright
