#include "core/sweep/outlines.hpp"

namespace tubewright {
namespace {

/// The unit vector at an angle counter-clockwise from straight down.
Vec2 from_underside(double angle) {
    return {std::sin(angle), -std::cos(angle)};
}

Polygon with_flat_faces(std::span<const Vec2> corners) {
    Polygon polygon;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 normal = outward_normal(corners[i], corners[(i + 1) % corners.size()]);
        polygon.push_back({corners[i], normal, normal});
    }
    return polygon;
}

/// Gives each side the normal that the next one starts with. A curve too sharp for its few sides gets a crease.
Polygon joined_smoothly(Polygon polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        polygon[i].end_normal = polygon[(i + 1) % polygon.size()].start_normal;
    }
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 own = outward_normal(polygon[i].start, end_of(polygon, i));
        for (Vec2* normal : {&polygon[i].start_normal, &polygon[i].end_normal}) {
            if (glm::dot(*normal, own) < 0.45) *normal = own;
        }
    }
    return polygon;
}

Polygon ellipse(double half_height, int sides, double start) {
    Polygon polygon;
    for (int i = 0; i < sides; ++i) {
        const Vec2 round = from_underside(start + 2 * pi * i / sides);
        polygon.push_back({round * Vec2(1, half_height), glm::normalize(round * Vec2(half_height, 1))});
    }
    return joined_smoothly(polygon);
}

/// The polygon stands on a face.
Polygon regular_polygon(int sides) {
    std::vector<Vec2> corners(static_cast<std::size_t>(sides));
    for (int i = 0; i < sides; ++i) corners[static_cast<std::size_t>(i)] = from_underside(pi * (2 * i + 1) / sides);
    return with_flat_faces(corners);
}

Polygon rectangle(double half_height, double rounding, int sides) {
    const Vec2 half = Vec2(1, half_height);
    constexpr std::array<Vec2, 4> quadrants{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    const int steps = std::max(1, sides / 4);
    if (rounding < 10 * smallest_feature * steps) {
        return with_flat_faces(
            std::array{quadrants[0] * half, quadrants[1] * half, quadrants[2] * half, quadrants[3] * half});
    }
    Polygon polygon;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        // Fully rounded ends have no flat between their two corners.
        const bool has_flat = half[quadrant % 2 == 0 ? 1 : 0] - rounding > 10 * smallest_feature;
        for (int step = 0; step < steps + (has_flat ? 1 : 0); ++step) {
            const Vec2 normal = from_underside(pi / 2 * (quadrant + static_cast<double>(step) / steps));
            polygon.push_back(
                {quadrants[static_cast<std::size_t>(quadrant)] * (half - rounding) + normal * rounding, normal});
        }
    }
    return joined_smoothly(polygon);
}

/// Drops repeated points, and points in line with their neighbours.
std::vector<Vec2> true_corners(std::vector<Vec2> points) {
    for (std::size_t i = 0, unchanged = 0; points.size() >= 3 && unchanged < points.size(); i %= points.size()) {
        const Vec2 in = points[i] - points[(i + points.size() - 1) % points.size()];
        const Vec2 out = points[(i + 1) % points.size()] - points[i];
        const bool in_line = glm::dot(in, out) > 0 && std::abs(cross_2d(in, out)) < 1e-7 * glm::length(in + out);
        if (in_line || glm::length(out) < smallest_feature) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
            unchanged = 0;
        } else {
            ++i;
            ++unchanged;
        }
    }
    return points;
}

/// Corners this gentle are taken for points on a curve, and shaded smoothly. Long sides stay flat.
void smooth_gentle_corners(Polygon& polygon) {
    const Polygon flat = polygon;
    for (std::size_t i = 0; i < flat.size(); ++i) {
        const std::size_t next = (i + 1) % flat.size();
        if (glm::dot(flat[i].end_normal, flat[next].start_normal) < std::cos(to_radians(20))) continue;
        polygon[i].end_normal = polygon[next].start_normal = outward_normal(flat[i].start, end_of(flat, next));
    }
}

Result<Polygon> custom(const SectionOptions& options) {
    const double radius = nominal_radius(options);
    std::vector<Vec2> corners;
    if (radius > 0) {
        for (const Vec2 point : options.outline) corners.push_back(point / radius);
    }
    corners = true_corners(corners);
    if (corners.size() < 3) return fail("a custom section needs an outline of at least 3 points that are not in line");
    if (area_of(with_flat_faces(corners)) < 0) std::ranges::reverse(corners);
    Polygon polygon = with_flat_faces(corners);
    if (area_of(polygon) < smallest_feature || narrowest_gap(polygon) < smallest_feature) {
        return fail("the section's outline crosses or touches itself");
    }
    smooth_gentle_corners(polygon);
    return polygon;
}

Polygon starting_at_seam(Polygon polygon, double seam) {
    // The nudge settles a tie between two corners the same way at every size.
    const Vec2 toward = from_underside(seam + 1e-6);
    const auto nearest = std::ranges::max_element(
        polygon, {}, [&](const Side& side) { return glm::dot(unit_or(side.start, -toward), toward); });
    std::rotate(polygon.begin(), nearest, polygon.end());
    return polygon;
}

}  // namespace

double nominal_radius(const SectionOptions& options) {
    if (options.shape != SectionShape::custom) return options.radius;
    double furthest = 0;
    for (const Vec2 point : options.outline) furthest = std::max(furthest, glm::length(point));
    return furthest;
}

double section_height(const SectionOptions& options) {
    return options.height.value_or(1.2 * options.radius);
}

double section_corner_radius(const SectionOptions& options) {
    const double shorter = std::min(2 * options.radius, section_height(options));
    return std::min(options.corner_radius.value_or(0.15 * shorter), shorter / 2);
}

Result<Polygon> outline_of(const SectionOptions& options) {
    const double seam = to_radians(options.seam);
    const double half_height = section_height(options) / 2 / options.radius;
    const bool has_height = options.shape == SectionShape::ellipse || options.shape == SectionShape::rectangle;
    if (has_height && !(half_height >= 1e-3 && half_height <= 1e3)) {
        return fail("the section's width and height may differ by a factor of at most 1000");
    }
    switch (options.shape) {
        case SectionShape::circle: return ellipse(1, options.sides, seam);
        case SectionShape::ellipse: return starting_at_seam(ellipse(half_height, options.sides, 0), seam);
        case SectionShape::rectangle:
            return starting_at_seam(
                rectangle(half_height, section_corner_radius(options) / options.radius, options.sides), seam);
        case SectionShape::polygon: return starting_at_seam(regular_polygon(options.sides), seam);
        case SectionShape::custom: break;
    }
    return custom(options).transform([seam](const Polygon& polygon) { return starting_at_seam(polygon, seam); });
}

}  // namespace tubewright
