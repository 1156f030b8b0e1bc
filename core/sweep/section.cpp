#include "core/sweep/section.hpp"

#include "core/sweep/outlines.hpp"

namespace tubewright {
namespace {

/// The triangles between two polygons whose corners match.
std::vector<std::uint32_t> ring_of_quads(std::uint32_t corners) {
    std::vector<std::uint32_t> triangles;
    for (std::uint32_t i = 0; i < corners; ++i) {
        const std::uint32_t next = (i + 1) % corners;
        triangles.insert(triangles.end(), {i, next, corners + next, i, corners + next, corners + i});
    }
    return triangles;
}

void measure(const Polygon& polygon, Section& section) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 start = polygon[i].start;
        const double side = glm::distance(start, end_of(polygon, i));
        section.reach = std::max(section.reach, glm::length(start));
        section.longest_side = std::max(section.longest_side, side);
        section.shortest_side = std::min(section.shortest_side, side);
        section.nests = section.nests && cross_2d(start, end_of(polygon, i)) > smallest_feature * side;
    }
}

double half_of_narrower_extent(const Polygon& polygon) {
    Box box;
    for (const Side& side : polygon) box.add(Vec3(side.start, 0));
    return std::min(box.size().x, box.size().y) / 2;
}

Result<> add_bore(const SectionOptions& options, Section& section) {
    const double wall = options.wall / section.radius;
    if (wall < 10 * smallest_feature)
        return fail("the wall is under a ten-thousandth of the radius; use 0 for a solid tube");
    section.wall = options.wall;
    section.thinnest = std::min(section.thinnest, wall);
    if (section.circular || options.shape == SectionShape::polygon) {
        section.bore = section.outer;
        section.bore_inset = options.wall / (section.circular ? 1 : std::cos(pi / options.sides));
        return {};
    }
    const std::optional<Polygon> bore = inset(section.outer, wall);
    if (!bore || (!section.convex && narrowest_gap(section.outer, *bore) < smallest_feature)) {
        return fail("the wall is too thick for this section: it would close part of the bore");
    }
    section.bore = *bore;
    return {};
}

Result<> cover_rim(Section& section) {
    if (section.convex && section.bore.size() == section.outer.size()) {
        section.rim = ring_of_quads(static_cast<std::uint32_t>(section.outer.size()));
    } else if (section.hollow()) {
        std::optional<std::vector<std::uint32_t>> triangles = triangulate(section.outer, section.bore);
        if (!triangles) return fail(std::string(too_fine_to_cap));
        section.rim = std::move(*triangles);
    }
    return {};
}

}  // namespace

Result<Section> make_section(const SectionOptions& options) {
    Result<Polygon> outer = outline_of(options);
    if (!outer) return fail(outer.error());
    Section section{
        .outer = std::move(*outer), .radius = nominal_radius(options), .reach = 0, .shortest_side = infinity};
    const bool regular = options.shape == SectionShape::circle || options.shape == SectionShape::polygon;
    section.circular = options.shape == SectionShape::circle;
    section.convex = options.shape != SectionShape::custom;
    section.perimeter = section.radius * (section.circular ? 2 * pi : perimeter_of(section.outer));
    section.dome = regular ? 1 : half_of_narrower_extent(section.outer);
    if (section.convex)
        section.roundness = options.shape == SectionShape::polygon ? std::max(24, options.sides) : options.sides;
    if (!section.convex) section.thinnest = narrowest_gap(section.outer);

    if (options.wall > 0) {
        if (const Result<> added = add_bore(options, section); !added) return fail(added.error());
    }
    measure(section.outer, section);
    measure(section.bore, section);
    if (regular) section.reach = 1;
    return cover_rim(section).transform([&] { return std::move(section); });
}

}  // namespace tubewright
