#include "core/world/strip.hpp"

#include "core/sweep/rings.hpp"

namespace tubewright {
namespace {

/// Covers the floats that a ring's axes are held in, as a share of its radius.
constexpr double rounding = 1e-5;

/// How far the whole of a disc lies from a point in a direction, which may have any length.
double least_along(const Disc& disc, const Vec3& from, const Vec3& direction) {
    const Vec2 swing(glm::dot(disc.x, direction), glm::dot(disc.y, direction));
    return (glm::dot(disc.centre - from, direction) - glm::length(swing)) / glm::length(direction);
}

/// How far the whole of `other` lies ahead of the disc's plane, going the given way.
double lead(const Disc& disc, const Disc& other, double way) {
    return least_along(other, disc.centre, glm::cross(disc.x, disc.y) * way);
}

/// How far along the chord the shortest edge from one disc to the other runs. It is negative where faces turn over.
double least_advance(const Disc& start, const Disc& end) {
    const Disc edges{end.centre - start.centre, end.x - start.x, end.y - start.y};
    return least_along(edges, Vec3(0), edges.centre);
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

double Disc::extent() const {
    const double xx = length_squared(x);
    const double yy = length_squared(y);
    const double xy = glm::dot(x, y);
    return std::sqrt((xx + yy + std::sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2);
}

Vec3 Strip::support(const Vec3& direction) const {
    const Vec3 first = start.support(direction);
    const Vec3 second = end.support(direction);
    return glm::dot(first - second, direction) > 0 ? first : second;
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
    for (Disc* disc : {&inner.start, &inner.end}) {
        for (Vec3* semi_axis : {&disc->x, &disc->y, &disc->dome}) *semi_axis *= 1 - slack / radius;
    }
    return inner;
}

Strips::Strips(const Skeleton& skeleton)
    : skeleton_(&skeleton),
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
                rounding * radius};
    if (is_cap(i)) {
        strip.end.dome = Vec3(last.tangent) * (last.radius * skeleton_->dome * (i == 0 ? -1 : 1));
    } else if (last.curved) {
        const double chord_error = (last.distance - first.distance) * glm::distance(first.tangent, last.tangent) / 8;
        strip.slack += std::min({chord_error, skeleton_->tolerance, radius / 2});
    }
    return strip;
}

Lie Strips::lie_of(std::size_t i) const {
    if (is_cap(i)) return Lie::plain;
    const Section& section = *skeleton_->section;
    const Band own = band(i);
    const Disc start = Disc::of(*own.start, skeleton_->reach);
    const Disc end = Disc::of(*own.end, skeleton_->reach);
    // Faces that shrink to a sliver on one side have lost their area to rounding, which is as bad as a fold.
    const double least = 1e-4 * std::min(glm::distance(start.centre, end.centre), start.extent());
    if (std::min(lead(start, end, 1), lead(end, start, -1)) > least) {
        return is_warped(section, own) && faces_cross(section, {&own, 1}) ? Lie::folded : Lie::plain;
    }
    const bool sound =
        skeleton_->circular && least_advance(start, end) > least && !faces_cross(section, bands_round(i));
    return sound ? Lie::overhanging : Lie::folded;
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
