#include "core/io/import/tables/column_roles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/document/text.hpp"
#include "core/io/import/tables/heading.hpp"

namespace tubewright {
namespace {

struct Meaning {
    std::string_view names;  ///< each as `Heading::name` has it, with spaces between them
    ColumnRole role;
    int vagueness = 0;
    double factor = 1;
};

constexpr std::string_view bend_radius_names =
    "bendradius bendingradius bendrad bendr radiusofbend clr clradius centrelineradius centerlineradius";

constexpr Meaning meanings_among_points[] = {
    {"x", ColumnRole::x},
    {"y", ColumnRole::y},
    {"z", ColumnRole::z},
    {"east easting px posx", ColumnRole::x, 1},
    {"north northing py posy", ColumnRole::y, 1},
    {"elevation elev altitude alt up pz posz", ColumnRole::z, 1},
    {"tvd", ColumnRole::z, 1, -1},
    {"e", ColumnRole::x, 2},
    {"n", ColumnRole::y, 2},
    {"ew eastwest", ColumnRole::x, 3},
    {"ns northsouth", ColumnRole::y, 3},
    {"height h", ColumnRole::z, 2},
    {"depth", ColumnRole::z, 2, -1},
    {"upz", ColumnRole::z, 3},  // This is more often part of a direction.
    {"tuberadius piperadius outerradius outsideradius", ColumnRole::tube_radius},
    {"diameter diam dia od", ColumnRole::tube_radius, 0, 0.5},
    {bend_radius_names, ColumnRole::bend_radius},
    {"cornerradius filletradius elbowradius dieradius", ColumnRole::bend_radius, 1},
    {"radius", ColumnRole::either_radius},
    {"r", ColumnRole::either_radius, 1},
    {"path pipe tube route curve polyline", ColumnRole::name},
    {"line run track", ColumnRole::label, 1},
    {"id", ColumnRole::label, 2},
    {"name", ColumnRole::label, 3},
};

/// These count only as whole headings, since a "Part height" is no coordinate.
constexpr Meaning part_meanings[] = {
    {"part", ColumnRole::label, 4},       {"partname", ColumnRole::label, 5}, {"partno", ColumnRole::label, 6},
    {"partnumber", ColumnRole::label, 7}, {"partid", ColumnRole::label, 8},
};

constexpr Meaning meanings_among_bends[] = {
    {"straight straightlength feed distancebetweenbends dbb", ColumnRole::straight},
    {"length", ColumnRole::straight, 1},
    {"rotation rotate rotationangle planeofbend pob rot", ColumnRole::rotation},
    {"twist", ColumnRole::rotation, 1},
    // "Degrees of bend" has lost its first word, which was taken for the unit.
    {"angle bendangle angleofbend ofbend dob", ColumnRole::angle},
    {"bend", ColumnRole::angle, 1},
    {bend_radius_names, ColumnRole::bend_radius},
    {"dieradius", ColumnRole::bend_radius, 1},
    {"radius", ColumnRole::bend_radius, 2},
    {"r", ColumnRole::bend_radius, 3},
    {"part", ColumnRole::name},
    {"partname", ColumnRole::name, 1},
    {"partno partnumber", ColumnRole::name, 2},
    {"path", ColumnRole::name, 3},
    {"pipe", ColumnRole::name, 4},
    {"tube", ColumnRole::name, 5},
    {"name", ColumnRole::name, 6},
    {"rotationsign", ColumnRole::rotation_sign},
    {"diameter outsidediameter od", ColumnRole::tube_radius, 0, 0.5},
    {"wall wallthickness", ColumnRole::wall},
    {"stock", ColumnRole::stock},
};

/// Benders' own letters, which have these meanings only when all three of L, R and A, or of Y, B and C, are there.
constexpr Meaning letter_meanings[] = {
    {"l y", ColumnRole::straight, 2}, {"r b", ColumnRole::rotation, 2}, {"a c", ColumnRole::angle, 2}};

const Meaning* meaning_of(std::string_view name, std::span<const Meaning> meanings) {
    for (const Meaning& meaning : name.empty() ? meanings.first(0) : meanings) {
        if (!meaning.names.contains(name)) continue;
        if (std::ranges::contains(split(meaning.names, ' '), name)) return &meaning;
    }
    return nullptr;
}

bool is_filler(std::string_view word) {
    return is_one_of(word, {"p",        "pos",   "position", "coord",    "coords", "coordinate", "coordinates", "loc",
                            "location", "axis",  "point",    "points",   "node",   "outer",      "outside",     "no",
                            "number",   "index", "true",     "vertical", "centre", "center",     "value"});
}

/// The meaning of two words together. "Path ID" is a path, "Pipe diameter" a diameter and "Z depth" a depth. "X Y" is
/// nothing.
const Meaning* combined(const Meaning& first, const Meaning& second) {
    const auto is_a_name = [](const Meaning& it) {
        return it.role == ColumnRole::name || it.role == ColumnRole::label;
    };
    if (is_a_name(first)) return is_a_name(second) && first.vagueness <= second.vagueness ? &first : &second;
    if (first.role != second.role) return nullptr;
    return second.factor < 0 ? &second : &first;
}

const Meaning* meaning_among_points(const Heading& heading) {
    if (heading.sign) return nullptr;
    const Meaning* meaning = meaning_of(heading.name, meanings_among_points);
    if (!meaning) meaning = meaning_of(heading.name, part_meanings);
    if (!meaning) {
        for (const std::string& word : heading.words) {
            if (is_filler(word)) continue;
            const Meaning* own = meaning_of(word, meanings_among_points);
            meaning = meaning && own ? combined(*meaning, *own) : own;
            if (!meaning) return nullptr;
        }
    }
    // A remark may say more than the name does, as in "Radius (CLR)" and "z (depth)".
    const Meaning* remarked = meaning ? meaning_of(heading.remark, meanings_among_points) : nullptr;
    return remarked && (meaning->role == ColumnRole::either_radius || remarked->factor < 0) ? remarked : meaning;
}

const Meaning* meaning_among_bends(const Heading& heading, std::string_view letters) {
    if (heading.name.size() == 1 && letters.contains(heading.name)) return meaning_of(heading.name, letter_meanings);
    return meaning_of(heading.name.empty() && heading.in_degrees ? "angle" : heading.name, meanings_among_bends);
}

bool any_named(std::span<const Heading> headings, std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(headings, [&](const Heading& heading) { return is_one_of(heading.name, names); });
}

bool has_roles(std::span<const TableColumn> columns, std::initializer_list<ColumnRole> roles) {
    return std::ranges::all_of(
        roles, [&](ColumnRole role) { return std::ranges::contains(columns, role, &TableColumn::role); });
}

}  // namespace

std::vector<TableColumn> columns_named(Headings texts, TableKind kind) {
    const std::vector<Heading> headings(texts.begin(), texts.end());
    std::string_view letters;
    for (const std::string_view set : {"ybc", "lra"}) {
        if (std::ranges::all_of(set, [&](const char& letter) { return any_named(headings, {{&letter, 1}}); }))
            letters = set;
    }
    // Beside a column that may hold the angles, "Bend" only numbers the rows.
    const bool bend_counts = any_named(headings, {"a", "c"});
    std::vector<TableColumn> columns;
    for (const Heading& heading : headings) {
        const std::size_t i = columns.size();
        const Meaning* meaning =
            kind == TableKind::points ? meaning_among_points(heading) : meaning_among_bends(heading, letters);
        const bool is_red = heading.name == "r" && i + 1 < headings.size() && headings[i + 1].name == "g";
        columns.push_back({.index = i, .heading = std::string(texts[i]), .unit = heading.unit});
        if (!meaning || is_red || (heading.name == "bend" && bend_counts)) continue;
        columns[i].role = meaning->role;
        columns[i].factor = meaning->factor;
        columns[i].vagueness = meaning->vagueness;
    }
    return columns;
}

bool says_part(std::string_view heading) {
    return meaning_of(Heading(heading).name, part_meanings) != nullptr;
}

std::optional<TableKind> kind_named(Headings headings) {
    using enum ColumnRole;
    if (headings.size() < 2) return std::nullopt;
    if (has_roles(columns_named(headings, TableKind::points), {x, y})) return TableKind::points;
    if (has_roles(columns_named(headings, TableKind::bends), {straight, rotation, angle})) return TableKind::bends;
    return std::nullopt;
}

Result<> refuse_other_tables(Headings texts) {
    const std::vector<Heading> headings(texts.begin(), texts.end());
    const auto has_end = [&](const std::string& axis) {
        return std::ranges::any_of(headings, [&](const Heading& it) {
            return is_one_of(it.name, {axis + "2", "end" + axis, axis + "end"}) ||
                   (it.has(axis) && (it.has("end") || it.has("to") || it.has("p2")));
        });
    };
    const auto has_both = [&](const std::string& axis) {
        return any_named(headings, {axis + "0"}) && any_named(headings, {axis + "1"});
    };
    if ((has_end("x") && has_end("y")) || (has_both("x") && has_both("y")))
        return fail("each row has a start and an end point: put every point on a row of its own, under x, y and z");
    if (kind_named(texts)) return {};
    if (any_named(headings, {"inc", "incl", "inclination", "dip"}) &&
        any_named(headings, {"az", "azi", "azim", "azm", "azimuth"})) {
        return fail(
            "this is a well survey of depths and angles, which are not coordinates: export it with its North, "
            "East and TVD columns");
    }
    if (any_named(headings, {"lat", "latitude"}) && any_named(headings, {"lon", "long", "lng", "longitude"}))
        return fail("latitude and longitude are angles: project them to eastings and northings first");
    if (has_roles(columns_named(texts, TableKind::bends), {ColumnRole::straight, ColumnRole::angle}))
        return fail("a table of bends needs a rotation column, with 0 for a bend that turns the same way as the last");
    return {};
}

Result<> choose_columns(TableLayout& layout) {
    std::vector<TableColumn> all = std::exchange(layout.columns, {});
    std::ranges::stable_sort(all, {},
                             [](const TableColumn& column) { return std::pair(column.role, column.vagueness); });
    for (TableColumn& column : all) {
        if (column.role == ColumnRole::label && layout.column(ColumnRole::name)) column.role = ColumnRole::ignored;
        const bool has_rival = !layout.columns.empty() && layout.columns.back().role == column.role;
        if (has_rival && layout.columns.back().vagueness == column.vagueness) {
            return fail(fmt::format("the columns {} and {} mean the same: rename one, or use --columns",
                                    in_quotes(layout.columns.back().heading), in_quotes(column.heading)));
        }
        if (has_rival && column.role != ColumnRole::label) column.role = ColumnRole::ignored;
        const Heading heading(column.heading);
        const auto meanings =
            layout.kind == TableKind::points ? std::span<const Meaning>(meanings_among_points) : meanings_among_bends;
        if (!column.is_text() && !heading.remark.empty() && !meaning_of(heading.remark, meanings))
            return fail(unknown_unit(column, heading.remark));
        if (column.is_length() && heading.in_degrees) return fail(unknown_unit(column, "degrees"));
        (column.role == ColumnRole::ignored ? layout.ignored : layout.columns).push_back(std::move(column));
    }
    if (layout.kind == TableKind::bends || layout.column(ColumnRole::z)) return {};
    for (const TableColumn& column : layout.ignored) {
        for (const std::string& word : Heading(column.heading).words) {
            const Meaning* meaning = meaning_of(word, meanings_among_points);
            if (meaning && meaning->role == ColumnRole::z)
                return fail("the column " + in_quotes(column.heading) +
                            " may or may not be z: rename it, or use --columns");
        }
    }
    return {};
}

Error unknown_unit(const TableColumn& column, std::string_view stated) {
    return {fmt::format("the unit of the column {} is {}: use {}{}", in_quotes(column.heading), in_quotes(stated),
                        column.is_angle() ? "degrees for angles" : "m, cm, mm, in or ft",
                        column.role == ColumnRole::rotation ? ", and right-handed or left-handed for the sign" : "")};
}

}  // namespace tubewright
