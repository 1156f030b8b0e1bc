#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <numbers>

namespace tubewright {

/// The world is right-handed with Z up, and lengths are metres.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 y_axis{0, 1, 0};
inline constexpr Vec3 z_axis{0, 0, 1};

[[nodiscard]] constexpr double to_radians(double degrees) {
    return degrees * (pi / 180);
}

[[nodiscard]] constexpr double to_degrees(double radians) {
    return radians * (180 / pi);
}

template <class Vector>
[[nodiscard]] auto length_squared(const Vector& v) {
    return glm::dot(v, v);
}

/// Positive when `b` points to the left of `a`.
[[nodiscard]] inline double cross_2d(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

[[nodiscard]] inline double largest_part(const Vec3& v) {
    return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

/// `v` at unit length, or `fallback` if it has no direction.
template <class Vector>
[[nodiscard]] Vector unit_or(const Vector& v, const Vector& fallback) {
    const double squared = length_squared(v);
    return squared > 1e-280 ? v * (1 / std::sqrt(squared)) : fallback;
}

/// Returns the angle in radians, from 0 to pi, and accurate at both ends. The vectors may have any length.
[[nodiscard]] inline double angle_between(const Vec3& a, const Vec3& b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

/// Returns the angle in radians from -pi to pi, right-handed about the unit vector `axis`, which both vectors are
/// square to.
[[nodiscard]] inline double angle_about(const Vec3& axis, const Vec3& from, const Vec3& to) {
    return std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
}

/// How far along the segment from `a` to `b` its nearest point to `point` is, from 0 to 1.
template <class Vector>
[[nodiscard]] auto nearest_fraction(const Vector& point, const Vector& a, const Vector& b) {
    using Number = Vector::value_type;
    const Number squared = length_squared(b - a);
    return squared > 0 ? std::clamp<Number>(glm::dot(point - a, b - a) / squared, 0, 1) : 0;
}

template <class Vector>
[[nodiscard]] Vector nearest_point(const Vector& point, const Vector& a, const Vector& b) {
    return glm::mix(a, b, nearest_fraction(point, a, b));
}

template <class Vector>
[[nodiscard]] auto distance_to_segment(const Vector& point, const Vector& a, const Vector& b) {
    return glm::distance(point, nearest_point(point, a, b));
}

/// The part of `v` that is square to the unit vector `axis`.
[[nodiscard]] inline Vec3 square_to(const Vec3& v, const Vec3& axis) {
    return v - axis * glm::dot(v, axis);
}

/// The level unit vector to the left of a unit direction; Y for a vertical one.
[[nodiscard]] inline Vec3 level_left_of(const Vec3& direction) {
    const Vec3 left{-direction.y, direction.x, 0};
    return glm::normalize(length_squared(left) > 1e-18 ? left : square_to(y_axis, direction));
}

/// `v` turned right-handed about the unit vector `axis`.
[[nodiscard]] inline Vec3 rotated(const Vec3& v, const Vec3& axis, double radians) {
    const Vec3 across = square_to(v, axis);
    return v - across + across * std::cos(radians) + glm::cross(axis, across) * std::sin(radians);
}

/// An axis-aligned box, empty at first.
struct Box {
    Vec3 low{infinity};
    Vec3 high{-infinity};

    void add(const Vec3& point) { add(Box{point, point}); }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Vec3 centre() const { return (low + high) / 2.0; }
    [[nodiscard]] Vec3 size() const { return high - low; }
    [[nodiscard]] Box grown(double margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y &&
               low.z <= other.high.z && other.low.z <= high.z;
    }
};

struct Ray {
    Vec3 origin{};
    Vec3 direction{};  ///< unit length

    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
};

}  // namespace tubewright
