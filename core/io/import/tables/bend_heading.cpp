#include "core/io/import/tables/bend_heading.hpp"

#include <algorithm>
#include <array>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

constexpr auto degree_words = std::to_array<std::string_view>({"deg", "degs", "degree", "degrees"});
constexpr auto sign_words = std::to_array<std::string_view>({"right", "left", "hand", "handed"});
constexpr auto other_angle_units =
    std::to_array<std::string_view>({"rad", "rads", "radian", "radians", "mrad", "gon", "turns"});

}  // namespace

BendHeading::BendHeading(std::string_view text) : sign(sign_named_in(text.substr(0, 200))) {
    std::string lower = lower_case(text.substr(0, 200));
    const std::size_t bracket = lower.find_first_of("([");
    if (lower.find('"') != std::string::npos) unit = Unit::in;
    in_degrees = lower.find("°") != std::string::npos;
    std::ranges::replace_if(lower, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    for (const std::string_view word : split(lower, ' ')) {
        if (word.empty() || std::ranges::count(sign_words, word) > 0) continue;
        in_other_angle_unit = in_other_angle_unit || std::ranges::count(other_angle_units, word) > 0;
        if (std::ranges::count(degree_words, word) > 0) {
            in_degrees = true;
        } else if (!name.empty() && unit_named(word)) {
            unit = unit_named(word);
        } else if (static_cast<std::size_t>(word.data() - lower.data()) > bracket) {
            has_unknown_unit = true;
        } else {
            name += (name.empty() ? "" : " ") + std::string(word);
        }
    }
    // In "Degrees" and "Degree of bend" the word is the name, and not only the unit.
    if (in_degrees && (name.empty() || name.starts_with("of "))) name.insert(0, name.empty() ? "degrees" : "degrees ");
}

std::optional<RotationSign> sign_named_in(std::string_view text) {
    const std::string lower = lower_case(text);
    const bool right = lower.find("right") != std::string::npos;
    if (right == (lower.find("left") != std::string::npos)) return std::nullopt;
    return right ? RotationSign::right_handed : RotationSign::left_handed;
}

}  // namespace tubewright
