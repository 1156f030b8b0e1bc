// Each strip is tested against the triangles near it, less the stretches where the tube lands on a surface. A tube that
// crosses no surface may still be buried, which one point of it settles.

#include "core/checks/scenery_clashes.hpp"

#include "core/base/convex.hpp"
#include "core/checks/landings.hpp"
#include "core/problems/kinds/clash.hpp"
#include "core/scenery/queries.hpp"
#include "core/scenery/solids.hpp"
#include "core/scenery/triangle.hpp"
#include "core/world/strip.hpp"

namespace tubewright {
namespace {

/// How far along the strip's axis it is nearest to the triangle, which is a convex function of that.
double fraction_nearest(const Strip& strip, const Triangle& triangle) {
    const auto gap = [&](double fraction) {
        return length_squared(nearest_point(triangle, strip.point(fraction)) - strip.point(fraction));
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
                                           const Landings& landings) {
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
                          const std::optional<Strip> rest = landings.beyond(strip, triangle);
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
std::optional<Problem> find_burial(const Body& body, const BodyStrips& strips, const Model& model) {
    if (strips.size() == 0) return std::nullopt;
    const Strip strip = strips[strips.size() / 2];
    if (!is_inside_solid(model, strip.inner_point())) return std::nullopt;
    Problem problem = clash_at(body, 0, strip.radius, model);
    problem.last_node = static_cast<NodeIndex>(body.path->nodes.size() - 1);
    problem.position = strip.point(0.5);
    return problem;
}

void add_clashes(const Body& body, Models models, const Model& model, const std::stop_token& stop,
                 std::vector<Problem>& problems) {
    // Brackets and end flanges are meant to come close.
    const double clearance = body.is_fittings() ? 0 : body.path->style.clearance;
    if (!body.bounds().grown(clearance).overlaps(model.bounds)) return;
    const Landings touching(body, models, 0);
    const std::optional<Landings> within =
        clearance > 0 ? std::optional(Landings(body, models, clearance)) : std::nullopt;
    // A tube that rests on a surface must not be flagged for the rounding of the model's floats.
    const double rounding = 2 * model.reach() * std::numeric_limits<float>::epsilon();
    const BodyStrips strips(body);
    const std::size_t earlier = problems.size();
    bool in_contact = false;
    bool crosses = false;
    for (std::size_t i = 0; i < strips.size() && !stop.stop_requested(); ++i) {
        Strip strip = strips[i];
        strip.slack += std::min(rounding + strip.radius / 1000, strip.radius / 4);
        strip = strip.shrunk();
        const std::optional<SurfaceContact> overlap = find_contact(strip, 0, model, touching);
        const std::optional<SurfaceContact> near =
            overlap || !within ? overlap : find_contact(strip, clearance, model, *within);
        const bool continues = std::exchange(in_contact, near.has_value());
        if (!near) continue;
        const SurfaceContact& contact = *near;
        const double fraction = fraction_nearest(contact.strip, contact.triangle);
        const NodeIndex node = body.skeleton->centreline.node_near(contact.strip.distance(fraction));
        if (!continues) problems.push_back(clash_at(body, node, strip.radius, model, clearance));
        Problem& problem = problems.back();
        if (!continues || (overlap && problem.as<Clash>()->clearance > 0)) {
            problem.position = nearest_point(contact.triangle, contact.strip.point(fraction));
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
        for (const ModelPtr& model : models) add_clashes(body, models, *model, stop, problems);
        std::ranges::stable_sort(std::span(problems).subspan(first), {}, &Problem::node);
    }
    return problems;
}

}  // namespace tubewright
