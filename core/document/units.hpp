#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace tubewright {

/// How lengths are shown and typed. They are always held in metres.
enum class Unit { m, cm, mm, in, ft };
inline constexpr std::array<std::string_view, 5> unit_symbols{"m", "cm", "mm", "in", "ft"};

[[nodiscard]] std::string_view symbol_of(Unit unit);
/// The unit with that name. It takes symbols and names in any letter case: "mm", "Metres", "inch", "\"", "feet".
[[nodiscard]] std::optional<Unit> unit_named(std::string_view name);

[[nodiscard]] double to_metres(double length, Unit unit);
[[nodiscard]] double from_metres(double metres, Unit unit);

/// Reads a finite number that is the whole text, apart from spaces and a leading "+".
[[nodiscard]] Result<double> parse_number(std::string_view text);
/// Reads one measurement, such as "0.1", "25mm", "5 3/16in" or "2ft 6in", as metres. A number with no unit is in
/// `unit`. It does no arithmetic, so it suits a file's cells, where "2024-01-05" is a date and not a difference.
[[nodiscard]] Result<double> parse_measure(std::string_view text, Unit unit);
/// Reads a typed length as metres: a measurement, or arithmetic on them such as "(52-1.75)/2" or "1m - 2*25mm".
/// Text that could be meant in two ways, such as "(52-1/2)/2", is refused with both spellings.
[[nodiscard]] Result<double> parse_length(std::string_view text, Unit unit);
/// Reads a typed number that has no unit, such as "22.5" or "360/16", by the rules of `parse_length`.
[[nodiscard]] Result<double> parse_arithmetic(std::string_view text);

/// A number with up to `digits` significant digits (more if its whole part needs them), and no exponent.
[[nodiscard]] std::string format_number(double number, int digits = 6);
/// A length with its unit, such as "12.5 mm".
[[nodiscard]] std::string format_length(double metres, Unit unit, int digits = 6);
/// The message of an error, with the lengths that it quotes in the given unit.
[[nodiscard]] std::string describe(const Error& error, Unit unit);
/// A count with its noun, such as "1,200 triangles" or "1 triangle".
[[nodiscard]] std::string format_count(std::size_t count, std::string_view noun);

}  // namespace tubewright
