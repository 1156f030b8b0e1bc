// A fillet's centre lies one radius to the inside of both spans, so it is where their two offset curves cross.
// Newton's method finds that crossing. Offset curves can cross more than once, or not at all, so the search starts with
// a fillet small enough for the spans to look straight, and grows it in steps, each of which starts from the last.
// A step that fails is halved, which closes in on the largest fillet there is.

#include "core/curve/fillet.hpp"

namespace tubewright {

SpanCorner::SpanCorner(const SpanShape& before, const SpanShape& after)
    : before_(before),
      after_(after),
      turn_(angle_between(tangent_on(before, 1), tangent_on(after, 0))),
      normal_(unit_or(glm::cross(tangent_on(before, 1), tangent_on(after, 0)), z_axis)),
      lengths_(length_of(before), length_of(after)) {}

bool SpanCorner::is_flat() const {
    return std::ranges::all_of(std::array{0.0, 0.4, 0.7, 1.0}, [this](double t) {
        return std::abs(glm::dot(tangent_on(before_, t), normal_)) < 1e-4 &&
               std::abs(glm::dot(tangent_on(after_, t), normal_)) < 1e-4;
    });
}

Vec3 SpanCorner::centre_beside(const SpanShape& span, double t, double radius) const {
    return point_on(span, t) + glm::cross(normal_, tangent_on(span, t)) * radius;
}

std::optional<Fillet> SpanCorner::solve(Fillet guess, Vec2 room) const {
    constexpr double nudge = 1e-7;
    const double radius = guess.radius;
    Vec2& trim = guess.trim;
    for (int step = 0; step < 16; ++step) {
        trim = glm::clamp(trim, Vec2(0), room * (1 + 1e-9));
        const Vec3 first = centre_beside(before_, 1 - trim.x, radius);
        const Vec3 second = centre_beside(after_, trim.y, radius);
        const Vec3 first_rate = (centre_beside(before_, 1 - trim.x - nudge, radius) - first) / nudge;
        const Vec3 second_rate = (centre_beside(after_, trim.y + nudge, radius) - second) / nudge;
        const auto area = [this](const Vec3& a, const Vec3& b) { return glm::dot(glm::cross(a, b), normal_); };
        const double crossing = area(second_rate, first_rate);
        const Vec3 gap = square_to(second - first, normal_);
        if (glm::length(gap) <= 1e-12 * (radius + lengths_.x + lengths_.y)) {
            // An offset curve runs backward where its span bends more tightly than the fillet, which is then outside
            // it.
            const bool is_inside = glm::dot(first_rate, tangent_on(before_, 1 - trim.x)) < 0 &&
                                   glm::dot(second_rate, tangent_on(after_, trim.y)) > 0;
            return is_inside && crossing > 0 ? std::optional(guess) : std::nullopt;
        }
        if (!(crossing > 0)) break;
        trim += Vec2(area(second_rate, gap), area(first_rate, gap)) / crossing;
    }
    return std::nullopt;
}

Fillet SpanCorner::largest_fillet(double radius, Vec2 room) const {
    const Vec2 trim_by_radius = std::tan(turn_ / 2) / lengths_;
    const Vec2 radii_that_fill = room / trim_by_radius;
    const double fills_if_straight = std::min(radii_that_fill.x, radii_that_fill.y);
    if (std::holds_alternative<Line>(before_) && std::holds_alternative<Line>(after_)) {
        if (radius > fills_if_straight * (1 + 1e-9)) radius = fills_if_straight;
        return {radius, trim_by_radius * radius};
    }
    Fillet found;
    if (!is_flat()) return found;
    double too_large = infinity;
    double next = std::min(radius, fills_if_straight / 8);
    for (int step = 0; step < 80 && found.radius < radius && found.radius < too_large * (1 - 1e-7); ++step) {
        const Vec2 trim = found.radius > 0 ? found.trim * (next / found.radius) : trim_by_radius * next;
        if (const std::optional<Fillet> solved = solve({next, trim}, room)) {
            found = *solved;
        } else {
            too_large = next;
        }
        if (too_large < 1e-6 * std::min(radius, fills_if_straight)) break;
        next = std::min({radius, found.radius > 0 ? 2 * found.radius : infinity, (found.radius + too_large) / 2});
    }
    return found;
}

Arc SpanCorner::arc_of(const Fillet& fillet) const {
    const Vec3 forward = tangent_on(before_, 1 - fillet.trim.x);
    return {point_on(before_, 1 - fillet.trim.x), forward, glm::normalize(glm::cross(normal_, forward)), fillet.radius,
            angle_between(forward, tangent_on(after_, fillet.trim.y))};
}

}  // namespace tubewright
