#include "core/sweep/frames.hpp"

namespace tubewright {
namespace {

inline Vec3 reflected(const Vec3& v, const Vec3& mirror_normal) {
    const double squared = length_squared(mirror_normal);
    // Dividing first keeps the slowest step out of the chain of results that runs from ring to ring.
    return squared > 1e-280 ? v - mirror_normal * (2 / squared) * glm::dot(v, mirror_normal) : v;
}

/// The right-handed angle about the tangent from one normal to another.
double roll_between(const Vec3& from, const Vec3& to, const Vec3& tangent) {
    return std::atan2(glm::dot(glm::cross(from, to), tangent), glm::dot(from, to));
}

/// The smallest angle that differs from the given one by whole periods. Rounding cannot tip a tie the other way.
double smallest_like(double angle, double period) {
    constexpr double bias = 1e-6;
    return std::remainder(angle - bias, period) + bias;
}

/// Level for the first stretch that is not vertical, so that a duct which starts as a riser comes out square.
Vec3 first_normal(const Stations& stations) {
    const Vec3& tangent = stations.front().tangent_out;
    for (const Station& station : stations) {
        if (length_squared(Vec2(station.tangent_out)) < 1e-12) continue;
        return glm::normalize(square_to(level_left_of(station.tangent_out), tangent));
    }
    return level_left_of(tangent);
}

/// The roll nearest to `previous` that makes the section level, either way up. Nothing near the vertical, where
/// level swings round too fast to follow.
std::optional<double> level_roll(const Vec3& tangent, const Vec3& normal, double previous) {
    if (std::abs(tangent.z) > std::cos(to_radians(15))) return std::nullopt;
    return previous + smallest_like(roll_between(normal, level_left_of(tangent), tangent) - previous, pi);
}

void keep_upright(Stations& stations) {
    std::optional<std::size_t> last_level;
    double last_roll = 0;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Station& station = stations[i];
        const std::optional<double> in = level_roll(station.tangent_in, station.normal_in, last_roll);
        const std::optional<double> out = level_roll(station.tangent_out, station.normal_out, in.value_or(last_roll));
        if (!in && !out) continue;
        // The two sides of a mitre share one ring, so they share any difference too.
        const double roll = in && out ? (*in + *out) / 2 : (in ? *in : *out);
        for (std::size_t steep = last_level ? *last_level + 1 : 0; steep <= i; ++steep) {
            const double start = last_level ? stations[*last_level].distance : 0;
            const double share = last_level ? (stations[steep].distance - start) / (station.distance - start) : 1;
            stations[steep].roll += last_roll + (roll - last_roll) * share;
        }
        last_level = i;
        last_roll = roll;
    }
    for (std::size_t i = last_level ? *last_level + 1 : 0; i < stations.size(); ++i) stations[i].roll += last_roll;
}

void spread_leftover_roll(Stations& stations) {
    const Station& first = stations.front();
    const Station& last = stations.back();
    const double carried = roll_between(first.normal_out, last.normal_out, first.tangent_out);
    const double rate = -smallest_like(carried + last.roll - first.roll, 2 * pi) / last.distance;
    for (Station& station : stations) station.roll += rate * station.distance;
}

}  // namespace

Vec3 carry_normal(const Vec3& normal, const Vec3& from_tangent, const Vec3& to_tangent, const Vec3& step) {
    const Vec3 mirrored = reflected(normal, step);
    const Vec3 second_mirror = to_tangent - reflected(from_tangent, step);
    // At a cusp the first reflection has done all the work, and the second would be rounding noise.
    if (length_squared(second_mirror) < 1e-6) return glm::normalize(square_to(mirrored, to_tangent));
    return reflected(mirrored, second_mirror);
}

[[gnu::flatten]] void carry_frames(Stations& stations) {
    Station& first = stations.front();
    first.normal_out = first_normal(stations);
    first.normal_in = turn_normal(first.normal_out, first.tangent_out, first.tangent_in);
    Vec3 normal = first.normal_out;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        const Station& before = stations[i - 1];
        Station& station = stations[i];
        if (station.tangent_in != before.tangent_out) {
            normal = carry_normal(normal, before.tangent_out, station.tangent_in, station.point - before.point);
        }
        station.normal_in = normal;
        if (station.tangent_out != station.tangent_in)
            normal = turn_normal(normal, station.tangent_in, station.tangent_out);
        station.normal_out = normal;
    }
}

void add_roll(Stations& stations, const TubeOptions& options) {
    if (options.roll != 0 || options.twist != 0) {
        for (Station& station : stations) station.roll += to_radians(options.roll + options.twist * station.distance);
    }
    if (options.frame == FrameMode::upright) keep_upright(stations);
    if (options.curve.closed) spread_leftover_roll(stations);
}

}  // namespace tubewright
