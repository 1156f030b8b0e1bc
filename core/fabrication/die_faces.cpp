#include "core/fabrication/die_faces.hpp"

#include <fmt/core.h>

#include <ranges>

#include "core/fabrication/cut_pieces.hpp"
#include "core/sweep/outlines.hpp"
#include "core/world/section_reach.hpp"

namespace tubewright {
namespace {

/// A side of the section that a die can bear on.
struct BearingFace {
    Vec2 normal;  ///< in the section's own x and y
    std::string name;
};

/// A rectangle or an ellipse bends the easy way with its broader side against the die.
std::vector<BearingFace> opposite_faces(const SectionOptions& section, std::string_view noun, Unit unit) {
    const auto name = [&](double width, double depth) {
        const std::string_view way = width > depth ? " (the easy way)" : " (the hard way)";
        return fmt::format("the {} {}{}", format_length(width, unit, 5), noun, is_same_radius(width, depth) ? "" : way);
    };
    const std::string level = name(2 * section.radius, section_height(section));
    const std::string upright = name(section_height(section), 2 * section.radius);
    return {{{0, 1}, level}, {{0, -1}, level}, {{1, 0}, upright}, {{-1, 0}, upright}};
}

std::vector<BearingFace> flats_of(const Polygon& outer) {
    std::vector<BearingFace> faces;
    faces.reserve(outer.size());
    for (std::size_t i = 0; i < outer.size(); ++i)
        faces.push_back({outward_normal(outer[i].start, end_of(outer, i)), "a flat"});
    return faces;
}

/// A custom outline can lie square to its own axes, or on any side that has all the rest of it behind.
std::vector<BearingFace> custom_faces(const Section& section, Unit unit) {
    std::vector<BearingFace> faces{{{0, 1}, "the top of the outline (+y)"},
                                   {{0, -1}, "the bottom of the outline (-y)"},
                                   {{1, 0}, "the right of the outline (+x)"},
                                   {{-1, 0}, "the left of the outline (-x)"}};
    const auto written = [&](Vec2 corner) {
        return fmt::format("({}, {})", format_number(from_metres(corner.x * section.radius, unit), 5),
                           format_number(from_metres(corner.y * section.radius, unit), 5));
    };
    for (std::size_t i = 0; i < section.outer.size(); ++i) {
        const Vec2 from = section.outer[i].start;
        const Vec2 to = end_of(section.outer, i);
        const Vec2 normal = outward_normal(from, to);
        const auto is_behind = [&](const Side& side) { return glm::dot(side.start - from, normal) < smallest_feature; };
        const bool along_an_axis = std::abs(normal.x * normal.y) < smallest_feature;
        if (!along_an_axis && std::ranges::all_of(section.outer, is_behind))
            faces.push_back({normal, fmt::format("the outline's side from {} to {}", written(from), written(to))});
    }
    return faces;
}

std::vector<BearingFace> bearing_faces(const SectionOptions& options, const Section& section, Unit unit) {
    switch (options.shape) {
        case SectionShape::circle: break;
        case SectionShape::ellipse: return opposite_faces(options, "side", unit);
        case SectionShape::rectangle: return opposite_faces(options, "face", unit);
        case SectionShape::polygon: return flats_of(section.outer);
        case SectionShape::custom: return custom_faces(section, unit);
    }
    return {};
}

DieFace face_in_bend(std::span<const BearingFace> faces, std::span<const Ring> rings, const Arc& arc) {
    const auto toward_die = [&](const Ring& ring) {
        return in_section(ring, glm::cross(arc.normal(), Vec3(ring.tangent)));
    };
    const Vec2 midway = toward_die(rings[rings.size() / 2]);
    const BearingFace& face =
        *std::ranges::max_element(faces, {}, [&](const BearingFace& each) { return glm::dot(each.normal, midway); });
    double skew = 0;
    for (const Ring& ring : rings)
        skew = std::max(skew, angle_between(Vec3(toward_die(ring), 0), Vec3(face.normal, 0)));
    return {face.name, to_degrees(skew)};
}

}  // namespace

std::vector<DieFace> die_faces(const Body& tube, const BendTable& table, Unit unit) {
    const Skeleton& skeleton = *tube.skeleton;
    if (skeleton.circular || skeleton.rings.empty()) return {};
    const std::vector<BearingFace> faces = bearing_faces(tube.path->style.tube.section, *skeleton.section, unit);
    const BentShape shape = shape_of(table);
    const std::vector<double> starts = distances_to_bends(skeleton.centreline, table);
    std::vector<DieFace> found;
    found.reserve(starts.size());
    for (const auto& [arc, start] : std::views::zip(shape.arcs, starts))
        found.push_back(face_in_bend(faces, rings_between(skeleton, start, start + arc.length()), arc));
    return found;
}

double total_twist(const Skeleton& skeleton) {
    if (skeleton.circular) return 0;
    double radians = 0;
    for (const auto& [from, to] : std::views::pairwise(skeleton.rings))
        radians += (std::abs(from.twist) + std::abs(to.twist)) / 2 * (to.distance - from.distance);
    return to_degrees(radians);
}

}  // namespace tubewright
