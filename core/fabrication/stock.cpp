#include "core/fabrication/stock.hpp"

#include <fmt/core.h>

#include "core/base/embedded.hpp"
#include "core/document/text.hpp"
#include "core/fabrication/stock_names.hpp"
#include "core/pipework/straights.hpp"

namespace tubewright {
namespace embedded {
std::span<const EmbeddedFile> stock_tables();
}  // namespace embedded

namespace {

/// A table's first comment is its family, and its first row is its header.
void read_table(std::string_view text, std::vector<StockSize>& sizes) {
    std::vector<std::string_view> lines = split(text, '\n');
    const std::string family(trimmed(lines.front().substr(1)));
    std::erase_if(lines, [](std::string_view line) { return line.empty() || line.starts_with('#'); });
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const std::vector<std::string_view> cells = split(line, ',');
        const auto length = [&](std::size_t column) { return parse_measure(cells.at(column), Unit::m).value(); };
        StockSize& size = sizes.emplace_back(StockSize{std::string(cells[0]), family, length(1), length(2), length(3)});
        if (cells.size() < 5) continue;
        for (const std::string_view name : split(cells[4], ';')) size.other_names.emplace_back(name);
    }
}

struct Candidate {
    const StockSize* size;
    bool meant = false;
    double likeness = 0;
};

Candidate compare(const SizeName& wanted, const StockSize& size) {
    Candidate candidate{&size};
    const auto try_name = [&](const std::string& text) {
        const SizeName name(text);
        candidate.meant = candidate.meant || wanted.means(name);
        candidate.likeness = std::max(candidate.likeness, wanted.likeness(name));
    };
    try_name(size.name);
    std::ranges::for_each(size.other_names, try_name);
    return candidate;
}

}  // namespace

bool StockSize::is_called(std::string_view text) const {
    return text == name || std::ranges::contains(other_names, text);
}

std::span<const StockSize> standard_stock() {
    static const std::vector<StockSize> sizes = [] {
        std::vector<StockSize> read;
        for (const EmbeddedFile& file : embedded::stock_tables()) read_table(file.bytes, read);
        return read;
    }();
    return sizes;
}

Result<StockSize> find_stock(std::string_view name, std::span<const StockSize> own) {
    const SizeName wanted(name);
    const std::string exact = lower_case(trimmed(name));
    std::vector<Candidate> candidates;
    for (const std::span<const StockSize> sizes : {own, standard_stock()}) {
        for (const StockSize& size : sizes) {
            if (lower_case(size.name) == exact) return size;
            candidates.push_back(compare(wanted, size));
        }
    }
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate& c) { return std::pair(c.meant, c.likeness); });
    if (candidates[0].meant && !candidates[1].meant) return *candidates[0].size;
    const auto nearest = [&](std::size_t place) { return in_quotes(candidates[place].size->name); };
    if (candidates[0].meant) return fail(fmt::format("{} may be {} or {}", in_quotes(name), nearest(0), nearest(1)));
    return fail(fmt::format("there is no stock size {}; the nearest are {}, {} and {}", in_quotes(name), nearest(0),
                            nearest(1), nearest(2)));
}

bool matches_search(const StockSize& size, std::string_view typed) {
    const SizeName wanted(typed);
    const std::string text = lower_case(size.name + ' ' + size.family);
    const SizeName name(text);
    const auto has_word = [&](const std::string& start) {
        return std::ranges::any_of(name.words, [&](const std::string& word) { return word.starts_with(start); });
    };
    const auto has_number = [&](double number) { return std::ranges::count(name.numbers, number) > 0; };
    return text.contains(lower_case(trimmed(typed))) ||
           (wanted.words.size() + wanted.numbers.size() > 0 && std::ranges::all_of(wanted.words, has_word) &&
            std::ranges::all_of(wanted.numbers, has_number));
}

void apply_stock(Style& style, const StockSize& size) {
    SectionOptions& section = style.tube.section;
    section.shape = SectionShape::circle;
    section.radius = size.diameter / 2;
    section.wall = size.wall;
    style.tube.curve.elbow.bend_radius = style.bender.die_radius.value_or(size.bend_radius);
    style.tube.curve.elbow.setback.reset();
    style.stock = {size.name, size.diameter, size.wall};
}

std::string_view stock_name(const Style& style) {
    const SectionOptions& section = style.tube.section;
    const bool same = is_round_pipe(style) && std::abs(2 * section.radius - style.stock.diameter) < 1e-9 &&
                      std::abs(section.wall - style.stock.wall) < 1e-9;
    return same ? std::string_view(style.stock.name) : std::string_view();
}

}  // namespace tubewright
