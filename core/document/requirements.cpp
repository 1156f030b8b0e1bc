#include "core/document/requirements.hpp"

#include <fmt/format.h>

#include "core/curve/hang.hpp"
#include "core/document/node_edits.hpp"

namespace tubewright {
namespace {

bool is_plain_tube(const Path& path) {
    return path.style.rope.construction == Construction::none;
}

bool has_section(const Path& path, SectionShape shape) {
    return is_plain_tube(path) && path.style.tube.section.shape == shape;
}

bool is_open(const Path& path) {
    return !path.style.tube.curve.closed;
}

bool is_bundle(const Path& path) {
    return path.style.bundle.count > 1;
}

bool is_round_tube(const Path& path) {
    return has_section(path, SectionShape::circle);
}

/// A bundle's automatic spacing leaves room for fittings as soon as any of their settings is given.
template <auto is_met>
bool or_spaces_members(const Path& path) {
    return is_met(path) || (is_bundle(path) && !path.style.bundle.spacing);
}

bool has_hanging_spans(const Path& path) {
    const auto leaves_hanging = [&](const Node& node) { return hangs(node.settings(), path.style.tube.curve); };
    return path.style.tube.curve.kind().hangs || std::ranges::any_of(path.nodes, leaves_hanging);
}

bool has_drawn_curves(const Path& path) {
    return std::ranges::any_of(path.nodes,
                               [](const Node& node) { return node.settings().arc_through || node.settings().control; });
}

/// A path with no nodes stands for the next one that is drawn, which may have corners.
bool has_corners(const Path& path) {
    if (!path.style.tube.curve.follows_drawing()) return path.nodes.empty() || path.nodes.size() > 2;
    const Centreline centreline = centreline_of(path);
    return !centreline.bends.empty() || !centreline.unrounded.empty();
}

}  // namespace

std::optional<std::string> unmet_requirement(const ParameterInfo& parameter, const Path& path) {
    std::vector<std::string_view> suitable;
    for (const SmoothingKind& kind : smoothing_kinds) {
        if (kind.takes(parameter.name)) suitable.push_back(kind.name);
    }
    const CurveOptions& curve = path.style.tube.curve;
    // A rounded drawing still has the drawing's own spans.
    const bool is_taken = curve.kind().takes(parameter.name) ||
                          (curve.follows_drawing() && kind_of(Smoothing::drawn).takes(parameter.name));
    if (!suitable.empty() && !is_taken) return fmt::format("the smoothing {}", fmt::join(suitable, " or "));
    if (parameter.requirement && !parameter.requirement->is_met(path))
        return std::string(parameter.requirement->subject);
    return std::nullopt;
}

namespace requirements {

constinit const Requirement corners{"paths with corners to round", has_corners};
constinit const Requirement drawn_curves{"drawings with arcs or curves", has_drawn_curves};
constinit const Requirement open_path{"open paths", is_open};
constinit const Requirement hanging_spans{"hanging spans", has_hanging_spans};
constinit const Requirement ground_in_use{"brackets, and hanging spans that rest on the ground", [](const Path& path) {
                                              return path.style.fittings.brackets ||
                                                     (path.style.tube.curve.hang.on_ground && has_hanging_spans(path));
                                          }};

constinit const Requirement pipe{"pipes, not rope or chain", is_plain_tube};
constinit const Requirement standard_section{"sections that are not custom",
                                             [](const Path& path) { return !has_section(path, SectionShape::custom); }};
constinit const Requirement oblong_section{"elliptical and rectangular sections", [](const Path& path) {
                                               return has_section(path, SectionShape::ellipse) ||
                                                      has_section(path, SectionShape::rectangle);
                                           }};
constinit const Requirement rectangle{"rectangular sections",
                                      [](const Path& path) { return has_section(path, SectionShape::rectangle); }};
constinit const Requirement custom_section{"custom sections",
                                           [](const Path& path) { return has_section(path, SectionShape::custom); }};

constinit const Requirement rope_or_chain{"rope and chain", [](const Path& path) { return !is_plain_tube(path); }};
constinit const Requirement rope{"rope", [](const Path& path) {
                                     return !is_plain_tube(path) && path.style.rope.construction != Construction::chain;
                                 }};
constinit const Requirement strands_or_members{
    "rope, chain and bundles", [](const Path& path) { return !is_plain_tube(path) || is_bundle(path); }};
constinit const Requirement bundle{"bundles", is_bundle};
constinit const Requirement loose_bundle{
    "loose bundles that hang", [](const Path& path) {
        return is_bundle(path) && path.style.bundle.layout == BundleLayout::loose && has_hanging_spans(path);
    }};

constinit const Requirement round_pipe{"round pipes", or_spaces_members<is_round_tube>};
constinit const Requirement open_round_pipe{
    "open round pipes", or_spaces_members<[](const Path& path) { return is_open(path) && is_round_tube(path); }>};
constinit const Requirement joints{"round pipes with joints", or_spaces_members<[](const Path& path) {
                                       return is_round_tube(path) && path.style.fittings.joints != JointStyle::none;
                                   }>};
constinit const Requirement brackets{
    "round pipes with brackets",
    or_spaces_members<[](const Path& path) { return is_round_tube(path) && path.style.fittings.brackets; }>};
constinit const Requirement branch{
    "paths that start or end on another",
    or_spaces_members<[](const Path& path) { return path.nodes.empty() || !hosts_of(path).empty(); }>};

}  // namespace requirements
}  // namespace tubewright
