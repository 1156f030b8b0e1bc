#pragma once

#include <string_view>

#include "core/document/units.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {

/// Whether the cell was meant as a number, even if it is no use: "1,5", "25mm", "90°", "NaN" or "#DIV/0!".
[[nodiscard]] bool looks_numeric(std::string_view cell);

/// Whether the cell is what a spreadsheet writes for a failed formula, such as "#N/A".
[[nodiscard]] bool is_spreadsheet_error(std::string_view cell);

/// The error for a cell whose bytes were not UTF-8.
[[nodiscard]] Error not_utf8(std::string_view cell);

/// Reads a table's numbers, once it has seen them all and so knows whether "1,234" is near one or a thousand.
class TableNumbers {
public:
    /// Spreadsheets write semicolons where the comma is the decimal mark.
    explicit TableNumbers(char separator) : semicolons_(separator == ';') {}

    void observe(std::string_view cell);
    /// Observes each of the row's cells that the layout reads as a number.
    void observe(const Row& row, const TableLayout& layout);

    /// Reads a length as metres. A number with no unit of its own is in `unit`.
    [[nodiscard]] Result<double> length(std::string_view cell, Unit unit) const;
    /// Reads an angle as degrees.
    [[nodiscard]] Result<double> angle(std::string_view cell) const;

private:
    [[nodiscard]] Result<char> decimal_mark(std::string_view cell) const;

    bool semicolons_;
    bool commas_ = false;
    bool decimal_point_ = false;  ///< some cell can be read no other way
    bool decimal_comma_ = false;
    bool grouped_ = false;  ///< some cell certainly has its thousands marked
};

}  // namespace tubewright
