// Stations become rings, one run between two corners at a time. A corner's ring is slanted into the plane that bisects
// the corner, and the rings beside it take a fading part of that slant so that they do not cross it. Where the surface
// creases or steps, a ring is split into copies that stand in one place and are shaded differently.

#include "core/sweep/rings.hpp"

#include "core/sweep/frames.hpp"
#include "core/sweep/slant.hpp"

namespace tubewright {
namespace {

/// Corners gentler than these are shaded smoothly: between two straights, and where a side is curved.
constexpr double straight_crease_cosine = 0.9962;  // 5 degrees
constexpr double curved_crease_cosine = 0.9396;    // 20 degrees
constexpr double crease_slope = 0.0875;            // 5 degrees

/// How the surface changes by distance between two stations.
struct Rates {
    float slope = 0;
    float twist = 0;
};

Rates rates_between(const Station& from, const Station& to) {
    // A flat loop is left with a roll of rounding noise, which is no twist.
    const double roll = std::abs(to.roll - from.roll) < 1e-10 ? 0 : to.roll - from.roll;
    if (from.radius_out == to.radius_in && roll == 0) return {};
    const double length = to.distance - from.distance;
    return {static_cast<float>((to.radius_in - from.radius_out) / length), static_cast<float>(roll / length)};
}

/// Turns two perpendicular axes in their own plane, from x toward y. `turn` holds the angle's cosine and sine.
void roll_axes(Vec3& x, Vec3& y, Vec2 turn) {
    const Vec3 old_x = x;
    x = old_x * turn.x + y * turn.y;
    y = old_x * -turn.y + y * turn.x;
}

class RingPlacer {
public:
    RingPlacer(std::span<const Station> stations, const Section& section, Skeleton& skeleton)
        : stations_(stations),
          section_(section),
          skeleton_(skeleton),
          rings_(skeleton.rings),
          last_(stations.size() - 1) {}

    void place() {
        const bool closed = skeleton_.centreline.closed;
        std::size_t end = next_corner(0);
        const double first_run = stations_[end].distance;
        const bool blunt_seam = closed && is_blunt(stations_[0], std::max(first_run, last_run()));
        bool blunt_start = blunt_seam;
        add_end(0, blunt_seam);
        for (std::size_t start = 0; start < last_;) {
            const std::size_t after = next_corner(end);
            const double here = stations_[end].distance;
            const double longer = std::max(here - stations_[start].distance, stations_[after].distance - here);
            const bool blunt_end = end == last_ ? blunt_seam : is_blunt(stations_[end], longer);
            if (end > start + 1) add_run(start, end, blunt_start, blunt_end);
            if (blunt_end) note_blunt(stations_[end]);
            if (end < last_) {
                add_corner_ring(stations_[end], blunt_end);
                finish_station(end, true, true);
            }
            start = std::exchange(end, after);
            blunt_start = blunt_end;
        }
        add_end(last_, blunt_seam);
        skeleton_.bounds.add(bounds_);
    }

private:
    [[nodiscard]] std::size_t next_corner(std::size_t i) const {
        i = std::min(i + 1, last_);
        while (i < last_ && !stations_[i].is_corner()) ++i;
        return i;
    }

    [[nodiscard]] double last_run() const {
        std::size_t i = last_ - 1;
        while (i > 0 && !stations_[i].is_corner()) --i;
        return stations_[last_].distance - stations_[i].distance;
    }

    [[nodiscard]] double size_at(const Station& station) const {
        return std::max(station.radius_in, station.radius_out) * section_.reach;
    }

    /// Returns true if the mitre would reach past even the longer of its legs.
    [[nodiscard]] bool is_blunt(const Station& station, double longer_leg) const {
        const double together = length_squared(station.tangent_in + station.tangent_out);
        const double size = size_at(station);
        const double room = longer_leg + size;
        return together < reversal_gap * reversal_gap || size * size * (4 - together) > room * room * together;
    }

