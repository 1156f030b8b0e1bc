// A layout is settled in three steps. The columns get their roles from --columns, or else from the header, or else
// are x, y and z. They get their units from their headings, a row of units, a title, or --unit. Last, the rows decide
// the two headings that have more than one meaning (vague_columns.cpp). Where a table could be read in two ways and
// no rule says which, it is refused.

#include "core/io/import/tables/find_layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/column_roles.hpp"
#include "core/io/import/tables/heading.hpp"
#include "core/io/import/tables/table_numbers.hpp"
#include "core/io/import/tables/table_opening.hpp"
#include "core/io/import/tables/vague_columns.hpp"

namespace tubewright {
namespace {

class LayoutFinder {
public:
    LayoutFinder(std::string_view text, const ImportOptions& options)
        : text_(text), options_(options), opening_(read_opening(text)), layout_{.separator = opening_.separator} {}

    Result<TableLayout> find() && {
        const Result<> found = (!options_.columns.empty() ? use_given_columns()
                                : opening_.kind           ? use_header()
                                                          : use_plain_columns())
                                   .and_then([&] { return read_titles(); })
                                   .and_then([&] { return check_last_words(); })
                                   .and_then([&] { return complete_units(); });
        if (!found) return fail(found.error());
        const auto is_first_number = [](const TableColumn& column) { return column.index == 0 && !column.is_text(); };
        layout_.names_first = (opening_.kind || !options_.columns.empty()) &&
                              std::ranges::none_of(layout_.columns, is_first_number) &&
                              !looks_numeric(cell_at(opening_.first_numbers.cells, 0));
        warn_of_a_name_like_a_comment();
        return std::move(layout_);
    }

private:
    [[nodiscard]] bool is_as_wide_as_the_numbers(const Row& row) const {
        return row.cells.size() == opening_.first_numbers.cells.size();
    }

    /// A line of words between blanks is a sentence, unless it has a word for each column.
    [[nodiscard]] bool may_head_columns(const Row& row) const {
        const bool is_above = opening_.first_numbers.line == 0 || row.line < opening_.first_numbers.line;
        return is_above && row.cells.size() > 1 && (layout_.separator != blanks || is_as_wide_as_the_numbers(row));
    }

    Result<> use_columns(Headings headings, TableKind kind) {
        layout_.kind = kind;
        layout_.columns = columns_named(headings, kind);
        for (TableColumn& column : layout_.columns) {
            // The user's own list means what it says, so the rows have nothing to decide.
            if (options_.columns.empty()) break;
            if (column.role == ColumnRole::label) column.role = ColumnRole::name;
            if (column.role == ColumnRole::either_radius) column.role = ColumnRole::tube_radius;
        }
        return choose_columns(layout_).transform([&] {
            if (kind == TableKind::bends) layout_.sign = Heading(layout_.column(ColumnRole::rotation)->heading).sign;
        });
    }

    Result<> use_given_columns() {
        const auto refusal = [](const std::string& cause) { return fail("--columns: " + cause); };
        const std::vector<std::string_view> names = split(options_.columns, ',');
        const std::optional<TableKind> kind = kind_named(names);
        const std::vector<TableColumn> of_bends = columns_named(names, TableKind::bends);
        for (const TableColumn& column : columns_named(names, TableKind::points)) {
            const bool is_known =
                column.role != ColumnRole::ignored || (!kind && of_bends[column.index].role != ColumnRole::ignored);
            if (!is_known && kind != TableKind::bends && !is_one_of(column.heading, {"", "-", "_"}))
                return refusal(in_quotes(column.heading) +
                               " is not x, y, z, depth, radius, diameter, bend-radius, path or - (skip)");
        }
        if (!kind) return refusal("must name x and y, or a length, a rotation and an angle");
        if (const Result<> used = use_columns(names, *kind); !used) return refusal(used.error().message);
        layout_.header_line = opening_.header.line;
        if (opening_.kind != TableKind::bends || layout_.sign || layout_.column(ColumnRole::rotation_sign)) return {};
        // A sheet has its signs in a column of their own, and leaving that out would mirror the part.
        for (const TableColumn& column : columns_named(opening_.header.cells, TableKind::bends)) {
            if (column.role != ColumnRole::rotation_sign || kind != TableKind::bends) continue;
            std::erase_if(layout_.ignored, [&](const TableColumn& other) { return other.index == column.index; });
            layout_.columns.push_back(column);
            break;
        }
        return {};
    }

