#include "app/editor/landing.hpp"

#include "core/document/bundle.hpp"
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

Vec3 landed(const Editor& editor, const Style& style, const Vec3& end, const Vec3& heading) {
    if (style.tube.curve.kind().hangs) return end;
    const double held_off = stand_off_distance(editor, style);
    const auto is_about = [](double a, double b) { return std::abs(a - b) < 0.01 * b; };
    if (const std::optional<SceneryHit> hit = raycast(editor.scenery.shown(), {end, heading}, 1.01 * held_off)) {
        return -glm::dot(hit->normal, heading) > square_cosine && is_about(hit->distance, held_off) ? hit->point : end;
    }
    return -heading.z > square_cosine && is_about(end.z, rest_height(style)) ? Vec3(end.x, end.y, 0) : end;
}

void land_end(const Editor& editor, Path& path, bool first) {
    if (path.nodes.size() < 2 || path.style.tube.curve.closed || path.parents[first ? 0 : 1] != 0) return;
    Vec3& end = (first ? path.nodes.front() : path.nodes.back()).position;
    const Vec3& next = path.nodes[first ? 1 : path.nodes.size() - 2].position;
    end = landed(editor, path.style, end, unit_or(end - next, z_axis));
}

}  // namespace tubewright
