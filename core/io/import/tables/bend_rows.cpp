#include "core/io/import/tables/bend_rows.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/io/files/escapes.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/parts_list_title.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/heading.hpp"
#include "core/io/import/tables/table_numbers.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {
namespace {

/// A bend takes up to four nodes.
constexpr std::size_t most_rows = limits::nodes / 4;

/// The label comes before the numbers. After them, "Cut length: 283" is a note.
bool has_total_label(const Row& row) {
    return std::any_of(row.cells.begin(), std::ranges::find_if(row.cells, looks_numeric), is_total);
}

/// The ignored columns that could hold the angles, if "Bend" turns out only to number the rows.
std::vector<TableColumn> rivals_for_angle(const TableLayout& layout) {
    std::vector<TableColumn> rivals = layout.ignored;
    std::erase_if(rivals, [&](const TableColumn& column) {
        const std::string name = Heading(column.heading).name;
        return !layout.angle_may_count || (column.index == 0 && name.empty()) ||
               is_one_of(name, {"no", "nr", "number", "step", "row", "item", "qty", "quantity"});
    });
    return rivals;
}

class BendReader {
public:
    BendReader(const TableLayout& layout, const ImportOptions& options)
        : layout_(layout),
          options_(options),
          numbers_(layout.separator),
          rivals_(rivals_for_angle(layout)),
          list_{.warnings = layout.warnings} {}

    Result<BendList> read(std::string_view text, const Progress& progress) && {
        // How to read one number can depend on all the others, so they are looked over first.
        Result<> read = for_each_row(text, progress.stage(0, 0.4), [&](const Row& row) { return observe(row); });
        if (read && rows_ == 0) return fail("has no bends under its header");
        if (read) read = check_angles();
        if (read) read = for_each_row(text, progress.stage(0.4, 1), [&](const Row& row) { return add(row); });
        if (!read) return fail(read.error());
        if (list_.parts.empty()) return fail("has no part with a table of bends");
        if (bend_line_ > 0)
            list_.warnings.push_back(
                fmt::format("line {}: a part ends on this bend, with no straight after it", bend_line_));
        return std::move(list_);
    }

private:
    [[nodiscard]] std::string_view cell(const Row& row, ColumnRole role) const { return cell_of(row, layout_, role); }

    [[nodiscard]] bool holds_numbers(const Row& row) const {
        return looks_numeric(cell(row, ColumnRole::straight)) || looks_numeric(cell(row, ColumnRole::rotation)) ||
               looks_numeric(cell(row, ColumnRole::angle));
    }

    /// A part may have the same name, but its rows have numbers, or "none" in place of them.
    [[nodiscard]] bool starts_parts_list(const Row& row) const {
        return std::ranges::contains(row.cells, parts_list_title) && !holds_numbers(row) &&
               !std::ranges::contains(row.cells, "none");
    }

    template <class Visit>
    Result<> for_each_row(std::string_view text, const Progress& progress, const Visit& visit) const {
        RowReader reader(text, layout_.separator, layout_.names_first);
        for (Row row; reader.next(row);) {
            if (row.line <= layout_.header_line || row.comment || row.cells.empty()) continue;
            if (starts_parts_list(row)) break;
            if (Result<> going = row.line % 4096 == 0 ? progress.reach(reader.share_read()) : Result<>(); !going)
                return going;
            // A part may be called "Total", and then its rows are numbered like any other's.
            const bool named_so =
                is_total(cell(row, ColumnRole::name)) &&
                (!cell(row, ColumnRole::rotation_sign).empty() || !cell(row, ColumnRole::wall).empty());
            if (!named_so && has_total_label(row)) continue;
            if (Result<> visited = visit(row); !visited) return fail_on_line(row.line, visited.error().message);
        }
        return {};
    }

    Result<> observe(const Row& row) {
        if (!holds_numbers(row)) return {};
        if (++rows_ > most_rows) return fail(over_limit(most_rows, "bend"));
        first_line_ = std::min(first_line_, row.line);
        last_line_ = row.line;
        numbers_.observe(row, layout_);
        if (first_angles_.size() < 2 && !cell(row, ColumnRole::angle).empty())
            first_angles_.push_back(cell(row, ColumnRole::angle));
        return check_width(row).and_then([&] { return check_unknown_columns(row); });
    }

