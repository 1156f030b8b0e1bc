#include "core/sweep/frames.hpp"

namespace tubewright {
namespace {

inline Vec3 reflected(const Vec3& v, const Vec3& mirror_normal) {
    const double squared = length_squared(mirror_normal);
    // Dividing first keeps the slowest step out of the chain of results that runs from ring to ring.
    return squared > 1e-280 ? v - mirror_normal * (2 / squared) * glm::dot(v, mirror_normal) : v;
}

/// Returns the smallest angle that differs from the given one by whole periods. Rounding cannot tip a tie.
double smallest_like(double angle, double period) {
    constexpr double bias = 1e-6;
    return std::remainder(angle - bias, period) + bias;
}

/// The normal is level for the first stretch that is not vertical, so a duct that starts as a riser comes out square.
Vec3 first_normal(const Stations& stations) {
    const Vec3& tangent = stations.front().tangent_out;
    for (const Station& station : stations) {
        if (length_squared(Vec2(station.tangent_out)) < 1e-12) continue;
        return glm::normalize(square_to(level_left_of(station.tangent_out), tangent));
    }
    return level_left_of(tangent);
}

/// The roll that the twist-free frame has gained once it is back at a loop's seam.
double roll_round_loop(const Stations& stations) {
    return angle_about(stations.front().tangent_out, stations.front().normal_out, stations.back().normal_out);
}

/// An upright section goes on upside down, as over the top of a loop, rather than roll further than this at once.
constexpr double longest_righting = to_radians(133);

/// Returns the roll near `previous` that makes the section level, or nothing near the vertical, where level swings
/// round too fast to follow.
std::optional<double> level_roll(const Vec3& tangent, const Vec3& normal, double previous, bool may_invert) {
    if (std::abs(tangent.z) > std::cos(to_radians(15))) return std::nullopt;
    const double righting = smallest_like(angle_about(tangent, normal, level_left_of(tangent)) - previous, 2 * pi);
    return previous + (may_invert && std::abs(righting) > longest_righting ? smallest_like(righting, pi) : righting);
}

struct Level {
    double distance;
    double roll;
};

std::vector<Level> levels_of(const Stations& stations, bool may_invert) {
    std::vector<Level> levels;
    for (const Station& station : stations) {
        const double last = levels.empty() ? 0 : levels.back().roll;
        const auto in = level_roll(station.tangent_in, station.normal_in, last, may_invert);
        const auto out = level_roll(station.tangent_out, station.normal_out, in.value_or(last), may_invert);
        // The two sides of a mitre share one ring, so they share any difference too.
        if (in || out) levels.push_back({station.distance, in && out ? (*in + *out) / 2 : (in ? *in : *out)});
    }
    return levels;
}

/// A loop's levels, with one more beyond each side of its seam. It must come back the way up that it started.
std::vector<Level> levels_of_loop(const Stations& stations) {
    const auto roll_over_seam = [&](const std::vector<Level>& levels) {
        return smallest_like(levels.front().roll - roll_round_loop(stations) - levels.back().roll, 2 * pi);
    };
    std::vector<Level> levels = levels_of(stations, true);
    if (levels.empty()) return levels;
    if (std::abs(roll_over_seam(levels)) > longest_righting) levels = levels_of(stations, false);
    const double roll = roll_over_seam(levels);
    const double length = stations.back().distance;
    const Level before{levels.back().distance - length, levels.front().roll - roll};
    levels.push_back({levels.front().distance + length, levels.back().roll + roll});
    levels.insert(levels.begin(), before);
    return levels;
}

/// Steep stretches roll evenly from the level before them to the one after.
void keep_upright(Stations& stations, bool closed) {
    const std::vector<Level> levels = closed ? levels_of_loop(stations) : levels_of(stations, true);
    if (levels.empty()) return;
    auto next = levels.begin();
    for (Station& station : stations) {
        while (next + 1 != levels.end() && next->distance < station.distance) ++next;
        const Level& last = next == levels.begin() ? *next : *(next - 1);
        const bool between = last.distance < station.distance && station.distance < next->distance;
        station.roll += between ? std::lerp(last.roll, next->roll,
                                            (station.distance - last.distance) / (next->distance - last.distance))
                                : next->roll;
    }
}

void spread_leftover_roll(Stations& stations) {
    const Station& first = stations.front();
    const Station& last = stations.back();

    const double rate = -smallest_like(roll_round_loop(stations) + last.roll - first.roll, 2 * pi) / last.distance;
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
    if (options.frame == FrameMode::upright) keep_upright(stations, options.curve.closed);
    if (options.curve.closed) spread_leftover_roll(stations);
}

}  // namespace tubewright
