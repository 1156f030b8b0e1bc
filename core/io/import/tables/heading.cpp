#include "core/io/import/tables/heading.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

constexpr std::size_t longest_heading = 200;

/// The text's words in lower case, split at punctuation and where "PosX" changes case.
std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words(1);
    char previous = ' ';
    for (const char c : text.substr(0, longest_heading)) {
        const bool upper = c >= 'A' && c <= 'Z';
        const bool in_word = upper || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
        if (!in_word || (upper && previous >= 'a' && previous <= 'z')) words.emplace_back();
        if (in_word) words.back() += lower_case({&c, 1});
        previous = c;
    }
    std::erase(words, "");
    return words;
}

/// Spells out the marks for inches and degrees. A file that is not UTF-8 has lost its degree sign.
std::string with_marks_as_words(std::string_view heading) {
    std::string text = std::string(heading.substr(0, longest_heading)) + ' ';
    for (const auto& [mark, word] : {std::pair<std::string_view, std::string_view>{"\"", " in "},
                                     {"\u00a0", " "},
                                     {"°", " deg "},
                                     {"º", " deg "},
                                     {"\ufffd ", " deg "},
                                     {"\ufffd)", " deg)"},
                                     {"\ufffd]", " deg]"}}) {
        text = replaced(text, mark, word);
    }
    return text;
}

}  // namespace

Heading::Heading(std::string_view text) {
    const std::string spelt = with_marks_as_words(text);
    const std::size_t bracket = std::min(spelt.find_first_of("(["), spelt.size());
    for (const bool in_brackets : {false, true}) {
        for (const std::string& word : words_in(in_brackets ? spelt.substr(bracket) : spelt.substr(0, bracket))) {
            if (is_one_of(word, {"deg", "degs", "degree", "degrees"})) {
                in_degrees = true;
            } else if (is_one_of(word, {"rad", "rads", "radian", "radians", "mrad", "gon", "turns"}) &&
                       (in_brackets || name.empty())) {
                in_other_angle_unit = true;
                remark += word;
            } else if (const std::optional<Unit> named = unit_named(word)) {
                unit = named;
            } else if (!sign && (word.starts_with("right") || word.starts_with("left"))) {
                sign = word.starts_with("right") ? RotationSign::right_handed : RotationSign::left_handed;
            } else if (!is_one_of(word, {"unit", "units"}) && !(sign && is_one_of(word, {"hand", "handed"}))) {
                (in_brackets ? remark : name) += word;
                if (!in_brackets) words.push_back(word);
            }
        }
    }
}

bool Heading::has(std::string_view word) const {
    return std::ranges::contains(words, word);
}

Result<std::optional<Unit>> unit_in_title(std::string_view title) {
    const std::vector<std::string> words = words_in(title);
    const auto leads_up_to_a_unit = [](const std::string& word) {
        return is_one_of(word, {"all", "unit", "units", "dimensions", "coordinates", "lengths", "values", "are", "in"});
    };
    if (words.empty() || !std::all_of(words.begin(), words.end() - 1, leads_up_to_a_unit)) return std::nullopt;
    const std::string_view last = words.back();
    const bool is_other_unit =
        is_one_of(last.substr(0, last.size() - (last.ends_with('s') ? 1 : 0)),
                  {"km", "kilometre", "kilometer", "dm", "decimetre", "decimeter", "um", "µm", "μm", "\ufffdm",
                   "micron", "micrometre", "micrometer", "yd", "yard", "mile", "mil", "thou"});
    // Such a word on its own is more likely a name.
    if (!is_other_unit || words.size() == 1) return unit_named(last);
    return fail(
        fmt::format("the unit {} is not m, cm, mm, in or ft: delete that line, and use --scale", in_quotes(last)));
}

}  // namespace tubewright