    /// Between blanks there are no empty cells, so a missing value, or a heading of two words, moves the columns.
    [[nodiscard]] Result<> check_width(const Row& row) const {
        const bool exact = layout_.separator == blanks && !cell(row, ColumnRole::angle).empty();
        if (layout_.width == 0 || row.cells.size() == layout_.width || (row.cells.size() < layout_.width && !exact))
            return {};
        return fail(wrong_width(row, layout_).message +
                    (exact ? "; between spaces, a heading is one word and an empty cell is -" : ""));
    }

    [[nodiscard]] Result<> check_unknown_columns(const Row& row) const {
        for (const TableColumn& other : rivals_) {
            if (!looks_numeric(cell_at(row.cells, other.index))) continue;
            return fail(fmt::format("either {} or {} may hold the angles: head that one \"Angle\", or use --columns",
                                    in_quotes(layout_.column(ColumnRole::angle)->heading), in_quotes(other.heading)));
        }
        return {};
    }

    /// Row numbers start at 1, or go up by 1.
    [[nodiscard]] Result<> check_angles() const {
        if (!layout_.angle_may_count || first_angles_.empty()) return {};
        const double first = numbers_.angle(first_angles_.front()).value_or(-2);
        if (first != 1 && numbers_.angle(first_angles_.back()).value_or(-2) != first + 1) return {};
        return fail(
            fmt::format("the column {} seems to number the rows, and no other is known to hold the angles: head that "
                        "one \"Angle\", or use --columns",
                        in_quotes(layout_.column(ColumnRole::angle)->heading)));
    }

    /// An empty cell gives nothing, and a 0 is never out of range.
    [[nodiscard]] Result<std::optional<double>> number(const Row& row, ColumnRole role,
                                                       const ParameterInfo& range) const {
        const std::string_view text = cell(row, role);
        if (text.empty()) return std::nullopt;
        const TableColumn& column = *layout_.column(role);
        const Unit unit = column.unit.value_or(Unit::m);
        Result<double> value = column.is_angle() ? numbers_.angle(text) : numbers_.length(text, unit);
        if (value && !column.is_angle()) *value *= column.factor * options_.scale;
        if (value && role == ColumnRole::angle && *value < 0)
            value = fail("an angle is never negative: to bend the other way, add 180 to the rotation");
        if (value && *value != 0) value = check_value(range, *value, unit).transform([&] { return *value; });
        if (!value) return fail(fmt::format("column {}: {}", in_quotes(column.heading), value.error().message));
        return *value;
    }

    /// A row with no name stays in the part above, and one that follows a last straight starts a new part.
    Result<> choose_part(const Row& row) {
        const Result<std::string> named = name_in(cell(row, ColumnRole::name));
        if (!named) return fail(named.error());
        const std::string& name = *named;
        const bool same =
            !list_.parts.empty() && (name.empty() || lower_case(name) == lower_case(list_.parts.back().name));
        if (same && !ended_) return {};
        if (same && name.empty())
            return fail(
                "the row above has no angle, so it ends the part: give it an angle, or name the parts in a part "
                "column");
        if (same && !sized_)
            return fail(
                "the row above has no angle, so it ends the part: give it an angle, or give this part another name");
        if (list_.parts.size() == limits::paths) return fail(over_limit(limits::paths, "part"));
        // The name may be misspelt, or the column may label the bends of one part.
        if (bend_line_ > 0) {
            return fail(
                fmt::format("{} starts a new part, but {} has no last straight: give the rows of a part one name, "
                            "or end it with a row that has no angle",
                            in_quotes(name), in_quotes(list_.parts.back().name)));
        }
        const RotationSign sign = layout_.sign.value_or(options_.rotation_sign.value_or(RotationSign::right_handed));
        list_.parts.push_back({name, {.sign = sign}, layout_.sign.has_value()});
        ended_ = false;
        rotation_ = 0;
        return {};
    }

