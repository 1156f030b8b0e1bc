#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace tubewright {

/// As a separator, this stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';
inline constexpr std::string_view table_separators = "\t;|, ";
/// Cells past this many in a row are not kept.
inline constexpr std::size_t most_columns = 16'384;

struct Row {
    std::size_t line = 0;   ///< where it starts, from 1
    std::string_view text;  ///< of its first line, without a comment's mark
    bool comment = false;
    /// Trimmed, without their quotes, and up to the last one that is not empty.
    std::vector<std::string_view> cells;
};

/// Splits a table into rows and cells. Lines may end in any way, and a quoted cell may hold separators and lines.
class RowReader {
public:
    RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    /// False at the end of the text.
    bool next(Row& row);
    [[nodiscard]] double share_read() const { return static_cast<double>(at_) / static_cast<double>(text_.size()); }

private:
    [[nodiscard]] bool ends_cell(std::size_t at) const;
    [[nodiscard]] std::size_t line_end(std::size_t at) const;
    [[nodiscard]] std::size_t past_padding(std::size_t at) const;
    void read_cells(std::vector<std::string_view>& cells);
    bool read_quoted(std::string_view& cell);

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
};

/// The cells of one line.
[[nodiscard]] std::vector<std::string_view> split_cells(std::string_view line, char separator);

/// The cells of a header. Between blanks, "Length (mm)" is one.
[[nodiscard]] std::vector<std::string_view> headings_of(std::span<const std::string_view> cells, char separator);

/// Empty if the row stops short of it.
[[nodiscard]] inline std::string_view cell_at(std::span<const std::string_view> cells, std::size_t index) {
    return index < cells.size() ? cells[index] : std::string_view();
}

/// Whether the cell labels a row that sums up the others, as "Total" or "Cut length: 283" does.
[[nodiscard]] bool is_total(std::string_view cell);

/// For a row that is not as wide as `model`, such as "header".
[[nodiscard]] Error wrong_width(const Row& row, std::size_t width, char separator, std::string_view model);

/// The separator that makes rows of numbers out of the start of the text.
[[nodiscard]] char detect_separator(std::string_view text);

}  // namespace tubewright
