#include "core/sweep/refine.hpp"

#include "core/sweep/frames.hpp"

namespace tubewright {
namespace {

inline double steps_between(const Station& from, const Station& to, const Section& section, const Spacing& spacing) {
    if (from.roll == to.roll && from.radius_out == to.radius_in) return 1;
    const double radius = std::max(from.radius_out, to.radius_in);
    const double tolerance = spacing.tolerance_at(radius) / radius;
    const double side = section.longest_side;

    // A quad that rolls by a sags by side a / 4 + reach a^2 / 8 across its diagonal, which must not pierce a wall.
    const double sag = std::min(tolerance, section.thinnest / 4);
    const double largest_roll = 8 * sag / (side + std::sqrt(side * side + 8 * section.reach * sag));
    const double by_roll = std::abs(to.roll - from.roll) / std::min(largest_roll, to_radians(30));
    // A tapering quad is flat, but its two triangles skew the texture by a quarter of the change in its width.
    const double by_taper = std::min(8.0, std::abs(to.radius_in - from.radius_out) / radius * side / (4 * tolerance));
    const double room = std::floor((to.distance - from.distance) / spacing.smallest_gap);
    return std::max(1.0, std::min(room, std::ceil(std::max(by_roll, section.circular ? by_taper : 0) - 1e-9)));
}

void fill_between(const Station& from, const Station& to, std::span<Station> between) {
    for (std::size_t i = 0; i < between.size(); ++i) {
        between[i] = station_between(from, to, static_cast<double>(i + 1) / static_cast<double>(between.size() + 1));
    }
}

}  // namespace

Station station_between(const Station& from, const Station& to, double fraction) {
    const double length = to.distance - from.distance;
    const Cubic cubic{
        {from.point, from.point + from.tangent_out * (length / 3), to.point - to.tangent_in * (length / 3), to.point}};
    const Vec3 point = cubic.point(fraction);
    const Vec3 tangent = to.curved ? cubic.tangent(fraction) : from.tangent_out;
    // One step from the start, however long, leads on to the normal that the end already has.
    const Vec3 normal =
        to.curved ? carry_normal(from.normal_out, from.tangent_out, tangent, point - from.point) : from.normal_out;
    const double radius = std::lerp(from.radius_out, to.radius_in, fraction);
    return {point,    tangent, tangent,
            normal,   normal,  from.distance + length * fraction,
            radius,   radius,  std::lerp(from.roll, to.roll, fraction),
            to.curved};
}

bool refine_stations(const Section& section, const Spacing& spacing, Stations& stations) {
    const std::size_t coarse = stations.size();
    double total = 1;
    for (std::size_t i = 1; i < coarse; ++i) total += steps_between(stations[i - 1], stations[i], section, spacing);
    if (total > static_cast<double>(spacing.most_stations)) return false;

    // Working from the end spreads the stations out in place.
    stations.resize(static_cast<std::size_t>(total));
    for (std::size_t i = coarse - 1, place = stations.size() - 1; place > i; --i) {
        const Station from = stations[i - 1];
        stations[place] = stations[i];
        const auto steps = static_cast<std::size_t>(steps_between(from, stations[place], section, spacing));
        fill_between(from, stations[place], std::span(stations).subspan(place - steps + 1, steps - 1));
        place -= steps;
    }
    return true;
}

}  // namespace tubewright
