#include "core/io/import/tables/bend_columns.hpp"

#include <algorithm>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/bend_heading.hpp"
#include "core/io/import/tables/bend_units.hpp"
#include "core/io/import/tables/column_names.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {
namespace {

struct BendMeaning {
    std::string_view words;
    BendRole role;
    bool is_vague = false;  ///< beside a column that says more, it means something else
};

/// Of two columns that could have one role, the earlier here has it. For a number, the other must then be vague.
constexpr BendMeaning bend_meanings[] = {
    {"straight", BendRole::straight},
    {"straight length", BendRole::straight},
    {"feed", BendRole::straight},
    {"distance between bends", BendRole::straight},
    {"dbb", BendRole::straight},
    {"length", BendRole::straight, true},
    {"rotation", BendRole::rotation},
    {"rotate", BendRole::rotation},
    {"rotation angle", BendRole::rotation},
    {"plane of bend", BendRole::rotation},
    {"pob", BendRole::rotation},
    {"rot", BendRole::rotation},
    {"twist", BendRole::rotation, true},
    {"angle", BendRole::angle},
    {"bend angle", BendRole::angle},
    {"angle of bend", BendRole::angle},
    {"degrees of bend", BendRole::angle},
    {"dob", BendRole::angle},
    {"degrees", BendRole::angle},
    {"bend", BendRole::angle, true},
    {"bend radius", BendRole::radius},
    {"clr", BendRole::radius},
    {"centreline radius", BendRole::radius},
    {"centerline radius", BendRole::radius},
    {"die radius", BendRole::radius, true},
    {"radius", BendRole::radius, true},
    {"part", BendRole::part},
    {"part name", BendRole::part},
    {"part no", BendRole::part},
    {"part number", BendRole::part},
    {"path", BendRole::part},
    {"pipe", BendRole::part},
    {"tube", BendRole::part},
    {"name", BendRole::part},
    {"rotation sign", BendRole::sign},
    {"diameter", BendRole::diameter},
    {"outside diameter", BendRole::diameter},
    {"od", BendRole::diameter},
    {"wall", BendRole::wall},
    {"wall thickness", BendRole::wall},
    {"stock", BendRole::stock},
};

/// Benders' own letters for length, rotation and angle, which mean that only when all three are there.
constexpr std::array<std::array<std::string_view, 3>, 2> letter_sets{{{"l", "r", "a"}, {"y", "b", "c"}}};

/// Headings of columns that hold numbers, but never angles. "#" has no name.
constexpr auto counting_names =
    std::to_array<std::string_view>({"no", "nr", "number", "step", "row", "item", "qty", "quantity"});

/// The columns that nothing is known of.
std::vector<BendColumn> unknown_columns(const std::vector<std::string_view>& cells, const BendLayout& layout) {
    std::vector<BendColumn> unknown;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const BendHeading heading(cells[i]);
        const bool counts = std::ranges::count(counting_names, heading.name) > 0 || (i == 0 && heading.name.empty());
        const bool has_role =
            std::ranges::any_of(layout.columns, [&](const auto& column) { return column && column->index == i; });
        if (!counts && !has_role) unknown.push_back({i, std::string(cells[i])});
    }
    return unknown;
}

