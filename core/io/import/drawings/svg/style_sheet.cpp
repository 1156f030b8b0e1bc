#include "core/io/import/drawings/svg/style_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

constexpr std::pair<const char*, std::string_view SvgStyle::*> properties[] = {
    {"display", &SvgStyle::display},
    {"visibility", &SvgStyle::visibility},
    {"opacity", &SvgStyle::opacity},
    {"fill", &SvgStyle::fill},
    {"stroke", &SvgStyle::stroke},
    {"transform", &SvgStyle::transform},
    {"transform-origin", &SvgStyle::transform_origin},
    {"transform-box", &SvgStyle::transform_box},
    {"clip-path", &SvgStyle::clip_path},
    {"mask", &SvgStyle::mask},
};

/// Takes the text up to a mark, and the mark.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::string_view before = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(before.size() + mark.size(), text.size()));
    return before;
}

std::string_view without_leading_comments(std::string_view text) {
    for (text = trimmed(text); text.starts_with("/*"); text = trimmed(text)) take_until(text, "*/");
    return text;
}

SvgStyle declared_in(std::string_view declarations) {
    SvgStyle style;
    while (!declarations.empty()) {
        std::string_view value = without_leading_comments(take_until(declarations, ";"));
        const std::string name = lower_case(trimmed(take_until(value, ":")));
        for (const auto& [known, field] : properties) {
            if (name == known) style.*field = trimmed(take_until(value, "!"));
        }
    }
    return style;
}

void override_with(const SvgStyle& stronger, SvgStyle& style) {
    for (const auto& [name, field] : properties) {
        if (!(stronger.*field).empty()) style.*field = stronger.*field;
    }
}

/// Takes the text up to the brace that closes a block.
std::string_view take_block(std::string_view& css) {
    std::size_t end = 0;
    for (int depth = 1; end < css.size(); ++end) {
        depth += css[end] == '{' ? 1 : (css[end] == '}' ? -1 : 0);
        if (depth == 0) break;
    }
    return std::exchange(css, css.substr(std::min(end + 1, css.size()))).substr(0, end);
}

}  // namespace

std::string_view local_name(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

void StyleSheet::add(std::string_view css) {
    while (!(css = without_leading_comments(css)).empty()) {
        const std::string_view selectors = take_until(css, "{");
        const SvgStyle style = declared_in(take_block(css));
        for (const std::string_view selector : split(selectors, ',')) override_with(style, rules_[selector]);
    }
}

std::string_view StyleSheet::unapplied_selector() const {
    for (const auto& [selector, style] : rules_) {
        const auto marks = std::ranges::count(selector, '.') + std::ranges::count(selector, '#');
        const bool simple = selector.find_first_of(" \t\r\n>+~[:") == std::string_view::npos && marks <= 1 &&
                            selector.find('#', 1) == std::string_view::npos;
        const bool matters =
            !style.display.empty() || !style.visibility.empty() || !style.transform.empty() || style.opacity == "0";
        if (!simple && matters) return selector;
    }
    return {};
}

SvgStyle StyleSheet::style_of(pugi::xml_node element) const {
    SvgStyle style;
    for (const auto& [name, field] : properties) style.*field = trimmed(element.attribute(name).value());
    const auto apply = [&](std::string_view selector) {
        if (const auto rule = rules_.find(selector); rule != rules_.end()) override_with(rule->second, style);
    };
    if (!rules_.empty()) {
        const std::string_view tag = local_name(element).substr(0, 32);
        apply("*");
        apply(tag);
        for (const std::string_view prefix : {std::string_view(), tag}) {
            for (const std::string_view name : split(element.attribute("class").value(), ' ')) {
                apply(fmt::format("{}.{}", prefix, name));
            }
        }
        apply(fmt::format("#{}", element.attribute("id").value()));
    }
    override_with(declared_in(element.attribute("style").value()), style);
    return style;
}

}  // namespace tubewright