    void note_blunt(const Station& station) {
        const bool reversal = glm::length(station.tangent_in + station.tangent_out) < reversal_gap;
        skeleton_.blunt_corners.push_back({station.distance, reversal});
    }

    [[nodiscard]] Vec2 roll_of(const Station& station) {
        if (station.roll != roll_) {
            roll_ = station.roll;
            roll_direction_ = {std::cos(roll_), std::sin(roll_)};
        }
        return roll_direction_;
    }

    /// Adds the ring in a frame, rolled, and slanted along the tangent, and returns its x direction. Rings are built in
    /// place, as copying a struct that was just written stalls the processor.
    Vec3 add_ring(const Station& station, const Vec3& tangent, const Vec3& normal, Vec2 slant = {},
                  double stretch = 1) {
        Vec3 x = normal;
        Vec3 y = glm::cross(tangent, normal);
        if (station.roll != 0) {
            const Vec2 roll = roll_of(station);
            roll_axes(x, y, roll);
            slant = {glm::dot(slant, roll), cross_2d(roll, slant)};
        }
        bounds_.add(Box{station.point, station.point}.grown(size_at(station) * stretch));
        Ring& ring = rings_.emplace_back();
        ring.centre = station.point;
        ring.distance = station.distance;
        ring.radius = station.radius_in;
        ring.axis_x = x + tangent * slant.x;
        ring.axis_y = y + tangent * slant.y;
        ring.tangent = tangent;
        ring.normal = x;
        ring.mitred = false;
        return x;
    }

    /// Shades a ring in another frame, and leaves it where it is.
    static void turn_shading(Ring& ring, const Vec3& normal, const Vec3& from, const Vec3& to) {
        ring.normal = turn_normal(normal, from, to);
        ring.tangent = to;
    }

    /// A corner's ring is shaded as if it faced halfway round the corner.
    void add_corner_ring(const Station& station, bool blunt) {
        const Vec3& in = station.tangent_in;
        const Vec3 sum = in + station.tangent_out;
        if (blunt) {
            const bool reversal = length_squared(sum) < reversal_gap * reversal_gap;
            const Vec3 halfway = reversal ? glm::cross(in, station.normal_in) : glm::normalize(sum);
            add_ring(station, halfway, turn_normal(station.normal_in, in, halfway));
        } else {
            const double stretch = 2 / glm::length(sum);
            const Vec2 slant = slant_toward(station.tangent_out, in, station.normal_in);
            const Vec3 normal = add_ring(station, in, station.normal_in, slant, stretch);
            turn_shading(rings_.back(), normal, in, sum * (stretch / 2));
        }
        rings_.back().mitred = true;
    }

    void add_run(std::size_t start, std::size_t end, bool blunt_start, bool blunt_end) {
        const Station& from = stations_[start];
        const Station& to = stations_[end];
        const std::span<const Station> leg = stations_.subspan(start, end - start + 1);
        const Fade after = from.is_corner() && !blunt_start ? fade_from_start(leg, section_.reach) : Fade();
        const Fade before = to.is_corner() && !blunt_end ? fade_from_end(leg, section_.reach) : Fade();
        for (std::size_t i = start + 1; i < end; ++i) {
            const Station& station = stations_[i];
            const Vec2 reach =
                after.reach_at(station.distance - from.distance) + before.reach_at(to.distance - station.distance);
            if (reach == Vec2(0)) {
                add_ring(station, station.tangent_in, station.normal_in);
            } else {
                const Vec2 slant = reach / size_at(station);
                add_ring(station, station.tangent_in, station.normal_in, slant, std::sqrt(1 + length_squared(slant)));
            }
            finish_station(i, true, true);
        }
    }

