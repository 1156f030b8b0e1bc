#include "core/io/import/tables/point_rows.hpp"

#include <span>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

/// A path may be called "Total". It has several rows, where a footer has one. `rest` reads on from the row.
bool shares_its_label(const Row& row, const TableLayout& layout, std::string_view label_above, RowReader rest) {
    const std::string_view label = cell_of(row, layout, Role::path);
    if (!is_total(label)) return false;
    Row below;
    return label == label_above || (rest.next(below) && cell_of(below, layout, Role::path) == label);
}

/// A row with one mistake in it is still a point, so that it is reported and not taken for a title or a footer.
bool is_point(const Row& row, const TableLayout& layout, std::string_view label_above, const RowReader& rest) {
    const std::string_view first = *std::ranges::find_if_not(row.cells, &std::string_view::empty);
    const bool starts_with_word = !looks_numeric(first);
    if (starts_with_word && is_total(first) && !shares_its_label(row, layout, label_above, rest)) return false;
    int numbers = 0;
    int axes = 0;
    bool word_among_axes = false;
    for (const Role role : {Role::x, Role::y, Role::z}) {
        if (!layout.column(role)) continue;
        const std::string_view cell = cell_of(row, layout, role);
        ++axes;
        if (cell.data() == first.data()) {
            word_among_axes = starts_with_word;
            numbers += starts_with_word ? 0 : 1;
        } else if (numbers < 2 && looks_numeric(cell)) {
            ++numbers;
        }
    }
    // Such as "Length,12.5" or, between blanks, "Route 7".
    if (word_among_axes) return numbers == axes - 1 && (layout.separator != blanks || first.front() < 'A' || axes > 2);
    return numbers > 0;
}

Result<> check_width(const Row& row, const TableLayout& layout) {
    const auto before_x = std::span(row.cells).first(std::min(layout.column(Role::x)->index, row.cells.size()));
    if (!layout.named && !std::ranges::all_of(before_x, &std::string_view::empty)) {
        return fail_on_line(row.line, "there is a value in a column that the first row leaves empty");
    }
    // Between blanks there are no empty cells, so one missing value moves all those after it.
    const bool exact = layout.separator == blanks && layout.width < most_columns;
    if (row.cells.size() <= layout.width && (!exact || row.cells.size() == layout.width)) return {};
    return fail_on_line(
        row.line, wrong_width(row, layout.width, layout.separator, layout.named ? "header" : "first row").message);
}

}  // namespace

std::string_view cell_of(const Row& row, const TableLayout& layout, Role role) {
    return layout.column(role) ? cell_at(row.cells, layout.column(role)->index) : "";
}

Result<> for_each_point_row(std::string_view text, const TableLayout& layout, const Progress& progress,
                            const std::function<Result<>(const Row&, bool)>& visit) {
    const bool gaps_end_paths = !layout.has_header && !layout.column(Role::path);
    RowReader reader(text, layout.separator);
    bool started = false;
    bool gap = false;
    std::string_view label;   // of the last point
    Result<> if_more_points;  // what is wrong with the rows since the last point, unless they are the footer
    for (Row row; reader.next(row);) {
        if (row.line % 8192 == 0) {
            if (Result<> going = progress.reach(reader.share_read()); !going) return going;
        }
        if (row.comment || row.line < layout.first_line) continue;
        if (row.cells.empty()) {
            gap = gaps_end_paths;
            if (gap && started && if_more_points && row.text.find_first_not_of(' ') != std::string_view::npos &&
                layout.separator != blanks) {
                if_more_points = fail_on_line(row.line,
                                              "an empty spreadsheet row may or may not end a path: delete "
                                              "it, or add a header with a path column");
            }
        } else if (!is_point(row, layout, label, reader)) {
            if (started && if_more_points) {
                if_more_points = fail_on_line(row.line, in_quotes(row.text) + " is among the points, but is not one");
            }
        } else {
            started = true;
            label = cell_of(row, layout, Role::path);
            if (!if_more_points) return if_more_points;
            if (Result<> fits = check_width(row, layout); !fits) return fits;
            if (Result<> visited = visit(row, std::exchange(gap, false)); !visited) return visited;
        }
    }
    return {};
}

}  // namespace tubewright