    Result<> use_header() {
        const Row& header = opening_.header;
        const Result<> used =
            refuse_other_tables(header.cells).and_then([&] { return use_columns(header.cells, *opening_.kind); });
        if (!used) return fail_on_line(header.line, used.error().message);
        layout_.header_line = header.line;
        layout_.width = header.cells.size();
        for (const TableColumn& column : layout_.ignored) {
            const std::string heading = lower_case(column.heading);
            const bool may_be_radius = heading.contains("radius") || heading.contains("clr") || heading == "rad";
            if (!may_be_radius || layout_.column(ColumnRole::bend_radius)) continue;
            layout_.warnings.push_back(fmt::format(R"(the column {} is ignored; if it is the bends' radius, head it )"
                                                   R"("Bend radius")",
                                                   in_quotes(column.heading)));
        }
        if (const TableColumn* angle = layout_.column(ColumnRole::angle)) {
            const Heading heading(angle->heading);
            layout_.angle_may_count = heading.name == "bend" && !heading.in_degrees;
        } else if (!layout_.column(ColumnRole::z)) {
            // The first column is passed over because it so often numbers the rows.
            const auto other = std::ranges::find_if(layout_.ignored, [&](const TableColumn& column) {
                return column.index > 0 && looks_numeric(cell_at(opening_.first_numbers.cells, column.index));
            });
            if (other == layout_.ignored.end()) return {};
            layout_.warnings.push_back(fmt::format("no column is named z, so every z is 0; if {} is z, use --columns",
                                                   in_quotes(other->heading)));
        }
        return {};
    }

    /// With no names, only two or three columns of numbers have a plain meaning.
    Result<> use_plain_columns() {
        for (const Row& title : opening_.titles) {
            const Result<> refused = may_head_columns(title) ? refuse_other_tables(title.cells) : Result<>();
            if (!refused) return fail_on_line(title.line, refused.error().message);
        }
        const Row& row = opening_.first_numbers;
        if (row.line == 0) {
            return fail(fmt::format("has no points in its first {}: each needs two or three numbers, such as 0,1.5,2",
                                    format_count(most_opening_lines, "line")));
        }
        const auto empty =
            static_cast<std::size_t>(std::ranges::find_if_not(row.cells, &std::string_view::empty) - row.cells.begin());
        if (row.cells.size() > empty + 3) {
            return fail_on_line(
                row.line, fmt::format("there are {} columns and no names that are known: a row holds one point, so "
                                      "head its columns x, y and z, or use --columns with - for each other one",
                                      row.cells.size() - empty));
        }
        std::vector<std::string_view> headings(empty);
        headings.insert(headings.end(), {"x", "y", "z"});
        headings.resize(row.cells.size());
        layout_.width = row.cells.size();
        return use_columns(headings, TableKind::points);
    }

    /// Whether the row is one such as "mm,mm,m" or "in,deg,deg". One word under both x and y is meant as a unit too.
    [[nodiscard]] bool is_row_of_units(const Row& row) const {
        if (row.line < opening_.header.line || !may_head_columns(row)) return false;
        const auto is_unit = [](std::string_view cell) {
            const Heading heading(cell);
            return heading.name.empty() && (heading.unit || heading.in_degrees || heading.in_other_angle_unit);
        };
        const std::string_view lead = cell_at(row.cells, layout_.lead().index);
        if (opening_.kind && !row.comment && !is_blank(lead) && lead == cell_of(row, layout_, ColumnRole::y))
            return true;
        return is_unit(lead) || is_unit(cell_of(row, layout_, ColumnRole::rotation)) ||
               is_unit(cell_of(row, layout_, ColumnRole::angle)) ||
               std::ranges::all_of(row.cells, [&](std::string_view cell) { return is_blank(cell) || is_unit(cell); });
    }

    /// Gives the columns the units and the sign that they lack, from a row of units or a header that --columns
    /// replaces.
    Result<> take_units(const Row& row, bool holds_only_units) {
        for (TableColumn& column : layout_.columns) {
            const std::string_view cell = cell_at(row.cells, column.index);
            if (is_blank(cell) || column.is_text()) continue;
            const Heading heading(cell);
            if (!column.unit) column.unit = heading.unit;
            // Points in another unit can be read with --columns and --scale.
            const bool is_excused = !options_.columns.empty() && layout_.kind == TableKind::points;
            if (column.is_angle() ? heading.in_other_angle_unit : holds_only_units && !column.unit && !is_excused)
                return fail_on_line(row.line, unknown_unit(column, cell).message);
            if (column.role == ColumnRole::angle && heading.in_degrees) layout_.angle_may_count = false;
            // A title may well say "left side".
            const bool names_sign = holds_only_units || opening_.kind ||
                                    cell.find_first_of("([") != std::string_view::npos ||
                                    lower_case(cell).contains("hand");
            if (column.role == ColumnRole::rotation && names_sign && !layout_.sign) layout_.sign = heading.sign;
        }
        return {};
    }

