#include "core/curve/shapes.hpp"

#include <tuple>
#include <utility>

namespace tubewright {
namespace {

using Legs = std::array<Vec3, 3>;

Legs legs_of(const Cubic& cubic) {
    const auto& [a, b, c, d] = cubic.points;
    return {b - a, c - b, d - c};
}

inline Vec3 blend(const Legs& legs, double s, double t) {
    return legs[0] * ((1 - s) * (1 - t)) + legs[1] * (s * (1 - t) + t * (1 - s)) + legs[2] * (s * t);
}

/// Eight-point Gauss-Legendre quadrature of the speed, on parts over which the velocity changes by under a half.
double integrated_length(const Legs& legs, int depth) {
    const double change = std::max(length_squared(legs[0] - legs[1]), length_squared(legs[2] - legs[1]));
    const Vec3 middle = blend(legs, 0.5, 0.5);
    if (depth > 0 && change > 0.25 * length_squared(legs[1])) {
        return (integrated_length({legs[0], blend(legs, 0, 0.5), middle}, depth - 1) +
                integrated_length({middle, blend(legs, 0.5, 1), legs[2]}, depth - 1)) /
               2;
    }
    constexpr std::array at{0.183434642495650, 0.525532409916329, 0.796666477413627, 0.960289856497536};
    constexpr std::array weight{0.362683783378362, 0.313706645877887, 0.222381034453375, 0.101228536290376};
    // From -1 to 1 the velocity is middle + slope u + bow u^2, so its square has an even part and an odd one.
    const Vec3 slope = (legs[2] - legs[0]) / 2.0;
    const Vec3 bow = middle - legs[1];
    const Vec3 even(length_squared(middle), length_squared(slope) + 2 * glm::dot(middle, bow), length_squared(bow));
    const Vec2 odd(2 * glm::dot(middle, slope), 2 * glm::dot(slope, bow));
    double sum = 0;
    for (std::size_t i = 0; i < at.size(); ++i) {
        const double square = at[i] * at[i];
        const double mean = even[0] + (even[1] + even[2] * square) * square;
        const double swing = (odd[0] + odd[1] * square) * at[i];
        sum += weight[i] * (std::sqrt(std::abs(mean + swing)) + std::sqrt(std::abs(mean - swing)));
    }
    return 1.5 * sum;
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
    return integrated_length(legs_of(*this), 14);
}

bool Cubic::is_straight() const {
    const Vec3 chord = points[3] - points[0];
    const double squared = length_squared(chord);
    return std::ranges::all_of(legs_of(*this), [&](const Vec3& leg) {
        return glm::dot(leg, chord) >= -1e-9 * squared &&
               length_squared(glm::cross(leg, chord)) <= 1e-18 * squared * squared;
    });
}

Vec3 point_on(const SpanShape& shape, double t) {
    return std::visit([t](const auto& exact) { return exact.point(t); }, shape);
}

Vec3 tangent_on(const SpanShape& shape, double t) {
    return std::visit([t](const auto& exact) { return exact.tangent(t); }, shape);
}

SpanShape part_of(const SpanShape& shape, double from, double to) {
    if (const auto* arc = std::get_if<Arc>(&shape)) return arc->part(from, to);
    if (const auto* cubic = std::get_if<Cubic>(&shape)) return cubic->part(from, to);
    return Line{point_on(shape, from), point_on(shape, to), std::get<Line>(shape).direction};
}

double length_of(const SpanShape& shape) {
    return std::visit([](const auto& exact) { return exact.length(); }, shape);
}

double nearest_parameter(const SpanShape& shape, const Vec3& point) {
    if (const Line* line = std::get_if<Line>(&shape)) return nearest_fraction(point, line->start, line->end);
    // Samples find the nearest stretch. In it, the point is abreast of the curve where `past` is zero, which false
    // position finds in a few steps. The Illinois rule halves the weight of an end that has stayed twice.
    constexpr int samples = 32;
    constexpr double step = 1.0 / samples;
    double best = 0;
    double least = infinity;
    // Arcs and catenaries turn one way only, so fewer samples will do.
    for (int i = 0; i <= samples; i += std::holds_alternative<Cubic>(shape) ? 1 : 4) {
        const double gap = length_squared(point_on(shape, i * step) - point);
        if (gap < least) std::tie(best, least) = std::pair(i * step, gap);
    }
    const double width = std::holds_alternative<Cubic>(shape) ? step : 4 * step;
    const auto past = [&](double t) { return glm::dot(point_on(shape, t) - point, tangent_on(shape, t)); };
    std::array ends{std::max(0.0, best - width), std::min(1.0, best + width)};
    std::array values{past(ends[0]), past(ends[1])};
    if (values[0] >= 0 || values[1] <= 0) return best;
    for (std::size_t round = 0, last = 2; round < 60; ++round) {
        const double t = std::lerp(ends[0], ends[1], values[0] / (values[0] - values[1]));
        if (std::abs(t - std::exchange(best, t)) < 1e-15 && round > 0) break;
        const double value = past(t);
        const std::size_t side = value < 0 ? 0 : 1;
        ends[side] = t;
        values[side] = value;
        if (std::exchange(last, side) == side) values[1 - side] /= 2;
    }
    return best;
}

}  // namespace tubewright
