#pragma once

#include <array>
#include <string>
#include <string_view>

#include <algorithm>
#include "core/document/units.hpp"

namespace tubewright {

/// How a sheet writes lengths: to so many decimals, or in fractions of an inch.
struct Tape {
    Unit unit = Unit::mm;
    int divisions = 10;  ///< in one unit: a power of ten, or for fractions a power of two

    [[nodiscard]] bool is_fractional() const { return divisions % 10 != 0; }
    /// Rounds a length to the nearest division. The result is in metres.
    [[nodiscard]] double rounded(double metres) const;
    /// Writes a length to the nearest division, such as "5 3/16" or "131.8".
    [[nodiscard]] std::string number(double metres) const;
    /// Writes the number and its unit.
    [[nodiscard]] std::string length(double metres) const;
    /// Writes a size such as a wall or a die's radius, which is not rounded to a division: "9/16" or "0.095".
    [[nodiscard]] std::string size(double metres) const;
    /// Names the unit as a sentence would.
    [[nodiscard]] std::string_view unit_name() const { return unit == Unit::in ? "inches" : symbol_of(unit); }
    /// Writes one division, such as "1/16 in" or "0.1 mm".
    [[nodiscard]] std::string step() const;

    bool operator==(const Tape&) const = default;
};

/// A tape that a user may choose.
struct TapeChoice {
    std::string_view name;   ///< on the command line
    std::string_view label;  ///< in the editor
    Tape tape;
};

inline constexpr auto tape_choices = std::to_array<TapeChoice>({{"mm", "Millimetres", {Unit::mm, 10}},
                                                                {"in", "Decimal inches", {Unit::in, 1000}},
                                                                {"1/8", "Inches to 1/8", {Unit::in, 8}},
                                                                {"1/16", "Inches to 1/16", {Unit::in, 16}},
                                                                {"1/32", "Inches to 1/32", {Unit::in, 32}},
                                                                {"1/64", "Inches to 1/64", {Unit::in, 64}}});

/// Lists the names or the labels of the choices, in order.
[[nodiscard]] constexpr auto tape_words(std::string_view TapeChoice::* column) {
    std::array<std::string_view, tape_choices.size()> words;
    std::ranges::transform(tape_choices, words.begin(), column);
    return words;
}
inline constexpr auto tape_names = tape_words(&TapeChoice::name);

/// A shop measures a metric document in millimetres, and any other in sixteenths of an inch.
[[nodiscard]] Tape shop_tape(Unit unit);
/// This tape has decimals of the unit itself, fine enough to calculate with.
[[nodiscard]] Tape decimal_tape(Unit unit);

/// Writes an angle to a tenth of a degree, or a hundredth for a bend that would otherwise show as none.
[[nodiscard]] std::string format_angle(double degrees);
/// Writes a rotation to a tenth of a degree, with its sign.
[[nodiscard]] std::string format_rotation(double degrees);

}  // namespace tubewright
