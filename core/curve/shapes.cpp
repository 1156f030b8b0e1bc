#include "core/curve/shapes.hpp"

namespace tubewright {
namespace {

using Legs = std::array<Vec3, 3>;

Legs legs_of(const Cubic& cubic) {
    const auto& [a, b, c, d] = cubic.points;
    return {b - a, c - b, d - c};
}

Vec3 blend(const Legs& legs, double s, double t) {
    return legs[0] * ((1 - s) * (1 - t)) + legs[1] * (s * (1 - t) + t * (1 - s)) + legs[2] * (s * t);
}

/// Five-point Gauss-Legendre quadrature of the speed, on parts over which the velocity changes by under a fifth.
double length_of(const Legs& legs, int depth) {
    const double change = std::max(length_squared(legs[0] - legs[1]), length_squared(legs[2] - legs[1]));
    if (depth > 0 && change > 0.04 * length_squared(legs[1])) {
        const Vec3 middle = blend(legs, 0.5, 0.5);
        return (length_of({legs[0], blend(legs, 0, 0.5), middle}, depth - 1) +
                length_of({middle, blend(legs, 0.5, 1), legs[2]}, depth - 1)) /
               2;
    }
    constexpr std::array<double, 5> at{0.046910077030668, 0.230765344947158, 0.5, 0.769234655052842, 0.953089922969332};
    constexpr std::array<double, 5> weight{0.118463442528095, 0.239314335249683, 0.284444444444444, 0.239314335249683,
                                           0.118463442528095};
    double sum = 0;
    for (std::size_t i = 0; i < at.size(); ++i) sum += weight[i] * glm::length(blend(legs, at[i], at[i]));
    return 3 * sum;
}

Vec3 acceleration_of(const Legs& legs, double t) {
    return glm::mix(legs[1] - legs[0], legs[2] - legs[1], t) * 6.0;
}

}  // namespace

Arc Arc::part(double from, double to) const {
    const double turned = angle * from;
    return {point(from), tangent(from), inward * std::cos(turned) - forward * std::sin(turned), radius,
            angle * (to - from)};
}

Cubic Cubic::from_quadratic(const Vec3& start, const Vec3& control, const Vec3& end) {
    return {{start, start + (control - start) * (2.0 / 3), end + (control - end) * (2.0 / 3), end}};
}

Vec3 Cubic::point(double t) const {
    if (t == 1) return points[3];
    const Legs legs = legs_of(*this);
    return points[0] + (legs[0] + blend(legs, 0, t) + blend(legs, t, t)) * t;
}

Vec3 Cubic::velocity(double t) const {
    return blend(legs_of(*this), t, t) * 3.0;
}

Vec3 Cubic::tangent(double t) const {
    const Legs legs = legs_of(*this);
    const Vec3 chord = points[3] - points[0];
    const double standstill = 1e-18 * length_squared(chord);
    if (const Vec3 moving = blend(legs, t, t); length_squared(moving) > standstill) return glm::normalize(moving);
    const Vec3 moving_off = acceleration_of(legs, t) * (t == 1 ? -1.0 : 1.0);
    return unit_or(length_squared(moving_off) > standstill ? moving_off : chord, x_axis);
}

double Cubic::curvature(double t) const {
    const Vec3 moving = velocity(t);
    const double speed = glm::length(moving);
    if (speed == 0) return infinity;
    return glm::length(glm::cross(moving, acceleration_of(legs_of(*this), t))) / (speed * speed * speed);
}

Cubic Cubic::part(double from, double to) const {
    const Vec3 start = point(from);
    const Vec3 end = point(to);
    const double third = (to - from) / 3;
    return {{start, start + velocity(from) * third, end - velocity(to) * third, end}};
}

double Cubic::length() const {
    return length_of(legs_of(*this), 14);
}

bool Cubic::is_straight() const {
    const Vec3 chord = points[3] - points[0];
    const double squared = length_squared(chord);
    return std::ranges::all_of(legs_of(*this), [&](const Vec3& leg) {
        return glm::dot(leg, chord) >= -1e-9 * squared &&
               length_squared(glm::cross(leg, chord)) <= 1e-18 * squared * squared;
    });
}

}  // namespace tubewright
