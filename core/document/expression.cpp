// Reads typed lengths and numbers, by recursive descent:
//
//     sum     = product {("+" | "-") product}
//     product = factor {("*" | "/") factor}
//     factor  = ["+" | "-"] (measure | "(" sum ")" [unit])
//     measure = amount [unit {amount unit}]                   2ft 6in, 2'6, 2'-6"
//     amount  = number | fraction | whole [" " | "-"] fraction     1.5, 3/16, 5 3/16, 5-3/16
//
// A workshop writes a hyphen inside a measure, as in 1-1/2in and 2'-6", and it adds. So a hyphen in such a place is
// taken that way only where it cannot reasonably be a minus sign, and is refused otherwise.

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "core/document/text.hpp"
#include "core/document/units.hpp"

namespace tubewright {
namespace {

struct Quantity {
    double amount = 0;
    std::optional<Unit> unit;
};

struct Fraction {
    double numerator = 0;
    double denominator = 1;
};

class ExpressionReader {
public:
    /// `bare_unit` is that of a length that states none. Without one, the text is a number and may state no unit.
    ExpressionReader(std::string_view text, std::optional<Unit> bare_unit)
        : text_(trimmed(text)), rest_(text_), bare_unit_(bare_unit) {}

    Result<double> read_sum() {
        const Quantity value = sum(0);
        const Unit unit = value.unit.value_or(bare_unit_.value_or(Unit::in));
        const bool is_imperial = unit == Unit::in || unit == Unit::ft;
        if (!hyphen_.empty() && (has_arithmetic_ || hyphen_is_unusual_ || !is_imperial)) {
            const std::string_view before = trimmed(hyphen_.substr(0, hyphen_.find('-')));
            const std::string_view after = trimmed(hyphen_.substr(hyphen_.find('-') + 1));
            doubt_ = fmt::format("has a hyphen that may add or subtract: write {0} {1} to add, or {0}-({1})",
                                 one_line(before), one_line(after));
        }
        return finish(value);
    }

    Result<double> read_measure() {
        const double sign = take_sign();
        Quantity value = measure(false);
        value.amount *= sign;
        return finish(value);
    }

private:
    static constexpr int deepest_brackets = 32;

    Result<double> finish(const Quantity& value) const {
        const double number = bare_unit_ ? to_metres(value.amount, value.unit.value_or(*bare_unit_)) : value.amount;
        if (malformed_ || !rest_.empty() || !std::isfinite(number)) {
            return fail(in_quotes(text_) + (bare_unit_ ? " is not a length such as 0.5, 25mm, 5 3/16in or (52-1.75)/2"
                                                       : " is not a number"));
        }
        if (!doubt_.empty()) return fail(in_quotes(text_) + " " + doubt_);
        return number;
    }

    void skip(std::size_t count) { rest_ = trimmed(rest_.substr(count)); }

    bool take(char wanted) {
        if (!rest_.starts_with(wanted)) return false;
        skip(1);
        return true;
    }

    double take_sign() {
        if (take('-')) return -1;
        take('+');
        return 1;
    }

    [[nodiscard]] bool at_number() const { return rest_.find_first_of("0123456789.") == 0; }

    /// The text from `start`, an earlier value of `rest_`, up to here.
    [[nodiscard]] std::string_view since(std::string_view start) const {
        return trimmed(start.substr(0, start.size() - rest_.size()));
    }

    /// Text that is no number gives NaN, which spreads to the result.
    double take_number() {
        double number = std::nan("");
        if (!at_number()) return number;
        const char* const end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr;
        skip(static_cast<std::size_t>(end - rest_.data()));
        return number;
    }

    static bool is_whole(std::string_view digits) {
        return digits.find_first_not_of("0123456789") == std::string_view::npos;
    }

    /// Takes whole numbers that make a fraction under 1, or else nothing.
    std::optional<Fraction> take_fraction() {
        const std::string_view start = rest_;
        const double numerator = take_number();
        if (is_whole(since(start)) && take('/')) {
            const std::string_view below = rest_;
            const double denominator = take_number();
            if (is_whole(since(below)) && numerator < denominator) return Fraction{numerator, denominator};
        }
        rest_ = start;
        return std::nullopt;
    }

    std::optional<Unit> take_unit() {
        const std::string_view name = rest_.substr(0, rest_.find_first_of("0123456789.+-*/() \t"));
        const std::optional<Unit> unit = bare_unit_ && !name.empty() ? unit_named(name) : std::nullopt;
        if (unit) skip(name.size());
        return unit;
    }

