#include "core/io/import/tables/vague_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/column_roles.hpp"
#include "core/io/import/tables/heading.hpp"
#include "core/io/import/tables/point_rows.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

/// Follows a column of labels down the table. A row with no label counts under the one above.
class Labels {
public:
    void observe(std::string_view cell, std::size_t line) {
        // Points may close a loop with their first label, but only in the last row.
        repeats_ |= std::exchange(closes_loop_, false);
        // There cannot be more paths than this, so remembering more labels would only cost time.
        if (uses_.size() > limits::paths) return;
        if (cell.empty()) {
            has_gaps_ = true;
            if (uses_.empty()) return;
            ++uses_[current_].rows;
            uses_[current_].runs_on = true;
            return;
        }
        const auto [found, is_new] = indices_.try_emplace(lower_case(cell), uses_.size());
        const bool comes_back = !is_new && found->second != current_;
        current_ = found->second;
        if (is_new) uses_.push_back({cell, line});
        if (!is_new) (comes_back && current_ == 0 ? closes_loop_ : repeats_) = true;
        if (comes_back && !comeback_) comeback_ = on_line(line, in_quotes(cell) + " comes back after another name");
        ++uses_[current_].rows;
        uses_[current_].runs_on |= !is_new && !comes_back;
    }

    [[nodiscard]] std::size_t count() const { return uses_.size(); }
    /// Counts the labels that have two rows together.
    [[nodiscard]] std::ptrdiff_t groups() const { return std::ranges::count(uses_, true, &Use::runs_on); }
    [[nodiscard]] bool may_name_paths() const {
        return groups() > 0 || (count() > 0 && !std::ranges::contains(uses_, 1U, &Use::rows));
    }
    /// Whether every row has a label that can be read.
    [[nodiscard]] bool is_complete() const {
        return !has_gaps_ && std::ranges::none_of(uses_, has_lost_letters, &Use::label);
    }

    [[nodiscard]] Result<bool> names_paths(std::string_view heading) const {
        const auto lone = std::ranges::find(uses_, 1U, &Use::rows);
        std::optional<Error> doubt = comeback_;
        if (lone != uses_.end()) doubt = on_line(lone->line, in_quotes(lone->label) + " names only one point");
        if (!repeats_ && (doubt || uses_.size() < 2)) return false;
        if (repeats_ && !doubt) return true;
        return fail(fmt::format(R"({} in the column {}: correct that, or head it "Path" if it names paths, or "Point" )"
                                "if it labels points",
                                doubt ? doubt->message : "only some rows have a value", in_quotes(heading)));
    }

private:
    struct Use {
        std::string_view label;
        std::size_t line = 0;
        std::size_t rows = 0;
        bool runs_on = false;
    };

    std::vector<Use> uses_;
    std::unordered_map<std::string, std::size_t> indices_;  ///< into `uses_`, by the label in lower case
    std::size_t current_ = 0;
    bool repeats_ = false;
    bool closes_loop_ = false;
    bool has_gaps_ = false;
    std::optional<Error> comeback_;
};

/// Follows a column headed "Radius" down the table.
class RadiusEnds {
public:
    void observe(std::string_view cell) {
        last_ = cell;
        if (!first_) first_ = cell;
        has_size_ |= is_size(cell);
    }

    [[nodiscard]] bool starts_with_size() const { return first_ && is_size(*first_); }

    [[nodiscard]] Result<ColumnRole> role(std::string_view heading, bool tube_is_sized) const {
        if (!has_size_) return ColumnRole::ignored;
        if (starts_with_size() || is_size(last_)) return ColumnRole::tube_radius;
        if (tube_is_sized || (first_->empty() && last_.empty())) return ColumnRole::bend_radius;
        return fail(
            fmt::format("the column {} has no size at either end, so it may be the radius of the bends or of a "
                        "pointed tube: {}",
                        in_quotes(heading), say_which_radius));
    }

private:
    /// Text that is no number counts as a size, so that reading the row reports it.
    static bool is_size(std::string_view cell) {
        return !cell.empty() && (!cell.starts_with('0') || cell.find_first_of("123456789") < cell.find_first_of("eE"));
    }

    std::optional<std::string_view> first_;
    std::string_view last_;
    bool has_size_ = false;
};

using Candidates = std::vector<std::pair<TableColumn*, Labels>>;

/// Lists the ignored columns that start with text, unless the user or the header has said where the paths' names are.
Candidates unknown_text_columns(TableLayout& layout, const Row& first) {
    Candidates found;
    if (layout.header_line == 0 || layout.width == 0 || layout.column(ColumnRole::name)) return found;
    for (TableColumn& column : layout.ignored) {
        const std::string_view cell = cell_at(first.cells, column.index);
        const Heading heading(column.heading);
        const bool labels_points = heading.has("point") || heading.has("node") || heading.has("vertex");
        if (!is_blank(cell) && !looks_numeric(cell) && !labels_points) found.emplace_back(&column, Labels());
    }
    return found;
}

