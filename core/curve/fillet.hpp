#pragma once

#include <optional>

#include "core/curve/shapes.hpp"

namespace tubewright {

/// A circular arc that touches both spans of a corner. A radius of 0 stands for the sharp corner itself.
struct Fillet {
    double radius = 0;
    /// How much of its parameter the span before the corner (x) and the span after it (y) lose.
    Vec2 trim{};
};

/// The corner where one line, arc or cubic ends and another starts. The corner is at the origin, which keeps the digits
/// of a drawing in survey coordinates.
class SpanCorner {
public:
    SpanCorner(const SpanShape& before, const SpanShape& after);

    /// Returns the angle, in radians, by which the path turns here.
    [[nodiscard]] double turn() const { return turn_; }

    /// Returns the largest fillet whose radius is at most `radius` and whose trims are at most `room`.
    /// Its radius is 0 if the spans do not lie in one plane. The turn must be more than 0 and less than pi.
    [[nodiscard]] Fillet largest_fillet(double radius, Vec2 room) const;

    /// Returns the arc of a fillet whose radius is not 0.
    [[nodiscard]] Arc arc_of(const Fillet& fillet) const;

private:
    [[nodiscard]] bool is_flat() const;
    [[nodiscard]] Vec3 centre_beside(const SpanShape& span, double t, double radius) const;
    [[nodiscard]] std::optional<Fillet> solve(Fillet guess, Vec2 room) const;

    SpanShape before_;
    SpanShape after_;
    double turn_;
    Vec3 normal_;  ///< The path turns right-handed about this unit vector.
    Vec2 lengths_;
};

}  // namespace tubewright
