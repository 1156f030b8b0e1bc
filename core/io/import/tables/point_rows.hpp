#pragma once

#include <string_view>

#include "core/base/progress.hpp"
#include "core/io/import/tables/table_layout.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {

/// Steps through the rows that were meant as points, and skips titles, comments and footers.
class PointRows {
public:
    PointRows(std::string_view text, const TableLayout& layout, Progress progress)
        : layout_(layout), progress_(std::move(progress)), reader_(text, layout.separator, layout.names_first) {}

    /// Returns false at the end, and after an error, such as a row of words among the points. `status` then says which.
    bool next();
    [[nodiscard]] const Result<>& status() const { return status_; }

    [[nodiscard]] const Row& row() const { return row_; }
    /// Whether an empty line or a closing bracket has ended a path since the last point.
    [[nodiscard]] bool follows_gap() const { return follows_gap_; }

private:
    [[nodiscard]] bool is_point() const;
    [[nodiscard]] bool is_footer(std::string_view first_cell) const;
    [[nodiscard]] Result<> check_row() const;

    const TableLayout& layout_;
    Progress progress_;
    RowReader reader_;
    Row row_;
    std::size_t count_ = 0;
    std::string_view name_above_;
    bool follows_gap_ = false;
    Result<> status_;
};

}  // namespace tubewright