    /// After a division sign "2/5" is two more divisions, and not a fraction.
    double amount(bool is_divisor) {
        if (const auto fraction = is_divisor ? std::nullopt : take_fraction())
            return fraction->numerator / fraction->denominator;
        const std::string_view start = rest_;
        const double whole = take_number();
        if (!is_whole(since(start))) return whole;
        const std::string_view after_whole = rest_;
        const bool hyphenated = take('-');
        const std::optional<Fraction> fraction = take_fraction();
        if (!fraction) {
            rest_ = after_whole;
            return whole;
        }
        if (hyphenated) {
            hyphen_ = since(start);
            const bool is_on_a_tape =
                fraction->denominator <= 128 && std::has_single_bit(static_cast<unsigned>(fraction->denominator));
            hyphen_is_unusual_ |= !is_on_a_tape || hyphen_.contains(' ');
        }
        return whole + fraction->numerator / fraction->denominator;
    }

    /// Takes the -6" of 2'-6", and returns the inches. What cannot be inches under a foot is left as a subtraction.
    double take_hyphenated_inches(std::string_view start_of_feet) {
        const bool has_foot_mark = since(start_of_feet).ends_with('\'');
        const ExpressionReader before = *this;
        if (take('-')) {
            const double inches = amount(false);
            const std::optional<Unit> unit = take_unit();
            if (inches < 12 && unit.value_or(Unit::in) == Unit::in) {
                hyphen_ = since(start_of_feet);
                hyphen_is_unusual_ |= !has_foot_mark;
                return inches;
            }
        }
        *this = before;
        return 0;
    }

    Quantity measure(bool is_divisor) {
        const std::string_view start = rest_;
        Quantity total{amount(is_divisor), take_unit()};
        if (total.unit == Unit::ft && !at_number()) total.amount += take_hyphenated_inches(start) / 12;
        for (std::optional<Unit> previous = total.unit; previous && at_number() && std::isfinite(total.amount);) {
            const double part = amount(false);
            const std::optional<Unit> unit = take_unit();
            // The last number of 2'6 is inches.
            malformed_ |= !unit && previous != Unit::ft;
            total.amount += from_metres(to_metres(part, unit.value_or(Unit::in)), *total.unit);
            previous = unit;
        }
        return total;
    }

    Quantity factor(int depth, bool is_divisor) {
        const double sign = take_sign();
        Quantity value;
        if (depth < deepest_brackets && take('(')) {
            has_arithmetic_ = true;
            value = sum(depth + 1);
            malformed_ |= !take(')');
            if (!value.unit) value.unit = take_unit();
        } else {
            value = measure(is_divisor);
        }
        malformed_ |= !std::isfinite(value.amount);
        return {sign * value.amount, value.unit};
    }

    /// A unit on any one factor is that of the whole product, as it is in 3/2in.
    Quantity product(int depth) {
        Quantity value = factor(depth, false);
        for (bool divides = false; (divides = take('/')) || take('*');) {
            has_arithmetic_ = true;
            const Quantity next = factor(depth, divides);
            if (value.unit && next.unit) doubt_ = "multiplies or divides two lengths, which does not give a length";
            if (divides && next.amount == 0) {
                doubt_ = "divides by 0";
            } else {
                value.amount = divides ? value.amount / next.amount : value.amount * next.amount;
            }
            if (next.unit) value.unit = next.unit;
        }
        return value;
    }

    Quantity sum(int depth) {
        Quantity value = product(depth);
        while (rest_.starts_with('+') || rest_.starts_with('-')) {
            has_arithmetic_ = true;
            const double sign = take_sign();
            Quantity next = product(depth);
            if (value.unit && next.unit) {
                next.amount = from_metres(to_metres(next.amount, *next.unit), *value.unit);
            } else if (value.unit || next.unit) {
                if (next.unit) value.unit = next.unit;
                if (value.unit != bare_unit_) {
                    doubt_ = fmt::format("has a number that may be in {} or {}: give each its unit",
                                         symbol_of(*bare_unit_), symbol_of(*value.unit));
                }
            }
            value.amount += sign * next.amount;
        }
        return value;
    }

    std::string_view text_;
    std::string_view rest_;
    std::optional<Unit> bare_unit_;
    bool malformed_ = false;
    std::string doubt_;        ///< why a text that is well formed is refused
    std::string_view hyphen_;  ///< the last measure in which a hyphen was taken to add
    bool hyphen_is_unusual_ = false;
    bool has_arithmetic_ = false;
};

}  // namespace

Result<double> parse_length(std::string_view text, Unit unit) {
    return ExpressionReader(text, unit).read_sum();
}

Result<double> parse_arithmetic(std::string_view text) {
    return ExpressionReader(text, std::nullopt).read_sum();
}

Result<double> parse_measure(std::string_view text, Unit unit) {
    return ExpressionReader(text, unit).read_measure();
}

}  // namespace tubewright
