// Checks, reads and prints the values of settings.

#include <fmt/format.h>

#include <charconv>
#include <filesystem>

#include "core/base/limits.hpp"
#include "core/document/file_names.hpp"
#include "core/document/parameters.hpp"
#include "core/document/text.hpp"

namespace tubewright {
namespace {

bool has_right_type(ValueKind kind, const Value& value) {
    switch (kind) {
        case ValueKind::flag: return std::holds_alternative<bool>(value);
        case ValueKind::choice:
        case ValueKind::count: return std::holds_alternative<int>(value);
        case ValueKind::length:
        case ValueKind::angle:
        case ValueKind::number:
        case ValueKind::percent:
        case ValueKind::twist: return std::holds_alternative<double>(value);
        case ValueKind::direction:
        case ValueKind::offset: return std::holds_alternative<Vec3>(value);
        case ValueKind::outline: return std::holds_alternative<std::vector<Vec2>>(value);
        case ValueKind::colour: return std::holds_alternative<Colour>(value);
        case ValueKind::colours: return std::holds_alternative<std::vector<Colour>>(value);
        case ValueKind::file: return std::holds_alternative<LinkedFile>(value);
        case ValueKind::text: return std::holds_alternative<std::string>(value);
    }
    return false;
}

std::string format_quantity(ValueKind kind, double number, Unit unit) {
    if (kind == ValueKind::length) return format_length(number, unit);
    if (kind == ValueKind::count || kind == ValueKind::number) return format_number(number);
    if (kind == ValueKind::percent) return format_number(number) + "%";
    return format_number(number) + (kind == ValueKind::twist ? "°/m" : "°");
}

Result<> check_range(const ParameterInfo& parameter, double number, Unit unit) {
    if (number >= parameter.min && number <= parameter.max) return {};
    if (std::isnan(number)) return fail("must be a number");
    if (parameter.kind == ValueKind::length && parameter.min > 0 && number <= 0) return fail("must be more than 0");
    const bool low = number < parameter.min;
    return fail(fmt::format("must be at {} {}", low ? "least" : "most",
                            format_quantity(parameter.kind, low ? parameter.min : parameter.max, unit)));
}

Result<> check_coordinates(const Vec3& point) {
    for (int axis = 0; axis < 3; ++axis) {
        if (!(std::abs(point[axis]) <= limits::coordinate)) return fail("has a coordinate that is out of range");
    }
    return {};
}

std::unexpected<Error> no_such_choice(const ParameterInfo& parameter) {
    return fail(fmt::format("must be one of {}", fmt::join(parameter.choices, ", ")));
}

/// Reads arithmetic in which any number may be followed by one of the marks, as in "45° + 5".
Result<double> parse_marked(std::string_view typed, std::initializer_list<std::string_view> marks) {
    std::string text(typed);
    for (const std::string_view mark : marks) text = replaced(text, mark, " ");
    return parse_arithmetic(text);
}

Result<double> parse_angle(std::string_view text) {
    return parse_marked(text, {"°", "degrees", "deg"});
}

Result<double> parse_twist(std::string_view text, Unit unit) {
    const std::size_t slash = text.find('/');
    Result<double> degrees = parse_angle(trimmed(text.substr(0, slash)));
    if (!degrees || slash == std::string_view::npos) return degrees;
    const std::string_view over = text.substr(slash + 1);
    const std::optional<Unit> one_of = unit_named(over);
    return (one_of ? to_metres(1, *one_of) : parse_measure(over, unit)).transform([&](double metres) {
        return *degrees / metres;
    });
}

Result<Vec3> parse_point(std::string_view text, std::size_t dimensions, Unit unit) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != dimensions) {
        return fail(fmt::format("{} is not written as {}", in_quotes(text), dimensions == 2 ? "x,y" : "x,y,z"));
    }
    Vec3 point{};
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
        const Result<double> length = parse_length(parts[axis], unit);
        if (!length) return fail(length.error());
        point[static_cast<int>(axis)] = *length;
    }
    return point;
}

Result<Value> parse_outline(std::string_view text, Unit unit) {
    std::vector<Vec2> outline;
    for (const std::string_view part : split(text, ';')) {
        if (part.empty()) continue;
        const Result<Vec3> point = parse_point(part, 2, unit);
        if (!point) return fail(point.error());
        outline.emplace_back(*point);
    }
    return outline;
}

Result<Colour> parse_colour(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    unsigned packed = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(end - 6, end, packed, 16).ptr != end) {
        return fail(fmt::format("{} is not a colour such as #d04020", in_quotes(text)));
    }
    return Colour{static_cast<std::uint8_t>(packed >> 16), static_cast<std::uint8_t>(packed >> 8),
                  static_cast<std::uint8_t>(packed)};
}

Result<Value> parse_colours(std::string_view text) {
    std::vector<Colour> colours;
    for (const std::string_view part : split(text, ',')) {
        if (part.empty()) continue;
        const Result<Colour> colour = parse_colour(part);
        if (!colour) return fail(colour.error());
        colours.push_back(*colour);
    }
    return colours;
}