std::optional<BendLayout> layout_of(const std::vector<std::string_view>& cells) {
    const std::vector<BendHeading> headings(cells.begin(), cells.end());
    const auto count = [&](std::string_view name) { return std::ranges::count(headings, name, &BendHeading::name); };
    if (count("x") > 0 && count("y") > 0) return std::nullopt;
    BendLayout layout;
    const auto assign = [&](std::string_view name, BendRole role, bool is_vague) {
        const bool is_number = std::ranges::count(number_roles, role) > 0;
        std::optional<BendColumn>& column = layout.columns[static_cast<std::size_t>(role)];
        if (column && (is_vague || !is_number)) return;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (headings[i].name != name) continue;
            if (is_number && column) layout.error = same_meaning(column->heading, cells[i]);
            if (is_number && headings[i].has_unknown_unit) layout.error = unknown_unit_in(cells[i]);
            if (name == "bend") layout.angle_may_count = !headings[i].in_degrees;
            if (!column) column = {i, std::string(cells[i]), headings[i].unit};
        }
    };
    for (const auto& [name, role, is_vague] : bend_meanings) {
        // Beside another column that holds angles, "Bend" only numbers the rows.
        if (name != "bend" || count("a") + count("c") == 0) assign(name, role, is_vague);
    }
    for (const auto& letters : letter_sets) {
        if (!std::ranges::all_of(letters, count)) continue;
        for (std::size_t role = 0; role < letters.size(); ++role)
            assign(letters[role], static_cast<BendRole>(role), true);
    }
    if (!layout.column(BendRole::straight) || !layout.column(BendRole::angle)) return std::nullopt;
    if (!layout.column(BendRole::rotation)) {
        layout.error = {
            "a table of bends needs a rotation column, with 0 for a bend that turns the same way as the last"};
        return layout;
    }
    if (count("r") > 0 && count("l") == 0) assign("r", BendRole::radius, true);
    if (layout.angle_may_count) layout.unknown = unknown_columns(cells, layout);
    layout.sign = headings[layout.column(BendRole::rotation)->index].sign;
    return layout;
}

std::optional<BendLayout> find_header(std::string_view text, char separator) {
    std::optional<Unit> stated;
    std::optional<Error> unknown_unit;
    RowReader reader(text, separator);
    for (Row row; reader.next(row) && row.line <= most_title_lines;) {
        const std::vector<std::string_view> headings = headings_in(row, separator);
        if (std::optional<BendLayout> layout = layout_of(headings)) {
            layout->width = headings.size();
            layout->separator = separator;
            layout->first_line = row.line + 1;
            if (layout->error) layout->error = on_line(row.line, layout->error->message);
            if (!layout->error) layout->error = unknown_unit;
            if (!layout->error) read_units(reader, stated, *layout);
            return layout;
        }
        if (const std::optional<Unit> unit = unit_stated_in(row.text)) stated = unit;
        if (const Result<> known = check_stated_unit(row.text); !known)
            unknown_unit = on_line(row.line, known.error().message);
    }
    return std::nullopt;
}

std::optional<BendLayout> use_given_columns(std::string_view text, std::string_view columns) {
    std::optional<BendLayout> layout = layout_of(split(columns, ','));
    if (!layout || layout->error) return layout;
    layout->separator = detect_separator(text);
    layout->angle_may_count = false;
    read_units(RowReader(text, layout->separator), std::nullopt, *layout);
    const std::optional<BendLayout> own = find_header(text, layout->separator);
    if (!own || layout->sign) return layout;
    layout->sign = own->sign;
    // A sheet has its signs in a column of their own.
    std::optional<BendColumn>& signs = layout->columns[static_cast<std::size_t>(BendRole::sign)];
    if (!signs) signs = own->column(BendRole::sign);
    return layout;
}

bool has_header_of_points(std::string_view text, char separator) {
    RowReader reader(text, separator);
    for (Row row; reader.next(row) && row.line <= most_title_lines;) {
        const std::vector<std::string_view> headings = headings_in(row, separator);
        const auto has = [&](Role role) {
            return std::ranges::any_of(headings,
                                       [&](std::string_view cell) { return read_column_name(cell).role == role; });
        };
        if (has(Role::x) && has(Role::y)) return true;
    }
    return false;
}

}  // namespace

std::optional<BendLayout> find_bend_layout(std::string_view text, std::string_view columns) {
    if (!columns.empty()) return use_given_columns(text, columns);
    for (const char separator : table_separators) {
        std::optional<BendLayout> layout = find_header(text, separator);
        // The title of a point list may well hold the words "length" and "angle".
        if (!layout || (!layout->column(BendRole::rotation) && separator == blanks) ||
            has_header_of_points(text, separator))
            continue;
        return layout;
    }
    return std::nullopt;
}

}  // namespace tubewright