/// A column that plainly names the paths settles the doubts about any other.
Result<> choose_label(const Candidates& labels) {
    Result<> doubt;
    const Candidates::value_type* chosen = nullptr;
    for (const auto& candidate : labels) {
        const auto& [column, seen] = candidate;
        const bool is_part = says_part(column->heading);
        const Result<bool> names_paths = is_part ? seen.may_name_paths() : seen.names_paths(column->heading);
        if (!names_paths && doubt) doubt = fail(names_paths.error());
        // One name may cover several parts, but one part's number does not settle which paths it has.
        const bool is_better =
            is_part && seen.count() > 1 ? !chosen || chosen->second.count() == 1 : !chosen && (!is_part || doubt);
        if (names_paths.value_or(false) && is_better) chosen = &candidate;
        column->role = ColumnRole::ignored;
    }
    if (!chosen) return doubt;
    chosen->first->role = ColumnRole::name;
    return {};
}

/// A property can change along one path, so its groups are not taken for paths.
bool says_property(std::string_view heading) {
    return std::ranges::any_of(Heading(heading).words, [](const std::string& word) {
        return is_one_of(word, {"material", "finish", "colour", "color", "size", "stock", "type", "status", "date",
                                "note", "notes", "comment", "comments", "remark", "remarks"});
    });
}

/// Reads the first column that plainly names paths, or else warns of one that may.
void choose_unknown(const Candidates& unknown, TableLayout& layout) {
    const auto name_of_column = [](const TableColumn& column) {
        return column.heading.empty() ? std::to_string(column.index + 1) : in_quotes(column.heading);
    };
    const TableColumn* doubtful = nullptr;
    for (const auto& [column, seen] : unknown) {
        if (seen.groups() < 2) continue;
        if (!seen.is_complete() || says_property(column->heading) || !seen.names_paths("").value_or(false)) {
            if (!doubtful) doubtful = column;
            continue;
        }
        layout.warnings.push_back(
            fmt::format(R"(the column {} is read as the names of {} paths: head it "Path" if that is right, or skip )"
                        "it with --columns",
                        name_of_column(*column), seen.count()));
        column->role = ColumnRole::name;
        layout.columns.push_back(*column);
        std::erase_if(layout.ignored, [](const TableColumn& each) { return each.role == ColumnRole::name; });
        return;
    }
    if (!doubtful) return;
    layout.warnings.push_back(
        fmt::format(R"(the column {} is ignored, so all the rows are one path; if it names paths, head it "Path")",
                    name_of_column(*doubtful)));
}

}  // namespace

std::optional<std::string> vague_radius_warning(const TableLayout& layout) {
    const TableColumn* column = layout.column(ColumnRole::tube_radius);
    if (!column || layout.kind != TableKind::points || layout.column(ColumnRole::bend_radius)) return std::nullopt;
    const std::string_view heading = column->heading;
    if (columns_named({&heading, 1}, TableKind::points).front().role != ColumnRole::either_radius) return std::nullopt;
    return fmt::format("the column {} was read as the tube's radius, not the bends': to settle which it is, {}",
                       in_quotes(heading), say_which_radius);
}

Result<> settle_vague_columns(std::string_view text, TableLayout& layout, const Progress& progress) {
    if (layout.kind != TableKind::points) return {};
    Candidates labels;
    TableColumn* radius = nullptr;
    for (TableColumn& column : layout.columns) {
        if (column.role == ColumnRole::label) labels.emplace_back(&column, Labels());
        if (column.role == ColumnRole::either_radius) radius = &column;
    }
    if (labels.empty() && !radius && layout.ignored.empty()) return {};

    Candidates unknown;
    RadiusEnds ends;
    PointRows rows(text, layout, progress);
    for (bool is_first = true; rows.next(); is_first = false) {
        const Row& row = rows.row();
        if (is_first) unknown = unknown_text_columns(layout, row);
        for (Candidates* candidates : {&labels, &unknown}) {
            for (auto& [column, seen] : *candidates) seen.observe(cell_at(row.cells, column->index), row.line);
        }
        ends.observe(cell_of(row, layout, ColumnRole::either_radius));
        if (labels.empty() && unknown.empty() && (!radius || ends.starts_with_size())) break;
    }
    if (!rows.status()) return rows.status();

    if (Result<> chosen = choose_label(labels); !chosen) return chosen;
    if (radius) {
        // Beside a column that is certainly the bends', it is the tube's.
        const Result<ColumnRole> role =
            layout.column(ColumnRole::bend_radius)
                ? ColumnRole::tube_radius
                : ends.role(radius->heading, layout.column(ColumnRole::tube_radius) != nullptr);
        if (!role) return fail(role.error());
        radius->role = *role;
        layout.bend_radius_is_inferred = *role == ColumnRole::bend_radius;
    }
    if (!layout.column(ColumnRole::name)) choose_unknown(unknown, layout);
    return choose_columns(layout);
}

}  // namespace tubewright
