#include "app/editor/landing.hpp"

#include "core/document/attachments.hpp"
#include "core/document/bundle.hpp"
#include "core/edit/model_seats.hpp"
#include "core/pipework/straights.hpp"
#include "core/scenery/queries.hpp"
#include "core/sweep/outlines.hpp"

namespace tubewright {
namespace {

constexpr double square_cosine = 0.9998;  // about 1 degree

/// The furthest that the section reaches, by a measure of its corners. In metres.
template <class Measure>
double furthest(const SectionOptions& section, const Measure& measure) {
    const Result<Polygon> outline = outline_of(section);
    if (section.shape == SectionShape::circle || !outline) return section.radius;
    double most = 0;
    for (const Side& side : *outline) most = std::max(most, measure(side.start));
    return most * nominal_radius(section);
}

double rim_of(const Style& style) {
    return is_round_pipe(style) ? fitting_rim(style.fittings, style.tube.section.radius) : 0;
}

}  // namespace

double rest_height(const Style& style) {
    const double lowest = std::ranges::min(member_offsets(style), {}, [](Vec2 offset) { return offset.y; }).y;
    return furthest(line_options(style).section, [](Vec2 corner) { return -corner.y; }) - lowest + rim_of(style);
}

double stand_off_distance(const Editor& editor, const Style& style) {
    const auto reach = [](Vec2 offset) { return glm::length(offset); };
    return furthest(line_options(style).section, reach) + reach(std::ranges::max(member_offsets(style), {}, reach)) +
           std::max(editor.aids.surface_gap, style.clearance) + rim_of(style);
}

void land(const Editor& editor, Path& path, std::size_t end, const Vec3& heading) {
    const Style& style = path.style;
    if (style.tube.curve.kind().hangs || parent_at(path, end) != 0) return;
    Node& node = end == 0 ? path.nodes.front() : path.nodes.back();
    const double held_off = stand_off_distance(editor, style);
    const auto is_about = [](double a, double b) { return std::abs(a - b) < 0.01 * b; };
    if (const std::optional<SceneryHit> hit =
            raycast(editor.scenery.shown(), {node.position, heading}, 1.01 * held_off)) {
        if (-glm::dot(hit->normal, heading) <= square_cosine || !is_about(hit->distance, held_off)) return;
        node.position = hit->point;
        attach(path, node.id, OnModel{seat_on(*hit->model, hit->triangle, hit->normal, hit->point)});
    } else if (-heading.z > square_cosine && is_about(node.position.z, rest_height(style))) {
        node.position.z = 0;
    }
}

void land_end(const Editor& editor, Path& path, std::size_t end) {
    if (path.nodes.size() < 2 || path.style.tube.curve.closed) return;
    const Vec3& next = path.nodes[end == 0 ? 1 : path.nodes.size() - 2].position;
    land(editor, path, end, unit_or(end_node(path, end).position - next, z_axis));
}

}  // namespace tubewright