std::string format_colour(const Colour& colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Result<Value> parse_unchecked(const ParameterInfo& parameter, std::string_view text, Unit unit) {
    const std::string lower = lower_case(text);
    if (parameter.optional && (lower.empty() || lower == "auto")) return Automatic{};
    switch (parameter.kind) {
        case ValueKind::flag:
            if (lower == "true" || lower == "false") return lower == "true";
            return fail("must be true or false");
        case ValueKind::choice: {
            const auto found = std::ranges::find(parameter.choices, lower);
            if (found == parameter.choices.end()) return no_such_choice(parameter);
            return static_cast<int>(found - parameter.choices.begin());
        }
        case ValueKind::count:
            return parse_arithmetic(text).and_then([](double number) -> Result<Value> {
                if (number != std::round(number)) return fail("must be a whole number");
                return static_cast<int>(std::clamp(number, -1e9, 1e9));
            });
        case ValueKind::length: return parse_length(text, unit);
        case ValueKind::angle: return parse_angle(lower);
        case ValueKind::twist: return parse_twist(lower, unit);
        case ValueKind::number: return parse_arithmetic(text);
        case ValueKind::percent: return parse_marked(text, {"%"});
        case ValueKind::direction: return parse_point(text, 3, Unit::m);
        case ValueKind::offset: return parse_point(text, 3, unit);
        case ValueKind::outline: return parse_outline(text, unit);
        case ValueKind::colour: return parse_colour(text);
        case ValueKind::colours: return parse_colours(text);
        case ValueKind::file: return LinkedFile{text.empty() ? "" : absolute_name(text).string()};
        case ValueKind::text: return std::string(text);
    }
    return Automatic{};
}

}  // namespace

Result<> check_value(const ParameterInfo& parameter, const Value& value, Unit unit) {
    if (parameter.optional && std::holds_alternative<Automatic>(value)) return {};
    if (!has_right_type(parameter.kind, value)) return fail("has the wrong type of value");
    if (const int* whole = std::get_if<int>(&value)) {
        if (parameter.kind == ValueKind::count) return check_range(parameter, *whole, unit);
        if (*whole < 0 || *whole >= std::ssize(parameter.choices)) return no_such_choice(parameter);
    } else if (const double* number = std::get_if<double>(&value)) {
        return check_range(parameter, *number, unit);
    } else if (const Vec3* point = std::get_if<Vec3>(&value)) {
        if (parameter.kind == ValueKind::direction && *point == Vec3(0)) return fail("must not be zero");
        return check_coordinates(*point);
    } else if (const auto* colours = std::get_if<std::vector<Colour>>(&value)) {
        if (std::ssize(*colours) > static_cast<int>(parameter.max))
            return fail(fmt::format("has more than {} colours", parameter.max));
    } else if (const auto* outline = std::get_if<std::vector<Vec2>>(&value)) {
        if (std::ssize(*outline) > limits::sides) return fail(fmt::format("has more than {} points", limits::sides));
        for (const Vec2 corner : *outline) {
            if (Result<> checked = check_coordinates({corner, 0}); !checked) return checked;
        }
    }
    return {};
}

Result<Value> parse_value(const ParameterInfo& parameter, std::string_view text, Unit unit) {
    Result<Value> value = parse_unchecked(parameter, trimmed(text), unit);
    if (!value) return value;
    if (const Result<> checked = check_value(parameter, *value, unit); !checked) return fail(checked.error());
    return value;
}

std::string format_value(const ParameterInfo& parameter, const Value& value, Unit unit) {
    if (std::holds_alternative<Automatic>(value)) return "auto";
    const auto coordinate = [&](double number) {
        return format_number(parameter.kind == ValueKind::direction ? number : from_metres(number, unit));
    };
    switch (parameter.kind) {
        case ValueKind::flag: return std::get<bool>(value) ? "true" : "false";
        case ValueKind::choice: return std::string(parameter.choices[static_cast<std::size_t>(std::get<int>(value))]);
        case ValueKind::count: return std::to_string(std::get<int>(value));
        case ValueKind::length:
        case ValueKind::angle:
        case ValueKind::number:
        case ValueKind::percent:
        case ValueKind::twist: return format_quantity(parameter.kind, std::get<double>(value), unit);
        case ValueKind::direction:
        case ValueKind::offset: {
            const Vec3& point = std::get<Vec3>(value);
            return fmt::format("{}, {}, {}", coordinate(point.x), coordinate(point.y), coordinate(point.z));
        }
        case ValueKind::outline: {
            std::string text;
            for (const Vec2 corner : std::get<std::vector<Vec2>>(value)) {
                text += fmt::format("{}{},{}", text.empty() ? "" : "; ", coordinate(corner.x), coordinate(corner.y));
            }
            return text;
        }
        case ValueKind::colour: return format_colour(std::get<Colour>(value));
        case ValueKind::colours: {
            std::string text;
            for (const Colour& colour : std::get<std::vector<Colour>>(value)) {
                text += (text.empty() ? "" : ",") + format_colour(colour);
            }
            return text;
        }
        case ValueKind::file: return std::get<LinkedFile>(value).path;
        case ValueKind::text: return std::get<std::string>(value);
    }
    return {};
}

}  // namespace tubewright
