#include "core/io/import/drawings/svg/elements.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/drawings/pen.hpp"

namespace tubewright {
namespace {

/// Estimates an element's size in the file, without its children.
double own_bytes(pugi::xml_node node) {
    std::size_t bytes = 32 + std::string_view(node.name()).size();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        bytes += std::string_view(attribute.name()).size() + std::string_view(attribute.value()).size();
    }
    return static_cast<double>(bytes);
}

Error too_deep() {
    return {fmt::format("is nested more than {} deep", deepest_drawing)};
}

}  // namespace

Result<> SvgElements::load(std::string_view text) {
    text_ = text;
    if (std::cmp_greater(std::ranges::count(text, '<'), limits::nodes)) {
        return fail(over_limit(limits::nodes, "tag"));
    }
    const pugi::xml_parse_result parsed =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_no_document_element || (parsed && local_name(root()) != "svg")) {
        return fail("is not an SVG: it has no <svg> element");
    }
    if (!parsed) {
        return fail(on_line_of(text, static_cast<std::size_t>(parsed.offset),
                               "the XML is damaged: " + lower_case(parsed.description())));
    }
    const Result<Extent> whole = index(root(), 1).and_then([&] { return measure(root(), 1); });
    if (!whole) return fail(whole.error());
    if (whole->bytes <= bytes_ + most_repeated_bytes) return {};
    return fail(
        fmt::format("its <use> elements repeat more than the limit of {} MB of drawing", most_repeated_bytes / 1e6));
}

Result<> SvgElements::index(pugi::xml_node element, int depth) {
    if (depth > deepest_drawing) return fail(at(element, too_deep()));
    bytes_ += own_bytes(element);
    if (const std::string_view id = element.attribute("id").value(); !id.empty()) by_id_.try_emplace(id, element);
    const bool is_style = local_name(element) == "style";
    for (const pugi::xml_node child : element.children()) {
        if (is_style) sheet_.add(child.value());
        if (Result<> indexed = index(child, depth + 1); !indexed) return indexed;
    }
    return {};
}

Result<SvgElements::Extent> SvgElements::measure(pugi::xml_node element, int depth) {
    if (depth > deepest_drawing) return fail(at(element, too_deep()));
    Extent extent{own_bytes(element), 1};
    const auto add = [&](const Extent& part) {
        extent = {extent.bytes + part.bytes, std::max(extent.depth, part.depth + 1)};
    };
    if (const pugi::xml_node target = local_name(element) == "use" ? target_of(element) : pugi::xml_node()) {
        if (used_.try_emplace(target.internal_object()).second) {
            Result<Extent> shown = measure(target, depth + 1);
            if (!shown) return shown;
            used_[target.internal_object()] = *shown;
        }
        const Extent shown = used_[target.internal_object()];
        if (shown.depth == 0) return fail(at(element, {"shows an element that leads back to itself"}));
        if (depth + shown.depth > deepest_drawing) return fail(at(element, too_deep()));
        add(shown);
    }
    for (const pugi::xml_node child : element.children()) {
        Result<Extent> part = measure(child, depth + 1);
        if (!part) return part;
        add(*part);
    }
    return extent;
}

pugi::xml_node SvgElements::target_of(pugi::xml_node use) const {
    std::string_view link = use.attribute("href").value();
    for (const pugi::xml_attribute attribute : use.attributes()) {
        if (link.empty() && std::string_view(attribute.name()).ends_with(":href")) link = attribute.value();
    }
    link = trimmed(link);
    const auto found = link.starts_with('#') ? by_id_.find(link.substr(1)) : by_id_.end();
    return found == by_id_.end() ? pugi::xml_node() : found->second;
}

Error SvgElements::at(pugi::xml_node element, const Error& error) const {
    return on_line_of(text_, static_cast<std::size_t>(element.offset_debug()),
                      fmt::format("<{}> {}", one_line(local_name(element).substr(0, 32)), error.message));
}

double SvgElements::fraction_before(pugi::xml_node element) const {
    return static_cast<double>(element.offset_debug()) / static_cast<double>(text_.size());
}

}  // namespace tubewright