    Result<> read_titles() {
        for (const Row& row : opening_.titles) {
            const Result<std::optional<Unit>> unit = unit_in_title(row.text);
            if (is_row_of_units(row)) {
                if (Result<> taken = take_units(row, true); !taken) return taken;
            } else if (!unit) {
                return fail_on_line(row.line, unit.error().message);
            } else if (*unit) {
                title_unit_ = *unit;
            } else if (may_head_columns(row) && (!row.comment || !last_words_ || last_words_->comment)) {
                last_words_ = &row;
            }
        }
        return {};
    }

    /// With no header that is understood, the last row of words may be one that is not.
    Result<> check_last_words() {
        if (opening_.kind) return options_.columns.empty() ? Result<>() : take_units(opening_.header, false);
        if (!last_words_) return {};
        const Row& row = *last_words_;
        if (!options_.columns.empty()) {
            const bool is_header = layout_.kind == TableKind::points
                                       ? !row.comment && is_as_wide_as_the_numbers(row)
                                       : !cell_of(row, layout_, ColumnRole::angle).empty();
            if (is_header) layout_.header_line = row.line;
            return take_units(row, false);
        }
        if (!is_as_wide_as_the_numbers(row)) return {};
        if (!row.comment && layout_.separator != blanks) {
            return fail_on_line(row.line,
                                "the header names no x and y, nor a length, a rotation and an angle: if the "
                                "columns hold those, rename them or name them with --columns");
        }
        layout_.warnings.push_back(
            fmt::format("line {}: {} names no x and y, so the columns are taken in the order x, y, z; "
                        "for another, use --columns",
                        row.line, in_quotes(trimmed(row.text))));
        return {};
    }

    Result<> complete_units() {
        const TableColumn& lead = layout_.lead();
        layout_.states_unit = title_unit_ || lead.unit;
        std::optional<Unit> unstated = title_unit_ ? title_unit_ : options_.unit;
        if (lead.unit && (!unstated || layout_.kind == TableKind::bends)) unstated = lead.unit;
        for (TableColumn& column : layout_.columns) {
            if (!column.is_length()) continue;
            // Metres are not assumed beside another unit, except that a route in metres has its tube in any.
            const bool is_a_routes_tube =
                layout_.kind == TableKind::points &&
                (column.role == ColumnRole::tube_radius || column.role == ColumnRole::either_radius);
            if (!unstated && column.unit.value_or(Unit::m) != Unit::m && !is_a_routes_tube) {
                return fail(fmt::format("the column {} states its unit but {} does not: give that with --unit",
                                        in_quotes(column.heading), in_quotes(lead.heading)));
            }
            if (!column.unit) column.unit = unstated.value_or(Unit::m);
        }
        return {};
    }

    /// "#Drain,0,1,0" is a comment, but under a column of names it may have been meant as a row.
    void warn_of_a_name_like_a_comment() {
        const auto names_rows = [](const TableColumn& column) { return column.index == 0 && column.is_text(); };
        if (std::ranges::none_of(layout_.columns, names_rows)) return;
        std::size_t number = 0;
        for (std::string_view rest = text_; !rest.empty();) {
            const std::string_view line = take_line(rest);
            if (++number <= layout_.header_line || !is_one_of(line.substr(0, 1), {"#", "%"}) ||
                line.substr(1).starts_with(' '))
                continue;
            if (layout_.names_first && is_numbered_name(line)) continue;
            const std::vector<std::string_view> cells = split_cells(line.substr(1), layout_.separator);
            if (std::ranges::count_if(cells, looks_numeric) < 2) continue;
            layout_.warnings.push_back(
                fmt::format("line {}: the row of {} is skipped as a comment; if that is its name, put it in quotes",
                            number, in_quotes(line.front() + std::string(cells.front()))));
            return;
        }
    }

    std::string_view text_;
    const ImportOptions& options_;
    TableOpening opening_;
    TableLayout layout_;
    std::optional<Unit> title_unit_;
    const Row* last_words_ = nullptr;  ///< the last title that may be a header; a comment only if no other may be
};

}  // namespace

Result<TableLayout> find_layout(std::string_view text, const ImportOptions& options, const Progress& progress) {
    if (trimmed(text).empty()) return fail("is empty");
    return LayoutFinder(text, options).find().and_then([&](TableLayout layout) {
        return settle_vague_columns(text, layout, progress).transform([&] { return std::move(layout); });
    });
}

}  // namespace tubewright
