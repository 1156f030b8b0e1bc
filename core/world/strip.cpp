#include "core/world/strip.hpp"

#include "core/sweep/rings.hpp"

namespace tubewright {
namespace {

/// Covers the floats that a ring's axes are held in, as a fraction of its radius.
constexpr double rounding = 1e-5;

/// How far the whole of a ring lies from a point in a direction, which may have any length.
double least_along(const Disc& disc, const ContactOutline* outline, const Vec3& from, const Vec3& direction) {
    const Vec2 back(-glm::dot(disc.x, direction), -glm::dot(disc.y, direction));
    const double swing = outline ? glm::dot(ContactOutline::support(outline->hull(), back), back) : glm::length(back);
    return (glm::dot(disc.centre - from, direction) - swing) / glm::length(direction);
}

/// How far the whole of `other` lies ahead of the disc's plane, going the given way.
double lead(const Disc& disc, const Disc& other, const ContactOutline* outline, double way) {
    return least_along(other, outline, disc.centre, glm::cross(disc.x, disc.y) * way);
}

/// How far along the chord the shortest edge from one ring to the other runs. It is negative where faces turn over.
double least_advance(const Disc& start, const Disc& end, const ContactOutline* outline) {
    const Disc edges{end.centre - start.centre, end.x - start.x, end.y - start.y};
    return least_along(edges, outline, Vec3(0), edges.centre);
}

Vec3 further_of(const Vec3& first, const Vec3& second, const Vec3& direction) {
    return glm::dot(first - second, direction) > 0 ? first : second;
}

/// The group with more corners is divided first, so that both come down to single parts together.
bool any_parts_within(const StripParts& first, const StripParts& second, double gap) {
    if (!come_within(first, second, gap)) return false;
    const auto first_halves = first.halves();
    const auto second_halves = second.halves();
    if (!first_halves && !second_halves) return true;
    if (first_halves && (!second_halves || first.corners.size() >= second.corners.size()))
        return std::ranges::any_of(*first_halves,
                                   [&](const auto& half) { return any_parts_within(half, second, gap); });
    return std::ranges::any_of(*second_halves, [&](const auto& half) { return any_parts_within(first, half, gap); });
}

}  // namespace

Disc Disc::of(const Ring& ring, double reach) {
    return {ring.centre, Vec3(ring.axis_x) * (ring.radius * reach), Vec3(ring.axis_y) * (ring.radius * reach)};
}

Vec3 Disc::support(const Vec3& direction) const {
    const Vec3 weights(glm::dot(direction, x), glm::dot(direction, y), std::max(0.0, glm::dot(direction, dome)));
    const Vec3 unit = unit_or(weights, Vec3(0));
    return centre + (x * unit.x + y * unit.y + dome * unit.z);
}

Vec3 Disc::support(const Vec3& direction, ContactOutline::Hull hull, double inset) const {
    const Vec2 across(glm::dot(direction, x), glm::dot(direction, y));
    const Vec2 corner = ContactOutline::support(hull, across, inset);
    const Vec3 rim = x * corner.x + y * corner.y;
    const double rise = glm::dot(direction, dome);
    if (rise <= 0) return centre + rim;
    // A round cap carries each corner to the pole along a quarter of an ellipse.
    const Vec2 unit = glm::normalize(Vec2(std::max(0.0, glm::dot(corner, across)), rise));
    return centre + (rim * unit.x + dome * unit.y);
}

double Disc::extent() const {
    const double xx = length_squared(x);
    const double yy = length_squared(y);
    const double xy = glm::dot(x, y);
    return std::sqrt((xx + yy + std::sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2);
}

Vec3 Strip::support(const Vec3& direction) const {
    return StripParts(*this).support(direction);
}

Vec3 Strip::inner_point() const {
    if (!outline) return point(0.5);
    StripParts part(*this);
    while (const auto two = part.halves()) part = two->front();
    Vec2 middle(0);
    for (const ContactOutline::Corner& corner : part.corners)
        middle += corner.point / static_cast<double>(part.corners.size());
    return point(0.5) + ((start.x + end.x) * middle.x + (start.y + end.y) * middle.y) / 2.0;
}

Box Strip::box() const {
    Box box;
    for (const Disc* disc : {&start, &end}) {
        const Vec3 half = glm::sqrt(disc->x * disc->x + disc->y * disc->y + disc->dome * disc->dome);
        box.add(Box{disc->centre - half, disc->centre + half});
    }
    return box;
}

Strip Strip::shrunk() const {
    Strip inner = *this;
    const Vec3 axis = end.centre - start.centre;
    const Vec3 pull = axis * std::min(0.25, rounding * radius / std::max(glm::length(axis), 1e-300));
    inner.start.centre += pull;
    inner.end.centre -= pull;
    const double fraction = slack / radius;
    inner.end.dome *= 1 - fraction;
    if (outline) {
        // Scaling would hardly move the broad face of a flat bar, and would move some faces of a channel outward.
        inner.inset = std::min(fraction, outline->most_inset());
    } else {
        for (Vec3* semi_axis : {&inner.start.x, &inner.start.y, &inner.end.x, &inner.end.y}) *semi_axis *= 1 - fraction;
    }
    return inner;
}

Vec3 StripParts::support(const Vec3& direction) const {
    if (corners.empty()) return further_of(strip->start.support(direction), strip->end.support(direction), direction);
    return further_of(strip->start.support(direction, corners, strip->inset),
                      strip->end.support(direction, corners, strip->inset), direction);
}

std::optional<std::array<StripParts, 2>> StripParts::halves() const {
    if (corners.empty()) return std::nullopt;
    return strip->outline->halves(corners).transform([this](const std::array<ContactOutline::Hull, 2>& two) {
        return std::array{StripParts(*strip, two[0]), StripParts(*strip, two[1])};
    });
}

bool come_within(const Strip& first, const Strip& second, double gap) {
    return any_parts_within(StripParts(first), StripParts(second), gap);
}

Strips::Strips(const Skeleton& skeleton)
    : skeleton_(&skeleton),
      outline_(skeleton.circular || skeleton.rings.empty() ? nullptr
                                                           : std::make_shared<const ContactOutline>(*skeleton.section)),
      domed_(skeleton.caps == Caps::round && !skeleton.centreline.closed && !skeleton.rings.empty()) {
    const auto count = static_cast<std::uint32_t>(skeleton.rings.size());
    last_rings_.reserve(count + 1);
    if (domed_) last_rings_.push_back(0);
    for (std::uint32_t i = 0; i < count; ++i) {
        if (skeleton.rings[i].joined && !is_shoulder(skeleton.rings[i])) last_rings_.push_back(i);
    }
    if (domed_) last_rings_.push_back(count - 1);
}

Strip Strips::operator[](std::size_t i) const {
    const Ring& first = start_ring(i);
    const Ring& last = end_ring(i);
    const double reach = skeleton_->reach;
    const double radius = std::max(first.radius, last.radius) * reach;
    Strip strip{Disc::of(first, reach), Disc::of(last, reach), first.distance, last.distance, radius,
                rounding * radius,      outline_.get()};
    if (is_cap(i)) {
        strip.end.dome = Vec3(last.tangent) * (last.radius * skeleton_->dome * (i == 0 ? -1 : 1));
    } else if (last.curved) {
        const double chord_error = (last.distance - first.distance) * glm::distance(first.tangent, last.tangent) / 8;
        strip.slack += std::min({chord_error, skeleton_->tolerance, radius / 2});
    }
    // The hull of two rings that are rolled apart stands outside the twisted faces between them.
    if (outline_ && (first.twist != 0 || last.twist != 0)) strip.slack += std::min(skeleton_->tolerance, radius / 4);
    return strip;
}

StripShape Strips::shape_of(std::size_t i) const {
    if (is_cap(i)) return StripShape::plain;
    const Section& section = *skeleton_->section;
    const Band own = band(i);
    const Disc start = Disc::of(*own.start, skeleton_->reach);
    const Disc end = Disc::of(*own.end, skeleton_->reach);
    // Faces that shrink to a sliver on one side have lost their area to rounding, which is as bad as a fold.
    const double least = 1e-4 * std::min(glm::distance(start.centre, end.centre), start.extent());
    const ContactOutline* outline = outline_.get();
    const auto is_ahead = [&](const ContactOutline* shape) {
        return std::min(lead(start, end, shape, 1), lead(end, start, shape, -1)) > least;
    };
    // The bounding circle is quicker to test, and settles nearly every strip.
    if (is_ahead(nullptr) || (outline && is_ahead(outline))) {
        return is_warped(section, own) && faces_cross(section, {&own, 1}) ? StripShape::folded : StripShape::plain;
    }
    const bool sound = least_advance(start, end, outline) > least && !faces_cross(section, bands_round(i));
    return sound ? StripShape::overhanging : StripShape::folded;
}

bool Strips::faces_meet(std::size_t i, std::size_t j) const {
    std::vector<Band> bands = bands_round(i);
    std::ranges::copy(bands_round(j), std::back_inserter(bands));
    return faces_cross(*skeleton_->section, bands);
}

std::vector<Band> Strips::bands_round(std::size_t i) const {
    const Buffer<Ring>& rings = skeleton_->rings;
    std::vector<Band> bands{band(i)};
    for (const std::size_t step : {std::size_t{1}, rings.size() - 1}) {
        for (std::size_t at = (last_rings_[i] + step) % rings.size();; at = (at + step) % rings.size()) {
            if (at == 0 && !skeleton_->centreline.closed) {
                const Ring* end = step == 1 ? &rings.back() : &rings.front();
                bands.push_back({end, end});
                break;
            }
            if (!rings[at].joined) continue;
            bands.push_back({&rings[at - 1], &rings[at]});
            if (!is_shoulder(rings[at])) break;
        }
    }
    return bands;
}

}  // namespace tubewright