    Result<> read_facts(const Row& row, ListedPart& part) {
        if (const std::string_view text = cell(row, ColumnRole::rotation_sign); !text.empty()) {
            const std::optional<RotationSign> sign = Heading(text).sign;
            if (!sign || (part.states_sign && sign != part.table.sign))
                return fail("the rotation sign must be right-handed or left-handed, and the same throughout a part");
            part.table.sign = *sign;
            part.states_sign = true;
        }
        const auto tube_radius = number(row, ColumnRole::tube_radius, bend_columns::radius);
        const auto wall = number(row, ColumnRole::wall, bend_columns::straight);
        if (!tube_radius || !wall) return fail((tube_radius ? wall : tube_radius).error());
        if (tube_radius->value_or(0) > 0) part.tube_radius = *tube_radius;
        part.wall = wall->value_or(part.wall);
        sized_ = wall->has_value();
        if (!cell(row, ColumnRole::stock).empty()) part.stock = text_of_cell(cell(row, ColumnRole::stock));
        return {};
    }

    /// A sheet lists ropes and free curves with only their length. Titles and footers hold no numbers either.
    Result<> pass_over(const Row& row) {
        if (std::ranges::contains(row.cells, "none") && !cell(row, ColumnRole::name).empty()) {
            list_.warnings.push_back(fmt::format("line {}: {} has no table of bends, and is left out", row.line,
                                                 in_quotes(text_of_cell(cell(row, ColumnRole::name)))));
            return {};
        }
        const bool repeats_header = cell(row, ColumnRole::straight) == layout_.column(ColumnRole::straight)->heading;
        if (row.line > first_line_ && row.line < last_line_ && !repeats_header)
            return fail("the row has no length, rotation or angle");
        return {};
    }

    Result<> add(const Row& row) {
        if (!holds_numbers(row)) return pass_over(row);
        const std::array values{number(row, ColumnRole::straight, bend_columns::straight),
                                number(row, ColumnRole::rotation, bend_columns::rotation),
                                number(row, ColumnRole::angle, bend_columns::angle),
                                number(row, ColumnRole::bend_radius, bend_columns::radius)};
        for (const auto& value : values) {
            if (!value) return fail(value.error());
        }
        const auto& [straight, rotation, angle, radius] = values;
        if (!*straight) return fail("the length is missing; use 0 where there is no straight");
        if (Result<> chosen = choose_part(row); !chosen) return chosen;
        ListedPart& part = list_.parts.back();
        // With an angle of 0 the straight goes on, and the rotation waits for the next bend.
        part.table.last_straight += **straight;
        rotation_ += rotation->value_or(0);
        ended_ = !*angle;
        bend_line_ = angle->value_or(0) > 0 ? row.line : 0;
        if (ended_ && rotation->value_or(0) != 0) return fail("there is a rotation, but the angle is missing");
        if (angle->value_or(0) > 0)
            part.table.bends.push_back({std::exchange(part.table.last_straight, 0),
                                        signed_rotation(std::exchange(rotation_, 0)), **angle, radius->value_or(0)});
        return read_facts(row, part);
    }

    const TableLayout& layout_;
    const ImportOptions& options_;
    TableNumbers numbers_;
    std::vector<TableColumn> rivals_;
    BendList list_;
    std::size_t rows_ = 0;
    std::vector<std::string_view> first_angles_;
    std::size_t first_line_ = std::numeric_limits<std::size_t>::max();
    std::size_t last_line_ = 0;
    std::size_t bend_line_ = 0;  ///< the line of the last row if that was a bend, and otherwise 0
    double rotation_ = 0;        ///< the turn that is waiting for the next bend
    bool ended_ = false;         ///< the last row had no angle
    bool sized_ = false;         ///< the last row gave the wall, as the last row of each part of a sheet does
};

}  // namespace

Result<BendList> read_bend_rows(std::string_view text, const TableLayout& layout, const ImportOptions& options,
                                const Progress& progress) {
    return BendReader(layout, options).read(text, progress);
}

}  // namespace tubewright
