#include "core/scenery/triangle.hpp"

namespace tubewright {

std::optional<double> hit_distance(const Ray& ray, const Triangle& triangle) {
    const Triangle seen{triangle[0] - ray.origin, triangle[1] - ray.origin, triangle[2] - ray.origin};
    // Which side of each edge the ray passes. Two triangles get exactly opposite numbers for the edge they share.
    const auto side = [&](int a, int b) { return glm::dot(ray.direction, glm::cross(seen[a], seen[b])); };
    const auto [least, most] = std::minmax({side(0, 1), side(1, 2), side(2, 0)});
    if (least < 0 && most > 0) return std::nullopt;
    const Vec3 normal = glm::normalize(area_vector(triangle));
    const double approach = glm::dot(normal, ray.direction);
    if (std::abs(approach) < 1e-9) return std::nullopt;
    const double distance = glm::dot(normal, seen[0]) / approach;
    return distance >= 0 ? std::optional(distance) : std::nullopt;
}

Vec3 nearest_point(const Triangle& triangle, const Vec3& point) {
    const Vec3 normal = area_vector(triangle);
    bool over_face = true;
    Vec3 nearest = triangle[0];
    for (std::size_t k = 0; k < 3; ++k) {
        const Vec3 edge = triangle[(k + 1) % 3] - triangle[k];
        const Vec3 offset = point - triangle[k];
        over_face = over_face && glm::dot(glm::cross(edge, offset), normal) >= 0;
        const Vec3 on_edge = triangle[k] + edge * nearest_fraction(offset, Vec3(0), edge);
        if (length_squared(on_edge - point) < length_squared(nearest - point)) nearest = on_edge;
    }
    return over_face ? point - normal * (glm::dot(point - triangle[0], normal) / length_squared(normal)) : nearest;
}

}  // namespace tubewright
