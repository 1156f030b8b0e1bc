#include "core/checks/landings.hpp"

#include "core/checks/parting.hpp"
#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

/// The cosine of 35 degrees: an end that meets a surface at more of a slant has not landed on it.
constexpr double roughly_square = 0.82;

/// Takes a range off either end of a strip.
std::optional<Strip> without(const Strip& strip, const PathRange& range) {
    const bool start_excused = strip.start_distance >= range.from && strip.start_distance <= range.to;
    const bool end_excused = strip.end_distance >= range.from && strip.end_distance <= range.to;
    if (start_excused && end_excused) return std::nullopt;
    return part_of(strip, start_excused ? range.to : -infinity, end_excused ? range.from : infinity);
}

}  // namespace

Landings::Landings(const Body& body, Models models, double clearance) {
    const Skeleton& skeleton = *body.skeleton;
    if (body.is_fittings() || skeleton.rings.empty()) return;
    for (const HangingSpan& span : skeleton.centreline.hangs) {
        add_anchor(body, models, span.distance, 1, clearance);
        add_anchor(body, models, std::min(span.distance + span.length, skeleton.centreline.length), -1, clearance);
    }
    std::ranges::sort(anchors_, {}, &PathRange::from);
    if (skeleton.centreline.closed) return;
    add_end(body, models, skeleton.rings.front(), -1, clearance);
    add_end(body, models, skeleton.rings.back(), 1, clearance);
}

void Landings::add_anchor(const Body& body, Models models, double distance, double way, double clearance) {
    const Centreline& centreline = body.skeleton->centreline;
    const CentrelinePoint anchor = point_along(centreline, distance);
    const double radius = anchor.radius * body.skeleton->reach;
    const std::optional<ModelPoint> foot = nearest_surface(models, anchor.point, 1.5 * radius + clearance);
    if (!foot) return;
    // An anchor that is sunk a little into a surface crosses it on the way out.
    const Vec3 shift = glm::distance(foot->point, anchor.point) < radius / 2 ? foot->point - anchor.point : Vec3(0);
    const auto gap = [&](const Vec3& point, double reach) {
        const std::optional<ModelPoint> nearest = nearest_surface(models, point + shift, reach);
        return nearest ? glm::distance(point + shift, nearest->point) : infinity;
    };
    // The tube's end, or its mitre, stands out past the anchor by up to half a radius.
    const PathRange range = parting_range({centreline, distance, way, 1.5 * radius, clearance, tie_parting_limit, gap});
    if (range.from == range.to) return;
    // The margin takes in the rings that stand at the anchor itself.
    anchors_.push_back({range.from - 1e-6 * radius, range.to + 1e-6 * radius});
}

void Landings::add_end(const Body& body, Models models, const Ring& ring, double way, double clearance) {
    const Skeleton& skeleton = *body.skeleton;
    // The surface may be at the end's centre, or anywhere up to the pole of its cap.
    const double radius = ring.radius * skeleton.reach;
    const double play = radius / 10;
    const double dome = skeleton.caps == Caps::round ? ring.radius * skeleton.dome : 0;
    const Vec3 onward = glm::normalize(Vec3(ring.tangent)) * way;
    const std::optional<SceneryHit> hit = raycast(models, {ring.centre - onward * play, onward}, dome + 2 * play);
    if (!hit || -glm::dot(hit->normal, onward) < roughly_square) return;
    const double length = 2 * (radius + clearance);
    ends_.push_back({*hit, radius, {ring.distance - length, ring.distance + length}});
}

bool Landings::End::covers(const Triangle& triangle) const {
    const auto is_low = [&](const Vec3& point) { return glm::dot(point - surface.point, surface.normal) < radius / 2; };
    const bool parallel = std::abs(glm::dot(glm::normalize(area_vector(triangle)), surface.normal)) > roughly_square;
    return parallel ? is_low(nearest_point(triangle, surface.point)) : std::ranges::all_of(triangle, is_low);
}

std::optional<Strip> Landings::beyond(const Strip& strip, const Triangle& triangle) const {
    std::optional<Strip> rest = strip;
    // No range is longer than its span, so only the last few that start before the strip's end can reach it.
    const auto after = std::ranges::upper_bound(anchors_, rest->end_distance, {}, &PathRange::from);
    for (auto range = after - std::min<std::ptrdiff_t>(after - anchors_.begin(), 3); rest && range != after; ++range)
        rest = without(*rest, *range);
    for (const End& end : ends_) {
        const bool reaches = rest && rest->start_distance <= end.range.to && rest->end_distance >= end.range.from;
        if (reaches && end.covers(triangle)) rest = without(*rest, end.range);
    }
    return rest;
}

}  // namespace tubewright
