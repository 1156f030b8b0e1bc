// The strips of one tube always touch their neighbours, so nearness alone proves nothing. This keeps running totals of
// how far the tube has turned and flared, and of its folds and mitres, so that any stretch is one subtraction. A tube
// cannot meet itself before it has turned a right angle, and strips that are closer together than that are never
// tested. For the rest, an overlap is a clash unless a fold already accounts for it. A near miss is a clash only where
// the path has doubled back, which is where the way along it is longer than half a circle through the two points.

#include "core/checks/self_contact.hpp"

#include "core/base/convex.hpp"

namespace tubewright {
namespace {

bool ends_butt(const Skeleton& skeleton) {
    if (skeleton.centreline.closed || skeleton.caps != Caps::flat || skeleton.rings.empty()) return false;
    const Ring& first = skeleton.rings.front();
    const Ring& last = skeleton.rings.back();
    return glm::distance(first.centre, last.centre) <= skeleton.float_step();
}

}  // namespace

SelfContact::Totals SelfContact::Totals::operator-(const Totals& earlier) const {
    return {turn - earlier.turn,   flare - earlier.flare,         radii - earlier.radii,
            folds - earlier.folds, overhangs - earlier.overhangs, mitres - earlier.mitres};
}

SelfContact::SelfContact(const Skeleton& skeleton, const Strips& strips, const std::stop_token& stop)
    : strips_(strips),
      ends_butt_(ends_butt(skeleton)),
      loop_length_(skeleton.centreline.closed ? skeleton.centreline.length : infinity) {
    before_.reserve(strips.size() + 1);
    Totals totals;
    double slope = 0;
    for (std::size_t i = 0; i < strips.size() && !stop.stop_requested(); ++i) {
        before_.push_back(totals);
        const Ring& start = strips.start_ring(i);
        const Ring& end = strips.end_ring(i);
        const bool has_previous = i > 0 || skeleton.centreline.closed;
        const Ring& previous = has_previous ? strips.end_ring((i + strips.size() - 1) % strips.size()) : start;
        const double length = end.distance - start.distance;
        const double own_slope =
            end.radius == start.radius ? 0 : std::atan2((end.radius - start.radius) * skeleton.reach, length);
        totals.turn += angle_between(start.tangent, end.tangent);
        if (previous.tangent != start.tangent) totals.turn += angle_between(previous.tangent, start.tangent);
        totals.flare +=
            std::abs(own_slope - std::exchange(slope, own_slope)) + (previous.radius == start.radius ? 0 : pi);
        totals.radii += length / (std::min(start.radius, end.radius) * skeleton.reach);
        const StripShape shape = strips.shape_of(i);
        totals.folds += shape == StripShape::folded ? 1 : 0;
        totals.overhangs += shape == StripShape::overhanging ? 1 : 0;
        totals.mitres += start.mitred ? 1 : 0;
    }
    before_.resize(strips.size() + 1, totals);
}

SelfContact::Totals SelfContact::over(std::size_t i, std::size_t j) const {
    const Totals forward = before_[j + 1] - before_[i];
    if (loop_length_ == infinity) return forward;
    const Totals backward = before_.back() - (before_[j] - before_[i + 1]);
    return backward.radii < forward.radii ? backward : forward;
}

bool SelfContact::is_local(const Totals& stretch) {
    // A tube cannot meet itself before it has turned a right angle, and a fold is reported as what it is.
    return stretch.folds > 0 ? stretch.radii < pi : stretch.overhangs == 0 && stretch.turn + stretch.flare < pi / 2;
}

std::size_t SelfContact::first_candidate(std::size_t strip) {
    candidate_ = std::max(candidate_, strip + 2);
    while (candidate_ < strips_.size() && is_local(before_[candidate_ + 1] - before_[strip])) ++candidate_;
    return candidate_;
}

bool SelfContact::are_neighbours(std::size_t i, std::size_t j) const {
    return j <= i + 1 || (loop_length_ < infinity && i == 0 && j + 1 == strips_.size()) || is_local(over(i, j));
}

bool SelfContact::really_overlap(std::size_t i, std::size_t j) const {
    const Totals first = before_[i + 1] - before_[i];
    const Totals second = before_[j + 1] - before_[j];
    const Totals stretch = over(i, j);
    const bool nearby = stretch.radii - first.radii - second.radii < 4 * pi;
    const bool loose = (nearby ? stretch.overhangs : first.overhangs + second.overhangs) > 0;
    return !loose || strips_.is_cap(i) || strips_.is_cap(j) || strips_.faces_meet(i, j);
}

bool SelfContact::is_clash(std::size_t i, std::size_t j, bool overlap, double clearance) const {
    const Totals stretch = over(i, j);
    if (overlap && stretch.folds == 0) return true;
    if (!overlap && clearance == 0) return false;
    // The legs of a sound mitre meet at its crotch, whatever the clearance. The first strip's own corner is not
    // between the two.
    const Totals between = j > i + 2 ? over(i + 1, j) : before_[j + 1] - before_[i + 1];
    if (!overlap && between.mitres > 0 && between.turn < pi - 1e-3) return false;
    return doubles_back(i, j, clearance);
}

/// Returns true if two near points are further apart along the path than half a circle through them, and half the
/// girth.
bool SelfContact::doubles_back(std::size_t i, std::size_t j, double clearance) const {
    const Strip first = strips_[i];
    const Strip second = strips_[j];
    const double near = first.extent() + second.extent() + clearance;
    const Vec2 nearest =
        nearest_fractions(first.start.centre, first.end.centre, second.start.centre, second.end.centre);
    const auto moved = [](const Strip& strip, double fraction, double distance) {
        const double length = strip.end_distance - strip.start_distance;
        return length > 0 ? std::clamp(fraction + distance / length, 0.0, 1.0) : fraction;
    };
    return std::ranges::any_of(std::array{0.0, 0.25, -0.25, 1.0, -1.0, 4.0, -4.0}, [&](double outward) {
        const double a = moved(first, nearest.x, -outward * near);
        const double b = moved(second, nearest.y, outward * near);
        const double chord = glm::distance(first.point(a), second.point(b));
        const double along = second.distance(b) - first.distance(a);
        return chord < near &&
               std::min(along, loop_length_ - along) > pi * std::max(chord / 2, std::min(first.radius, second.radius));
    });
}

}  // namespace tubewright
