#include "core/base/convex.hpp"

#include <optional>
#include <span>

namespace tubewright {
namespace {

/// The origin's projection on the line, plane or space through the points, if it falls inside their hull.
std::optional<Vec3> projection_inside(std::span<const Vec3> points) {
    const Vec3& a = points[0];
    if (points.size() == 1) return a;
    const Vec3& b = points[1];
    if (points.size() == 2) return nearest_point(Vec3(0), a, b);
    const Vec3& c = points[2];
    const Vec3 normal = glm::cross(b - a, c - a);
    if (points.size() == 3) {
        const auto is_inside = [&](const Vec3& from, const Vec3& to) {
            return glm::dot(glm::cross(from, to - from), normal) > 0;
        };
        if (!is_inside(a, b) || !is_inside(b, c) || !is_inside(c, a)) return std::nullopt;
        return normal * (glm::dot(a, normal) / length_squared(normal));
    }
    const Vec3& d = points[3];
    const auto same_side = [](const Vec3& p, const Vec3& q, const Vec3& r, const Vec3& apex) {
        const Vec3 across = glm::cross(q - p, r - p);
        const double height = glm::dot(across, apex - p);
        // A flat tetrahedron has no inside, whatever rounding makes of its signs.
        return height * height > 1e-24 * length_squared(across) * length_squared(apex - p) &&
               height * glm::dot(across, p) <= 0;
    };
    const bool inside =
        same_side(a, b, c, d) && same_side(a, b, d, c) && same_side(a, c, d, b) && same_side(b, c, d, a);
    return inside ? std::optional(Vec3(0)) : std::nullopt;
}

}  // namespace

Vec2 nearest_fractions(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    const Vec3 normal = glm::cross(b - a, d - c);
    const double squared = length_squared(normal);
    const bool parallel = squared <= 1e-20 * length_squared(b - a) * length_squared(d - c);
    const double guess = parallel ? 0.5 : std::clamp(glm::dot(glm::cross(c - a, d - c), normal) / squared, 0.0, 1.0);
    const double second = nearest_fraction(glm::mix(a, b, guess), c, d);
    return {nearest_fraction(glm::mix(c, d, second), a, b), second};
}

Vec3 Simplex::add(const Vec3& point) {
    // The new point is always needed, so only the subsets of the older ones are tried, smaller ones first.
    constexpr std::array<unsigned, 8> subsets{0, 1, 2, 4, 3, 5, 6, 7};
    Simplex best;
    Vec3 nearest(infinity);
    for (const unsigned subset : subsets) {
        if (subset >> count_ != 0) continue;
        Simplex tried;
        tried.points_[tried.count_++] = point;
        for (std::size_t i = 0; i < 3; ++i) {
            if ((subset >> i & 1U) != 0) tried.points_[tried.count_++] = points_[i];
        }
        const std::optional<Vec3> found = projection_inside(std::span(tried.points_).first(tried.count_));
        if (found && length_squared(*found) < length_squared(nearest)) {
            nearest = *found;
            best = tried;
        }
    }
    *this = best;
    return nearest;
}

}  // namespace tubewright
