#include "core/checks/scenery_clashes.hpp"

#include "core/base/convex.hpp"
#include "core/checks/anchors.hpp"
#include "core/problems/kinds/clash.hpp"
#include "core/scenery/queries.hpp"
#include "core/scenery/solids.hpp"
#include "core/scenery/triangle.hpp"
#include "core/world/strip.hpp"

namespace tubewright {
namespace {

/// The cosine of 35 degrees: an end that meets a surface at more of a slant has not landed on it.
constexpr double roughly_square = 0.82;

struct Facet {
    Triangle corners;

    [[nodiscard]] Vec3 support(const Vec3& direction) const {
        return std::ranges::max(corners, {},
                                [&](const Vec3& corner) { return glm::dot(corner - corners[0], direction); });
    }
};

/// A surface that one end of a tube stands on.
struct Landing {
    SceneryHit hit;
    double radius;
    double from;  ///< the stretch of path that may touch the surface
    double to;
    bool anchor = false;  ///< of a hanging span, which may meet what it is tied to in any way

    /// True for the surface itself, even if it is curved or rough, and for whatever lies behind it.
    [[nodiscard]] bool covers(const Triangle& triangle) const {
        if (anchor) return true;
        const auto is_low = [&](const Vec3& point) { return glm::dot(point - hit.point, hit.normal) < radius / 2; };
        const bool parallel = std::abs(glm::dot(glm::normalize(area_vector(triangle)), hit.normal)) > roughly_square;
        return parallel ? is_low(nearest_point(triangle, hit.point)) : std::ranges::all_of(triangle, is_low);
    }
};

std::vector<Landing> anchors_on(const Body& body, Models models) {
    const Skeleton& skeleton = *body.skeleton;
    std::vector<Landing> landings;
    for (const HangingSpan& span : skeleton.centreline.hangs) {
        for (const auto& end : {std::pair(span.from, span.distance), {span.to, span.distance + span.length}}) {
            const double radius =
                skeleton.centreline.piece_at(end.second).start.radius * skeleton.reach + body.path->style.clearance;
            if (!nearest_surface(models, end.first, 1.5 * radius)) continue;
            landings.push_back(
                {{}, radius, end.second - anchor_reach * radius, end.second + anchor_reach * radius, true});
        }
    }
    return landings;
}

std::vector<Landing> find_landings(const Body& body, Models models) {
    const Skeleton& skeleton = *body.skeleton;
    std::vector<Landing> landings = anchors_on(body, models);
    if (skeleton.centreline.closed || skeleton.rings.empty()) return landings;
    for (const auto& [ring, way] : {std::pair{&skeleton.rings.front(), -1.0}, {&skeleton.rings.back(), 1.0}}) {
        // The surface may be at the end's centre, or anywhere up to the pole of its cap.
        const double radius = ring->radius * skeleton.reach;
        const double play = radius / 10;
        const double dome = skeleton.caps == Caps::round ? ring->radius * skeleton.dome : 0;
        const Vec3 onward = glm::normalize(Vec3(ring->tangent)) * way;
        const auto hit = raycast(models, {ring->centre - onward * play, onward}, dome + 2 * play);
        if (!hit || -glm::dot(hit->normal, onward) < roughly_square) continue;
        const double length = 2 * (radius + body.path->style.clearance);
        landings.push_back({*hit, radius, ring->distance - length, ring->distance + length});
    }
    return landings;
}

/// The part of a strip that is past the landings on this triangle.
std::optional<Strip> beyond_landings(Strip strip, const std::vector<Landing>& landings, const Triangle& triangle) {
    for (const Landing& landing : landings) {
        const bool start_excused = strip.start_distance >= landing.from && strip.start_distance <= landing.to;
        const bool end_excused = strip.end_distance >= landing.from && strip.end_distance <= landing.to;
        if ((!start_excused && !end_excused) || !landing.covers(triangle)) continue;
        if (start_excused && end_excused) return std::nullopt;
        const double distance = start_excused ? landing.to : landing.from;
        const double share = (distance - strip.start_distance) / (strip.end_distance - strip.start_distance);
        const Disc cut{strip.point(share), glm::mix(strip.start.x, strip.end.x, share),
                       glm::mix(strip.start.y, strip.end.y, share)};
        (start_excused ? strip.start : strip.end) = cut;
        (start_excused ? strip.start_distance : strip.end_distance) = distance;
    }
    return strip;
}

/// How far along the strip's axis it is nearest to the triangle, which is a convex function of that.
double share_nearest(const Strip& strip, const Triangle& triangle) {
    const auto gap = [&](double share) {
        return length_squared(nearest_point(triangle, strip.point(share)) - strip.point(share));
    };
    double low = 0;
    double high = 1;
    for (int step = 0; step < 40; ++step) {
        const double third = (high - low) / 3;
        gap(low + third) <= gap(high - third) ? high -= third : low += third;
    }
    return (low + high) / 2;
}

struct SurfaceContact {
    Triangle triangle;
    Strip strip;
};

/// Some triangle that comes within `gap` of the strip.
std::optional<SurfaceContact> find_contact(const Strip& strip, double gap, const Model& model,
                                           const std::vector<Landing>& landings) {
    const Box box = strip.box().grown(gap);
    const double length = glm::distance(strip.start.centre, strip.end.centre);
    const Ray axis{strip.start.centre, unit_or(strip.end.centre - strip.start.centre, x_axis)};
    const double thickness = std::max(strip.extent(), glm::length(strip.end.dome)) + gap;
    // A long slanting strip's own box is mostly empty, so its axis is tested too.
    const auto is_near = [&](const Box& other) {
        return other.overlaps(box) && entry_distance(axis, other.grown(thickness)).value_or(infinity) <= length;
    };
    std::optional<SurfaceContact> contact;
    model.tree.search([&](const BoxTree::Branch& branch) { return is_near(branch.box); },
                      [&](std::uint32_t index) {
                          const Triangle triangle = model.triangle(index);
                          if (!is_near(bounds_of(triangle))) return true;
                          const std::optional<Strip> rest = beyond_landings(strip, landings, triangle);
                          if (rest && come_within(*rest, Facet{triangle}, gap)) contact = {triangle, *rest};
                          return !contact;
                      });
    return contact;
}

Problem clash_at(const Body& body, NodeIndex node, double radius, const Model& model, double clearance = 0) {
    return {Clash{.model = model.name, .clearance = clearance, .by_fitting = body.is_fittings()},
            {body.path, node, {}, radius}};
}

/// A tube that crosses no surface is all on one side of them, so one point settles it.
std::optional<Problem> find_burial(const Body& body, const Strips& strips, const Model& model) {
    if (strips.size() == 0) return std::nullopt;
    const Strip strip = strips[strips.size() / 2];
    if (!is_inside_solid(model, strip.inner_point())) return std::nullopt;
    Problem problem = clash_at(body, 0, strip.radius, model);
    problem.last_node = static_cast<NodeIndex>(body.path->nodes.size() - 1);
    problem.position = strip.point(0.5);
    return problem;
}

void add_clashes(const Body& body, const std::vector<Landing>& landings, const Model& model,
                 const std::stop_token& stop, std::vector<Problem>& problems) {
    // Brackets and end flanges are meant to come close.
    const double clearance = body.is_fittings() ? 0 : body.path->style.clearance;
    if (!body.skeleton->bounds.grown(clearance).overlaps(model.bounds)) return;
    // A tube that rests on a surface must not be flagged for the rounding of the model's floats.
    const double rounding = 2 * model.reach() * std::numeric_limits<float>::epsilon();
    const Strips strips(*body.skeleton);
    const std::size_t earlier = problems.size();
    bool in_contact = false;
    bool crosses = false;
    for (std::size_t i = 0; i < strips.size() && !stop.stop_requested(); ++i) {
        Strip strip = strips[i];
        strip.slack += std::min(rounding + strip.radius / 1000, strip.radius / 4);
        strip = strip.shrunk();
        const std::optional<SurfaceContact> near = find_contact(strip, clearance, model, landings);
        const bool continues = std::exchange(in_contact, near.has_value());
        if (!near) continue;
        const std::optional<SurfaceContact> overlap = clearance == 0 ? near : find_contact(strip, 0, model, landings);
        const SurfaceContact& contact = overlap ? *overlap : *near;
        const double share = share_nearest(contact.strip, contact.triangle);
        const NodeIndex node = body.skeleton->centreline.node_near(contact.strip.distance(share));
        if (!continues) problems.push_back(clash_at(body, node, strip.radius, model, clearance));
        Problem& problem = problems.back();
        if (!continues || (overlap && problem.as<Clash>()->clearance > 0)) {
            problem.position = nearest_point(contact.triangle, contact.strip.point(share));
        }
        problem.last_node = std::max(problem.last_node, node);
        if (overlap) Clash::mark_overlap(problem);
        crosses = crosses || overlap;
    }
    if (crosses || stop.stop_requested()) return;
    if (std::optional<Problem> burial = find_burial(body, strips, model)) {
        problems.erase(problems.begin() + static_cast<std::ptrdiff_t>(earlier), problems.end());
        problems.push_back(std::move(*burial));
    }
}

}  // namespace

std::vector<Problem> find_scenery_clashes(std::span<const Body> bodies, Models models, const std::stop_token& stop) {
    std::vector<Problem> problems;
    for (const Body& body : bodies) {
        if (models.empty() || stop.stop_requested()) break;
        const std::size_t first = problems.size();
        const std::vector<Landing> landings = body.is_fittings() ? std::vector<Landing>() : find_landings(body, models);
        for (const ModelPtr& model : models) add_clashes(body, landings, *model, stop, problems);
        std::ranges::stable_sort(std::span(problems).subspan(first), {}, &Problem::node);
    }
    return problems;
}

}  // namespace tubewright
