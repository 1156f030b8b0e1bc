#include "core/io/import/tables/vague_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/column_roles.hpp"
#include "core/io/import/tables/point_rows.hpp"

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
            if (!uses_.empty()) ++uses_[current_].rows;
            return;
        }
        const auto [found, is_new] = indices_.try_emplace(lower_case(cell), uses_.size());
        const bool comes_back = !is_new && found->second != current_;
        current_ = found->second;
        if (is_new) uses_.push_back({cell, line});
        if (!is_new) (comes_back && current_ == 0 ? closes_loop_ : repeats_) = true;
        if (comes_back && !comeback_) comeback_ = on_line(line, in_quotes(cell) + " comes back after another name");
        ++uses_[current_].rows;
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
    };

    std::vector<Use> uses_;
    std::unordered_map<std::string, std::size_t> indices_;  ///< into `uses_`, by the label in lower case
    std::size_t current_ = 0;
    bool repeats_ = false;
    bool closes_loop_ = false;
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

}  // namespace

Result<> settle_vague_columns(std::string_view text, TableLayout& layout, const Progress& progress) {
    std::vector<std::pair<TableColumn*, Labels>> labels;
    TableColumn* radius = nullptr;
    for (TableColumn& column : layout.columns) {
        if (column.role == ColumnRole::label) labels.emplace_back(&column, Labels());
        if (column.role == ColumnRole::either_radius) radius = &column;
    }
    if (labels.empty() && !radius) return {};

    RadiusEnds ends;
    PointRows rows(text, layout, progress);
    while (rows.next()) {
        for (auto& [column, seen] : labels) seen.observe(cell_at(rows.row().cells, column->index), rows.row().line);
        ends.observe(cell_of(rows.row(), layout, ColumnRole::either_radius));
        if (labels.empty() && ends.starts_with_size()) break;
    }
    if (!rows.status()) return rows.status();

    // A column that plainly names the paths settles the doubts about any other.
    Result<> doubt;
    for (const auto& [column, seen] : labels) {
        const Result<bool> names_paths = seen.names_paths(column->heading);
        if (!names_paths && doubt) doubt = fail(names_paths.error());
        const bool is_chosen = names_paths.value_or(false) && !layout.column(ColumnRole::name);
        column->role = is_chosen ? ColumnRole::name : ColumnRole::ignored;
    }
    if (!doubt && !layout.column(ColumnRole::name)) return doubt;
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
    return choose_columns(layout);
}

}  // namespace tubewright
