#include "core/io/import/drawings/svg/attributes.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// An em is that of the default font size.
constexpr std::pair<std::string_view, double> pixels_per_unit[] = {
    {"", 1},           {"px", 1},        {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"q", 96 / 101.6},
    {"pt", 96.0 / 72}, {"pc", 96.0 / 6}, {"em", 16}, {"rem", 16},       {"ex", 8},
};

std::optional<Transform> transform_named(std::string_view name, const std::vector<double>& n) {
    const std::size_t count = n.size();
    const bool one_or_two = count == 1 || count == 2;
    if (name == "matrix" && count == 6) return Transform{{n[0], n[1], 0, n[2], n[3], 0, 0, 0, 1}, {n[4], n[5], 0}};
    if (name == "translate" && one_or_two) return shift_by({n[0], count == 2 ? n[1] : 0, 0});
    if (name == "scale" && one_or_two) return scale_by({n[0], n.back(), 1});
    if (name == "rotate" && count == 3)
        return shift_by({n[1], n[2], 0}) * turn_about_z(n[0]) * shift_by({-n[1], -n[2], 0});
    if (count != 1) return std::nullopt;
    if (name == "rotate") return turn_about_z(n[0]);
    if (name == "translateX") return shift_by(x_axis * n[0]);
    if (name == "translateY") return shift_by(y_axis * n[0]);
    if (name == "scaleX") return scale_by({n[0], 1, 1});
    if (name == "scaleY") return scale_by({1, n[0], 1});
    if (name == "skewX") return Transform{{1, 0, 0, std::tan(to_radians(n[0])), 1, 0, 0, 0, 1}};
    if (name == "skewY") return Transform{{1, std::tan(to_radians(n[0])), 0, 0, 1, 0, 0, 0, 1}};
    return std::nullopt;
}

}  // namespace

void SvgScanner::skip_separators() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f,"), rest_.size()));
}

std::optional<double> SvgScanner::number() {
    const std::string_view digits = rest_.substr(rest_.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc{} || !std::isfinite(value)) return std::nullopt;
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    skip_separators();
    return value;
}

std::optional<bool> SvgScanner::flag() {
    if (take('0')) return false;
    return take('1') ? std::optional(true) : std::nullopt;
}

bool SvgScanner::take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    skip_separators();
    return true;
}

std::string_view SvgScanner::word(std::size_t longest) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '%'; };
    const std::string_view most = rest_.substr(0, longest);
    const std::string_view letters(most.begin(), std::ranges::find_if_not(most, is_letter));
    rest_.remove_prefix(letters.size());
    skip_separators();
    return letters;
}

std::unexpected<Error> SvgScanner::expected(std::string_view wanted) const {
    return fail(fmt::format("{} is needed at {}", wanted, rest_.empty() ? "the end" : in_quotes(rest_)));
}

Result<double> svg_length(std::string_view text, double whole) {
    SvgScanner scanner(text);
    const std::optional<double> number = scanner.number();
    const std::string unit = lower_case(scanner.word());
    if (number && scanner.rest().empty()) {
        if (unit == "%") return *number * whole / 100;
        for (const auto& [name, pixels] : pixels_per_unit) {
            if (unit == name) return *number * pixels;
        }
    }
    return fail(in_quotes(text) + " is not a length");
}

Result<Transform> svg_transform(std::string_view text) {
    Transform whole;
    if (trimmed(text) == "none") return whole;
    for (SvgScanner scanner(text); !scanner.rest().empty();) {
        const SvgScanner start = scanner;
        const std::string_view name = scanner.word();
        std::vector<double> numbers;
        bool sound = scanner.take('(');
        while (sound && !scanner.take(')')) {
            const std::optional<double> number = scanner.number();
            const std::string_view unit = scanner.word();
            sound = number && (unit.empty() || unit == "px" || unit == "deg");
            numbers.push_back(number.value_or(0));
        }
        const std::optional<Transform> step = sound ? transform_named(name, numbers) : std::nullopt;
        if (!step) return start.expected("a transform such as translate(1 2)");
        whole = whole * *step;
    }
    return whole;
}

Result<ViewBox> svg_view_box(std::string_view text) {
    SvgScanner scanner(text);
    const std::array numbers{scanner.number(), scanner.number(), scanner.number(), scanner.number()};
    if (numbers[2] <= 0 || numbers[3] <= 0 || !scanner.rest().empty()) {
        return fail(in_quotes(text) + " is not x, y and a width and height above 0");
    }
    return ViewBox{{*numbers[0], *numbers[1]}, {*numbers[2], *numbers[3]}};
}

Transform fit_view_box(const ViewBox& box, Vec2 viewport, std::string_view aspect) {
    const auto says = [&](std::string_view word) { return aspect.contains(word); };
    Vec2 scale = viewport / box.size;
    if (!says("none")) scale = Vec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const Vec2 align(says("xMin") ? 0 : (says("xMax") ? 1 : 0.5), says("YMin") ? 0 : (says("YMax") ? 1 : 0.5));
    return shift_by({(viewport - box.size * scale) * align - box.corner * scale, 0}) * scale_by({scale, 1});
}

}  // namespace tubewright
