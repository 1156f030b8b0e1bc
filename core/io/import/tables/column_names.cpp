#include "core/io/import/tables/column_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

struct Meaning {
    std::string_view word;
    Role role;
    double factor = 1;
    int doubt = 0;
};

constexpr Meaning meanings[] = {
    {"x", Role::x},
    {"east", Role::x, 1, 1},
    {"easting", Role::x, 1, 1},
    {"e", Role::x, 1, 2},
    {"y", Role::y},
    {"north", Role::y, 1, 1},
    {"northing", Role::y, 1, 1},
    {"n", Role::y, 1, 2},
    {"z", Role::z},
    {"elevation", Role::z, 1, 1},
    {"elev", Role::z, 1, 1},
    {"altitude", Role::z, 1, 1},
    {"alt", Role::z, 1, 1},
    {"up", Role::z, 1, 1},
    {"tvd", Role::z, -1, 1},
    {"height", Role::z, 1, 2},
    {"h", Role::z, 1, 2},
    {"depth", Role::z, -1, 2},
    {"radius", Role::radius},
    {"diameter", Role::radius, 0.5},
    {"diam", Role::radius, 0.5},
    {"dia", Role::radius, 0.5},
    {"od", Role::radius, 0.5},
    {"r", Role::radius, 1, 1},
    {"path", Role::path},
    {"pipe", Role::path},
    {"tube", Role::path},
    {"route", Role::path},
    {"curve", Role::path},
    {"polyline", Role::path},
    // These may just as well label points.
    {"line", Role::path, 1, 1},
    {"run", Role::path, 1, 1},
    {"track", Role::path, 1, 1},
    {"id", Role::path, 1, 2},
    {"name", Role::path, 1, 3},
};

constexpr auto fillers = std::to_array<std::string_view>(
    {"pos",   "position", "coord",    "coords", "coordinate", "coordinates", "loc", "location",
     "axis",  "point",    "points",   "node",   "outer",      "outside",     "no",  "number",
     "index", "true",     "vertical", "centre", "center",     "value"});

/// In lower case, split at punctuation and where "PosX" changes case.
std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words(1);
    char previous = ' ';
    for (const char c : text.substr(0, 200)) {
        const bool upper = c >= 'A' && c <= 'Z';
        const bool in_word = upper || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
        if (!in_word || (upper && previous >= 'a' && previous <= 'z')) words.emplace_back();
        if (in_word) words.back() += lower_case({&c, 1});
        previous = c;
    }
    std::erase(words, "");
    return words;
}

const Meaning* meaning_of(std::string_view word) {
    const auto* const found = std::ranges::find(meanings, word, &Meaning::word);
    return found == std::end(meanings) ? nullptr : found;
}

/// "Pipe radius" is a radius and "Path ID" a path, but "x y" is nothing.
const Meaning* combined(const Meaning& first, const Meaning& second) {
    if (first.role == second.role) return second.factor < 0 || second.doubt < first.doubt ? &second : &first;
    return first.role == Role::path ? &second : nullptr;
}

/// The last word, if all before it only lead up to a unit.
std::string word_for_unit_in(std::string_view text) {
    constexpr auto leads = std::to_array<std::string_view>(
        {"all", "unit", "units", "dimensions", "coordinates", "lengths", "values", "are", "in"});
    const std::vector<std::string> words = words_in(text);
    const auto is_lead = [&](const std::string& word) { return std::ranges::count(leads, word) > 0; };
    return !words.empty() && std::all_of(words.begin(), words.end() - 1, is_lead) ? words.back() : "";
}

}  // namespace

ColumnName read_column_name(std::string_view heading) {
    ColumnName name;
    const std::size_t bracket = heading.find_first_of("([");
    if (bracket != std::string_view::npos) {
        const std::string_view inside = heading.substr(bracket + 1, heading.find_first_of(")]", bracket) - bracket - 1);
        name.unit = unit_named(inside) ? unit_named(inside) : unit_stated_in(inside);
        if (!name.unit && !meaning_of(lower_case(inside))) name.unknown_unit = trimmed(inside);
    }
    const Meaning* meaning = nullptr;
    bool understood = true;
    for (const std::string& word : words_in(heading.substr(0, bracket))) {
        if (const Meaning* own = meaning_of(word)) {
            name.mentions_height = name.mentions_height || own->role == Role::z;
            meaning = meaning ? combined(*meaning, *own) : own;
            understood = understood && meaning != nullptr;
        } else if (const std::optional<Unit> unit = unit_named(word)) {
            if (bracket == std::string_view::npos || !name.unit) name.unit = unit;
        } else if (std::ranges::count(fillers, word) == 0) {
            understood = false;
        }
    }
    if (!meaning || !understood) return name;
    name.role = meaning->role;
    name.factor = meaning->factor;
    name.doubt = meaning->doubt;
    return name;
}

std::optional<Unit> unit_stated_in(std::string_view text) {
    return unit_named(word_for_unit_in(text));
}

Result<> check_stated_unit(std::string_view title) {
    constexpr auto others = std::to_array<std::string_view>({"km", "kilometre", "kilometer", "dm", "decimetre",
                                                             "decimeter", "um", "µm", "μm", "micron", "micrometre",
                                                             "micrometer", "yd", "yard", "mile", "mil", "thou"});
    const std::string word = word_for_unit_in(title);
    const auto is_it = [&](std::string_view name) { return word == name || word == std::string(name) + 's'; };
    // A word on its own is more likely a name.
    if (std::ranges::none_of(others, is_it) || words_in(title).size() == 1) return {};
    return fail(
        fmt::format("the unit {} is not m, cm, mm, in or ft: delete that line, and use --scale", in_quotes(word)));
}

Error same_meaning(std::string_view first, std::string_view second) {
    return {fmt::format("the columns {} and {} mean the same", in_quotes(first), in_quotes(second))};
}

std::unexpected<Error> fail_for_mixed_units(std::string_view with_unit, std::string_view without) {
    return fail(fmt::format("the column {} states its unit but {} does not: give that with --unit",
                            in_quotes(with_unit), in_quotes(without)));
}

}  // namespace tubewright
