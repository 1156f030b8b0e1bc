#pragma once

#include <string_view>

#include "core/document/units.hpp"

namespace tubewright {

/// True for what was meant as a number, in either style, even if it is no use: "1,5", "25mm", "NaN" or "#DIV/0!".
[[nodiscard]] bool looks_numeric(std::string_view cell);

/// Such as "#N/A".
[[nodiscard]] bool is_spreadsheet_error(std::string_view cell);

/// Reads a table's numbers, once it has seen them all and so knows whether "1,234" is near one or a thousand.
class TableNumbers {
public:
    /// Spreadsheets write semicolons where the comma is the decimal mark.
    explicit TableNumbers(char separator) : semicolons_(separator == ';') {}

    void observe(std::string_view cell);
    /// In metres.
    [[nodiscard]] Result<double> length(std::string_view cell, Unit unit) const;

private:
    [[nodiscard]] Result<char> decimal_mark(std::string_view cell) const;

    bool semicolons_;
    bool commas_ = false;
    bool decimal_point_ = false;  ///< some cell can be read no other way
    bool decimal_comma_ = false;
    bool grouped_ = false;  ///< some cell certainly has its thousands marked
};

}  // namespace tubewright
