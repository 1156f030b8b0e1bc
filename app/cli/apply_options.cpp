#include "app/cli/apply_options.hpp"

#include <fmt/core.h>

#include "app/cli/idle_options.hpp"
#include "app/cli/pipework_options.hpp"
#include "app/cli/shop_options.hpp"
#include "core/document/path_edits.hpp"
#include "core/document/text.hpp"
#include "core/edit/apply.hpp"
#include "core/edit/attaching.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/settings.hpp"
#include "core/io/import/import_settings.hpp"
#include "core/io/import/models/load_model.hpp"
#include "core/rope/kinds.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {
namespace {

/// Returns true if the node sets the parameter, or a rival of it.
bool overrides(const NodeSettings& node, std::string_view parameter) {
    const Parameter<NodeSettings>* own = find_node_parameter(parameter);
    if (!own || !own->optional) return false;
    NodeSettings cleared = node;
    own->set(cleared, 1.0);
    own->set(cleared, Automatic{});
    return cleared != node;
}

/// `option` sets `parameter`: either it is that parameter, or it stands for a size of pipe that has it.
void warn_of_overrides(std::string_view option, std::string_view parameter, OpenedDocument& opened) {
    // A table's radii are dealt with row by row.
    if (opened.bend_table && parameter == "bend-radius") return;
    const bool implied = option != parameter;
    std::size_t count = 0;
    for (const PathPtr& path : opened.document.paths.list()) {
        if (implied && kind_of(path->style) != PathKind::pipe) continue;
        for (const Node& node : path->nodes)
            count += node.has_settings() && overrides(node.settings(), parameter) ? 1 : 0;
    }
    if (count == 0) return;
    const std::string effect =
        implied ? "does not set the " + lower_case(find_node_parameter(parameter)->label) : "has no effect";
    opened.warnings.push_back(fmt::format("--{} {} at {} with a size of {} own", option, effect,
                                          format_count(count, "node"), count == 1 ? "its" : "their"));
}

/// Sets what the options imply, before they themselves are set and so have the last word.
void imply(const std::vector<Setting<Style>>& settings, bool imported, Style& style) {
    Smoothing& smoothing = style.tube.curve.smoothing;
    const bool is_default = imported && smoothing == Smoothing::elbow;
    for (const auto& [parameter, value] : settings) {
        if (parameter->name == "rope") {
            set_construction(style, static_cast<Construction>(std::get<int>(value)));
            if (is_default && kind_of(style) != PathKind::pipe && !kind_of(smoothing).hangs)
                smoothing = Smoothing::spline;
        }
        if (is_default && (parameter->name == "length" || parameter->name == "slack")) smoothing = Smoothing::hang;
        const bool sizes_elbows = parameter->name == "bend-radius" || parameter->name == "setback";
        if (sizes_elbows && !std::holds_alternative<Automatic>(value)) style.tube.curve.round_drawn_corners();
    }
}

Result<> apply_style_options(const Arguments& arguments, OpenedDocument& opened) {
    Document& document = opened.document;
    const Result<ShopOptions> shop = ShopOptions::find(arguments.style);
    if (!shop) return fail(shop.error());
    std::vector<Setting<Style>> settings;
    for (const auto& [parameter, text] : arguments.style) {
        if (ShopOptions::is_name(*parameter)) continue;
        const Result<Value> value = parse_value(*parameter, text, document.unit);
        if (!value) return fail(fmt::format("--{}: {}", parameter->name, value.error().message));
        settings.push_back({parameter, *value});
        warn_of_overrides(parameter->name, parameter->name, opened);
    }
    for (const auto& [option, parameter] : shop->implied_sizes(settings)) warn_of_overrides(option, parameter, opened);
    const Result<Value> simplify = parse_value(import_tolerance, arguments.simplify, document.unit);
    if (!simplify) return fail("--simplify: " + simplify.error().message);
    const double tolerance = std::get<double>(*simplify);
    if (arguments.style.empty() && !arguments.dressing && tolerance == 0) return {};
    const auto imply_all = [&](Style& style) {
        if (arguments.dressing) apply_dressing(style, *arguments.dressing);
        imply(settings, opened.imported, style);
        shop->imply(settings, style);
    };
    imply_all(document.next_style);
    if (Result<> applied = apply_settings(settings, document.next_style, "--"); !applied) return applied;
    const std::optional<double> given_radius = document.next_style.tube.curve.elbow.bend_radius;
    for (const PathPtr& old : document.paths.list()) {
        Path path = *old;
        imply_all(path.style);
        for (const auto& [parameter, value] : settings) parameter->set(path.style, value);
        if (opened.bend_table) keep_table(*old, *opened.bend_table, settings, given_radius, path);
        document.paths.put(tolerance > 0 ? simplified(path, tolerance) : std::move(path));
    }
    if (given_radius) std::erase(opened.warnings, assumed_radius_warning);
    return {};
}

/// A model that the project already links to keeps its place.
void link_references(const Arguments& arguments, std::vector<Reference>& references) {
    for (const std::string& name : arguments.references) {
        const Reference usual = reference_to(name);
        const auto is_it = [&](const Reference& reference) { return same_file(reference.file.path, usual.file.path); };
        if (std::ranges::none_of(references, is_it)) references.push_back(usual);
        for (Reference& reference : references) {
            if (!is_it(reference)) continue;
            reference.unit = arguments.reference_unit.value_or(reference.unit);
            reference.up = arguments.reference_up.value_or(reference.up);
            reference.solids = arguments.reference_solids.value_or(reference.solids);
            reference.hidden = false;
        }
    }
}

/// Lists the paths whose anchors have had no chance to be tied: all that were imported, and any that the options hung.
std::vector<PathId> newly_hung(const PathSet& before, const PathSet& paths, bool imported) {
    if (imported) return paths.ids();
    std::vector<PathId> ids;
    paths.for_each_change(before, [&](const PathPtr& old, const PathPtr& path) {
        if (old->style.tube.curve.smoothing != path->style.tube.curve.smoothing) ids.push_back(path->id);
    });
    return ids;
}

}  // namespace

Result<> apply_options(const Arguments& arguments, OpenedDocument& opened) {
    const Document before = opened.document;
    link_references(arguments, opened.document.references);
    if (Result<> styled = apply_style_options(arguments, opened); !styled) return styled;
    // Attachments and valves are made on the curves that the style options give, so those come first.
    Result<> dressed;
    const auto attach = [&](Document& document) {
        dressed = apply_pipework_options(arguments, document);
        const std::vector<PathId> hung = newly_hung(before.paths, document.paths, opened.imported);
        tie_anchors(document, hung);
        attach_to_models(document, arguments.references.empty() ? hung : document.paths.ids());
    };
    return apply(before, [&](Document& document) { document = std::move(opened.document); })
        .and_then([&](const Document& styled) { return apply(styled, attach); })
        .and_then([&](Document document) {
            opened.document = std::move(document);
            return dressed.transform([&] { warn_of_idle_options(arguments, before.paths, opened); });
        });
}

}  // namespace tubewright
