#include "core/fabrication/stock_names.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view figures = "0123456789./";
constexpr auto fillers = std::to_array<std::string_view>({"x", "type", "tube", "pipe", "conduit"});

/// Splits a name into runs of letters and runs of figures.
std::vector<std::string_view> tokens_in(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        const std::size_t length =
            std::min(text.size(), std::max(text.find_first_not_of(letters), text.find_first_not_of(figures)));
        if (length > 0) tokens.push_back(text.substr(0, length));
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return tokens;
}

bool are_equal(double a, double b) {
    return std::abs(a - b) < 1e-9;
}

}  // namespace

SizeName::SizeName(std::string_view text) {
    const std::string lower = lower_case(text);
    std::string_view previous;
    bool after_number = false;
    for (const std::string_view token : tokens_in(lower)) {
        const Result<double> number = parse_measure(token, Unit::m);
        const bool schedule = previous == "sch" || previous == "sched" || previous == "schedule";
        if (number && schedule) {
            words.back() = "sch" + std::string(token);
        } else if (number && after_number && token.contains('/')) {
            numbers.back() += *number;
        } else if (number) {
            numbers.push_back(*number);
        } else if (after_number && unit_named(token) && token != "m") {
            unit = unit_named(token);
        } else if (letters.contains(token.front()) && std::ranges::count(fillers, token) == 0) {
            words.emplace_back(token);
        }
        after_number = number && !schedule;
        previous = token;
    }
    std::ranges::sort(words);
}

bool SizeName::means(const SizeName& other) const {
    return !numbers.empty() && words == other.words && std::ranges::equal(numbers, other.numbers, are_equal) &&
           (!unit || !other.unit || unit == other.unit);
}

double SizeName::likeness(const SizeName& other) const {
    double score = 0;
    for (const std::string& word : words) score += std::ranges::binary_search(other.words, word) ? 1 : 0;
    for (std::size_t i = 0; i < std::min(numbers.size(), other.numbers.size()); ++i) {
        const auto [low, high] = std::minmax(numbers[i], other.numbers[i]);
        if (high > 0) score += low / high / static_cast<double>(i + 1);
    }
    return score - (words.empty() && !other.words.empty() ? 0.1 : 0);
}

}  // namespace tubewright
