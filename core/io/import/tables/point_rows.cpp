#include "core/io/import/tables/point_rows.hpp"

#include <algorithm>
#include <span>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

std::string_view name_or_label(const Row& row, const TableLayout& layout) {
    return cell_of(row, layout, layout.column(ColumnRole::name) ? ColumnRole::name : ColumnRole::label);
}

}  // namespace

/// A path may be called "Total". It has several rows, where a footer has one.
bool PointRows::is_footer(std::string_view first_cell) const {
    if (!is_total(first_cell)) return false;
    const std::string_view name = name_or_label(row_, layout_);
    if (!is_total(name)) return true;
    Row below;
    return name != name_above_ && !(RowReader(reader_).next(below) && name_or_label(below, layout_) == name);
}

/// A row with one mistake in it is still a point, so that it is reported and not taken for a title or a footer.
bool PointRows::is_point() const {
    const std::string_view first = *std::ranges::find_if_not(row_.cells, &std::string_view::empty);
    const bool starts_with_word = !looks_numeric(first);
    if (starts_with_word && is_footer(first)) return false;
    int numbers = 0;
    int axes = 0;
    bool word_among_axes = false;
    for (const ColumnRole role : {ColumnRole::x, ColumnRole::y, ColumnRole::z}) {
        if (!layout_.column(role)) continue;
        const std::string_view cell = cell_at(row_.cells, layout_.column(role)->index);
        ++axes;
        if (cell.data() == first.data()) {
            word_among_axes = starts_with_word;
            numbers += starts_with_word ? 0 : 1;
        } else if (numbers < 2 && looks_numeric(cell)) {
            ++numbers;
        }
    }
    // Rows such as "Length,12.5" and, between blanks, "Route 7" are not points.
    if (word_among_axes) return numbers == axes - 1 && (layout_.separator != blanks || first.front() < 'A' || axes > 2);
    return numbers > 0;
}

Result<> PointRows::check_row() const {
    if (count_ > limits::nodes) return fail(over_limit(limits::nodes, "point"));
    if (layout_.width == 0) return {};
    const auto before_x = std::span(row_.cells).first(std::min(layout_.lead().index, row_.cells.size()));
    if (layout_.header_line == 0 && !std::ranges::all_of(before_x, &std::string_view::empty))
        return fail_on_line(row_.line, "there is a value in a column that the first row leaves empty");
    // Between blanks there are no empty cells, so one missing value moves all those after it.
    if (row_.cells.size() == layout_.width || (row_.cells.size() < layout_.width && layout_.separator != blanks))
        return {};
    return fail_on_line(row_.line, wrong_width(row_, layout_).message);
}

bool PointRows::next() {
    const bool gaps_end_paths = layout_.header_line == 0 && !layout_.column(ColumnRole::name);
    follows_gap_ = gaps_end_paths && row_.closes_list;
    Result<> if_more_points;  // holds what is wrong with the rows since the last point, unless they are the footer
    const auto object = [&](const std::string& message) {
        if (count_ > 0 && if_more_points) if_more_points = fail_on_line(row_.line, message);
    };
    while (status_ && reader_.next(row_)) {
        if ((row_.line + count_) % 8192 < 2) status_ = progress_.reach(reader_.share_read());
        if (!status_ || row_.comment || row_.line <= layout_.header_line) continue;
        if (row_.cells.empty()) {
            follows_gap_ = gaps_end_paths;
            if (gaps_end_paths && layout_.separator != blanks &&
                row_.text.find_first_not_of(' ') != std::string_view::npos)
                object(
                    "an empty spreadsheet row may or may not end a path: delete it, or add a header with a path "
                    "column");
        } else if (!is_point()) {
            object(in_quotes(row_.text) + " is among the points, but is not one");
        } else {
            ++count_;
            name_above_ = name_or_label(row_, layout_);
            status_ = if_more_points ? check_row() : if_more_points;
            return status_.has_value();
        }
    }
    return false;
}

}  // namespace tubewright
