#include "core/world/body.hpp"

namespace tubewright {

Box Body::bounds() const {
    if (!is_fittings()) return skeleton->bounds;
    Box box;
    for (const Collider& collider : *colliders) box.add(Capsule{collider.from, collider.to, collider.radius}.box());
    return box;
}

BodyStrips::BodyStrips(const Body& body) {
    if (body.is_fittings()) {
        colliders_ = *body.colliders;
    } else {
        tube_.emplace(*body.skeleton);
    }
}

Strip BodyStrips::operator[](std::size_t i) const {
    if (tube_) return (*tube_)[i];
    const Collider& collider = colliders_[i];
    const Vec3 axis = glm::normalize(collider.to - collider.from);
    const Vec3 x = level_left_of(axis) * collider.radius;
    const Vec3 y = glm::cross(axis, x);
    // The slack keeps fittings that only touch from meeting.
    return {{collider.from, x, y}, {collider.to, x, y}, collider.distance,
            collider.distance,     collider.radius,     1e-5 * collider.radius};
}

Strip part_of(const Strip& strip, double from, double to) {
    // A cut is square, so that it does not lean back toward a mitre that it is meant to leave out.
    const Vec3 axis = unit_or(strip.end.centre - strip.start.centre, Vec3(0));
    const auto disc_at = [&](double distance) {
        const double along = (distance - strip.start_distance) / (strip.end_distance - strip.start_distance);
        return Disc{strip.point(along), square_to(glm::mix(strip.start.x, strip.end.x, along), axis),
                    square_to(glm::mix(strip.start.y, strip.end.y, along), axis)};
    };
    Strip part = strip;
    if (from > strip.start_distance) std::tie(part.start, part.start_distance) = std::pair(disc_at(from), from);
    if (to < strip.end_distance) std::tie(part.end, part.end_distance) = std::pair(disc_at(to), to);
    return part;
}

}  // namespace tubewright
