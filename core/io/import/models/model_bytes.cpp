#include "core/io/import/models/model_bytes.hpp"

#include <charconv>
#include <string>

namespace tubewright {
namespace {

std::optional<double> coordinate_in(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc()) return std::nullopt;
    if (end == word.data() + word.size()) return number;
    if (*end != ',' || std::ranges::count(word, ',') > 1) return std::nullopt;
    // Some exporters write numbers in the style of the user's language.
    std::string with_point(word);
    std::ranges::replace(with_point, ',', '.');
    return coordinate_in(with_point);
}

}  // namespace

std::string_view take_model_word(std::string_view& text) {
    const auto is_space = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    const auto start = std::ranges::find_if_not(text, is_space);
    const auto end = std::find_if(start, text.end(), is_space);
    text = {end, text.end()};
    return {start, end};
}

std::optional<Vec3> take_model_vertex(std::string_view& text) {
    Vec3 vertex;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<double> number = coordinate_in(take_model_word(text));
        if (!number) return std::nullopt;
        vertex[axis] = *number;
    }
    return vertex;
}

}  // namespace tubewright
