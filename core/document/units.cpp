#include "core/document/units.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/rounding.hpp"
#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// A unit's size is a ratio of whole numbers, so that 114.3 mm goes to metres and back with the least rounding.
struct Scale {
    double metres;
    double units;
};
constexpr std::array<Scale, 5> scales{{{1, 1}, {1, 100}, {1, 1000}, {254, 10000}, {3048, 10000}}};

constexpr std::pair<std::string_view, Unit> unit_names[] = {
    {"m", Unit::m},   {"metre", Unit::m},       {"meter", Unit::m},       {"cm", Unit::cm},   {"centimetre", Unit::cm},
    {"mm", Unit::mm}, {"centimeter", Unit::cm}, {"millimetre", Unit::mm}, {"in", Unit::in},   {"millimeter", Unit::mm},
    {"\"", Unit::in}, {"inch", Unit::in},       {"inches", Unit::in},     {"foot", Unit::ft}, {"ft", Unit::ft},
    {"'", Unit::ft},  {"feet", Unit::ft},
};

}  // namespace

std::string_view symbol_of(Unit unit) {
    return unit_symbols[static_cast<std::size_t>(unit)];
}

std::optional<Unit> unit_named(std::string_view name) {
    const std::string lower = lower_case(trimmed(name));
    for (const auto& [known, unit] : unit_names) {
        const bool plural = known.size() > 4 && lower.ends_with('s') && lower.substr(0, lower.size() - 1) == known;
        if (lower == known || plural) return unit;
    }
    return std::nullopt;
}

double to_metres(double length, Unit unit) {
    const Scale scale = scales[static_cast<std::size_t>(unit)];
    return length * scale.metres / scale.units;
}

double from_metres(double metres, Unit unit) {
    const Scale scale = scales[static_cast<std::size_t>(unit)];
    return metres * scale.units / scale.metres;
}

Result<double> parse_number(std::string_view text) {
    std::string_view digits = trimmed(text);
    const bool negative = digits.starts_with('-');
    if (negative || digits.starts_with('+')) digits = trimmed(digits.substr(1));
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (digits.starts_with('-') || error != std::errc{} || end != digits.data() + digits.size() ||
        !std::isfinite(number))
        return fail(in_quotes(text) + " is not a number");
    return negative ? -number : number;
}

std::string format_number(double number, int digits) {
    if (!std::isfinite(number)) return fmt::format("{}", number);
    const int whole_digits = number == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
    std::string text = fmt::format("{:.{}f}", number, std::clamp(digits - whole_digits, 0, 9));
    if (text.contains('.')) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string format_length(double metres, Unit unit, int digits) {
    return fmt::format("{} {}", format_number(from_metres(metres, unit), digits), symbol_of(unit));
}

std::string describe(const Error& error, Unit unit) {
    std::string message = error.message;
    std::size_t done = 0;
    for (const auto& [text, metres, digits, is_least] : error.lengths) {
        const std::size_t at = message.find(text, done);
        if (at == std::string::npos) break;
        const double shown = is_least ? to_metres(rounded_up(from_metres(metres, unit), digits), unit) : metres;
        const std::string in_unit = format_length(shown, unit, digits);
        message.replace(at, text.size(), in_unit);
        done = at + in_unit.size();
    }
    return message;
}

std::string format_count(std::size_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

}  // namespace tubewright
