#pragma once

#include <array>
#include <variant>

#include "core/base/vec.hpp"

/// The exact shapes that a centreline is made of. Each runs from t = 0 to t = 1, and gives unit tangents.
namespace tubewright {

struct Line {
    Vec3 start;
    Vec3 end;
    Vec3 direction;  ///< stored, because a line between two bends can be too short to have one

    [[nodiscard]] Vec3 point(double t) const { return glm::mix(start, end, t); }
    [[nodiscard]] Vec3 tangent(double /*t*/) const { return direction; }
    [[nodiscard]] double length() const { return glm::distance(start, end); }
};

struct Arc {
    Vec3 start;
    Vec3 forward;  ///< the tangent at the start
    Vec3 inward;   ///< the unit vector from the start to the centre
    double radius;
    double angle;  ///< radians

    [[nodiscard]] Vec3 centre() const { return start + inward * radius; }
    /// The unit axis that it turns right-handed about.
    [[nodiscard]] Vec3 normal() const { return glm::cross(forward, inward); }
    [[nodiscard]] double length() const { return radius * angle; }
    [[nodiscard]] Vec3 point(double t) const {
        // Half angles keep the digits of a very flat arc.
        const double sine = std::sin(angle * t / 2);
        return start + (forward * std::cos(angle * t / 2) + inward * sine) * (2 * radius * sine);
    }
    [[nodiscard]] Vec3 tangent(double t) const { return forward * std::cos(angle * t) + inward * std::sin(angle * t); }
    /// The part between two parameters.
    [[nodiscard]] Arc part(double from, double to) const;
};

struct Cubic {
    std::array<Vec3, 4> points;

    /// The same curve, at the same parameters, as the quadratic Bezier.
    [[nodiscard]] static Cubic from_quadratic(const Vec3& start, const Vec3& control, const Vec3& end);

    [[nodiscard]] Vec3 point(double t) const {
        const auto& [a, b, c, d] = points;
        const double s = 1 - t;
        return t == 1 ? d : a + ((b - a) * (3 * s * s * t) + (c - a) * (3 * s * t * t) + (d - a) * (t * t * t));
    }
    [[nodiscard]] Vec3 velocity(double t) const {
        const auto& [a, b, c, d] = points;
        const double s = 1 - t;
        return (b - a) * (3 * s * s) + (c - b) * (6 * s * t) + (d - c) * (3 * t * t);
    }
    /// Where the curve stands still, this is the direction in which it moves off (or, at t = 1, arrives).
    [[nodiscard]] Vec3 tangent(double t) const;
    /// The curvature is 1 / radius.
    [[nodiscard]] double curvature(double t) const;
    [[nodiscard]] Cubic part(double from, double to) const;
    /// The length is good to about nine digits.
    [[nodiscard]] double length() const;
    /// Returns true if it runs along its chord and never turns back.
    [[nodiscard]] bool is_straight() const;
};

/// The curve z = scale cosh(x / scale), on which x / scale runs evenly from `from` to `to`.
struct Catenary {
    Vec3 start;
    Vec3 end;
    Vec2 way;      ///< the level unit direction of travel
    double scale;  ///< the radius of the curve at its lowest point
    double from;
    double to;

    [[nodiscard]] double argument(double t) const { return from + (to - from) * t; }
    [[nodiscard]] Vec3 point_at(double argument) const {
        const double half = (argument - from) / 2;
        return start + Vec3(way * half, std::sinh(from + half) * std::sinh(half)) * (2 * scale);
    }
    [[nodiscard]] Vec3 point(double t) const { return t == 1 ? end : point_at(argument(t)); }
    [[nodiscard]] Vec3 tangent(double t) const { return glm::normalize(Vec3(way, std::sinh(argument(t)))); }
    [[nodiscard]] double length_to(double t) const {
        const double half = (to - from) * t / 2;
        return 2 * scale * std::cosh(from + half) * std::sinh(half);
    }
    [[nodiscard]] double length() const { return length_to(1); }
};

using SpanShape = std::variant<Line, Arc, Cubic, Catenary>;

[[nodiscard]] Vec3 point_on(const SpanShape& shape, double t);
[[nodiscard]] Vec3 tangent_on(const SpanShape& shape, double t);
/// Returns the part of a line, an arc or a cubic between two parameters.
[[nodiscard]] SpanShape part_of(const SpanShape& shape, double from, double to);
[[nodiscard]] double length_of(const SpanShape& shape);
/// The parameter at which the shape comes nearest to a point.
[[nodiscard]] double nearest_parameter(const SpanShape& shape, const Vec3& point);

}  // namespace tubewright
