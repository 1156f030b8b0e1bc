#include "core/sweep/check_input.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"

namespace tubewright {
namespace {

using Rules = std::initializer_list<std::pair<const char*, bool>>;

bool is_length(std::optional<double> length) {
    return !length || (*length >= limits::smallest_length && *length <= limits::largest_length);
}

bool is_length_or_zero(std::optional<double> length) {
    return !length || (*length >= 0 && *length <= limits::largest_length);
}

bool is_bounded(double number) {
    return std::abs(number) <= limits::coordinate;
}

bool is_point(const std::optional<Vec3>& point) {
    return !point || (is_bounded(point->x) && is_bounded(point->y) && is_bounded(point->z));
}

bool is_slack(std::optional<double> slack) {
    return !slack || (*slack >= 0 && *slack <= HangOptions::most_slack);
}

bool is_step_count(std::optional<int> steps) {
    return !steps || (*steps >= 1 && *steps <= limits::segments);
}

bool is_outline(const SectionOptions& section) {
    if (section.shape != SectionShape::custom) return true;
    return std::ssize(section.outline) <= limits::sides &&
           std::ranges::all_of(section.outline, [](Vec2 point) { return is_point(Vec3(point, 0)); }) &&
           (nominal_radius(section) == 0 || is_length(nominal_radius(section)));
}

Result<> check(Rules rules) {
    for (const auto& [name, holds] : rules) {
        if (!holds) return fail(fmt::format("the {} is out of range", name));
    }
    return {};
}

Result<> check_settings(const NodeSettings& own) {
    return check({
        {"radius", is_length(own.radius) && is_length(own.radius_after)},
        {"roll", is_bounded(own.roll)},
        {"bend radius", is_length(own.bend_radius)},
        {"setback", is_length(own.setback)},
        {"control point", is_point(own.control) && is_point(own.second_control)},
        {"arc", is_point(own.arc_through)},
        {"slack", is_slack(own.slack)},
        {"handle", is_point(own.handle_in) && is_point(own.handle_out)},
    });
}

}  // namespace

Result<> check_options(const TubeOptions& options) {
    const CurveOptions& curve = options.curve;
    const SectionOptions& section = options.section;
    return check({
        {"radius", is_length(section.radius)},
        {"number of sides", section.sides >= 3 && section.sides <= limits::sides},
        {"wall", is_length_or_zero(section.wall)},
        {"height", is_length(section.height)},
        {"corner radius", is_length_or_zero(section.corner_radius)},
        {"outline", is_outline(section)},
        {"bend radius", is_length(curve.elbow.bend_radius)},
        {"setback", is_length(curve.elbow.setback)},
        {"number of segments", is_step_count(curve.elbow.segments) && is_step_count(curve.span_segments)},
        {"check angle", curve.bezier.check_angle >= 0},
        {"fixed angle", curve.bezier.fixed_angle >= 0},
        {"slack", is_slack(curve.hang.slack)},
        {"length", is_length(curve.hang.length)},
        {"height of the ground", is_bounded(curve.hang.ground)},
        {"pinned direction", is_point(curve.start_direction) && is_point(curve.end_direction)},
        {"roll or twist", is_bounded(options.roll) && is_bounded(options.twist)},
        {"tolerance", is_length(options.tolerance)},
        {"tile length", is_length(options.texture.tile)},
        {"texture's rotation or seam", is_bounded(options.texture.rotation) && is_bounded(section.seam)},
    });
}

Result<Box> check_nodes(std::span<const Node> nodes) {
    if (nodes.size() > limits::nodes) return fail(fmt::format("there are more than {} nodes", limits::nodes));
    Box bounds;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        if (!is_point(node.position)) return fail(fmt::format("node {}: the position is out of range", i));
        bounds.add(node.position);
        if (!node.has_settings()) continue;
        if (const Result<> checked = check_settings(node.settings()); !checked) {
            return fail(fmt::format("node {}: {}", i, checked.error().message));
        }
    }
    return bounds;
}

}  // namespace tubewright