    /// A closed path's seam is one station that is visited twice. Its step, if any, goes with its wider side.
    void add_end(std::size_t i, bool blunt) {
        const Station& station = stations_[i];
        if (station.is_corner()) {
            add_corner_ring(station, blunt);
        } else {
            add_ring(station, station.tangent_out, station.normal_out);
        }
        if (i == last_ && skeleton_.centreline.closed) {
            rings_.back().axis_x = rings_.front().axis_x;
            rings_.back().axis_y = rings_.front().axis_y;
        }
        finish_station(i, i == last_ || station.radius_out > station.radius_in,
                       i == 0 || station.radius_in > station.radius_out);
    }

    [[nodiscard]] bool is_crease(const Station& station, bool curved, Rates in, Rates out) const {
        const double twist_change = section_.circular ? 0 : std::abs(in.twist - out.twist) * size_at(station);
        return glm::dot(station.tangent_in, station.tangent_out) <
                   (curved ? curved_crease_cosine : straight_crease_cosine) ||
               std::abs(in.slope - out.slope) > crease_slope * (1 + std::abs(in.slope * out.slope)) ||
               twist_change > crease_slope || station.radius_in != station.radius_out;
    }

    /// Completes the ring that was just added. At a crease it becomes one for each side that is wanted.
    void finish_station(std::size_t i, bool arrive, bool leave) {
        const Station& station = stations_[i];
        const bool closed = skeleton_.centreline.closed;
        const std::size_t arriving = i > 0 ? i : (closed ? last_ : 1);
        const std::size_t leaving = i < last_ ? i + 1 : (closed ? 1 : last_);
        const Rates in = rates_between(stations_[arriving - 1], stations_[arriving]);
        const Rates out = rates_between(stations_[leaving - 1], stations_[leaving]);
        Ring& ring = rings_.back();
        ring.joined = i > 0;
        ring.curved = stations_[arriving].curved;
        ring.slope = (in.slope + out.slope) / 2;
        ring.twist = (in.twist + out.twist) / 2;
        if (is_crease(station, ring.curved || stations_[leaving].curved, in, out))
            split_last_ring(station, in, out, arrive, leave);
    }

    [[gnu::noinline]] void split_last_ring(const Station& station, Rates in, Rates out, bool arrive, bool leave) {
        const Ring ring = rings_.back();
        rings_.pop_back();
        const auto add_side = [&](const Vec3& tangent, double radius, Rates rates, bool joined) {
            Ring& side = rings_.emplace_back(ring);
            if (ring.mitred) turn_shading(side, ring.normal, ring.tangent, tangent);
            side.radius = radius;
            side.slope = rates.slope;
            side.twist = rates.twist;
            side.joined = joined;
        };
        if (arrive) add_side(station.tangent_in, station.radius_in, in, ring.joined);
        if (arrive && leave && station.radius_in != station.radius_out) {
            const Rates shoulder{static_cast<float>((station.radius_out - station.radius_in) * infinity)};
            add_side(ring.tangent, station.radius_in, shoulder, false);
            add_side(ring.tangent, station.radius_out, shoulder, true);
        }
        if (leave) add_side(station.tangent_out, station.radius_out, out, false);
    }

    std::span<const Station> stations_;
    const Section& section_;
    Skeleton& skeleton_;
    Buffer<Ring>& rings_;
    std::size_t last_;
    Box bounds_;
    double roll_ = 0;
    Vec2 roll_direction_{1, 0};
};

}  // namespace

[[gnu::flatten]] void place_rings(std::span<const Station> stations, const Section& section, Skeleton& skeleton) {
    skeleton.rings.reserve(stations.size());
    RingPlacer(stations, section, skeleton).place();
}

std::vector<Vec3> ring_centres(const Skeleton& skeleton) {
    std::vector<Vec3> centres;
    for (const Ring& ring : skeleton.rings) {
        if (centres.empty() || (ring.joined && !is_shoulder(ring))) centres.push_back(ring.centre);
    }
    if (skeleton.centreline.closed && !centres.empty()) centres.pop_back();
    return centres;
}

}  // namespace tubewright
