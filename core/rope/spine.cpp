#include "core/rope/spine.hpp"

#include "core/sweep/refine.hpp"

namespace tubewright {
namespace {

// These sizes are multiples of the tube's radius.
constexpr double corner_radius = 2.5;
constexpr double longest_setback = 6;

/// The stretch of path that a rounded corner replaces.
struct Corner {
    double distance;
    double setback;
    double turn;

    [[nodiscard]] double rounded_length() const { return setback * std::max(1.0, turn / std::tan(turn / 2)); }
};

Station station_at(std::span<const Station> stations, double distance) {
    const auto to =
        std::ranges::upper_bound(stations.subspan(1, stations.size() - 2), distance, {}, &Station::distance);
    const Station& from = *(to - 1);
    return station_between(from, *to, (distance - from.distance) / (to->distance - from.distance));
}

/// On a loop, a corner at the seam is both the first and the last.
std::vector<Corner> corners_of(std::span<const Station> stations) {
    std::vector<Corner> corners;
    for (const Station& station : stations) {
        if (!station.is_corner()) continue;
        const double turn = angle_between(station.tangent_in, station.tangent_out);
        const double radii = std::min(corner_radius * std::tan(turn / 2), longest_setback);
        corners.push_back({station.distance, radii * station.radius_in, turn});
    }
    const double length = stations.back().distance;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double before = corners[i].distance - (i > 0 ? corners[i - 1].distance : 0);
        const double after = (i + 1 < corners.size() ? corners[i + 1].distance : length) - corners[i].distance;
        for (const double room : {before, after}) {
            if (room > 0) corners[i].setback = std::min(corners[i].setback, 0.49 * room);
        }
    }
    if (stations.front().is_corner()) {
        corners.front().setback = corners.back().setback = std::min(corners.front().setback, corners.back().setback);
    }
    return corners;
}

}  // namespace

void take_in_roll(Station& station) {
    if (station.roll == 0) return;
    station.normal_in = station.normal_out = rotated(station.normal_out, station.tangent_out, station.roll);
    station.roll = 0;
}

void Spine::add(Station station, double length) {
    station.distance = stations_.empty() ? 0 : stations_.back().distance + length;
    stations_.push_back(station);
}

void Spine::round_corners(std::span<const Station> stations) {
    const double length = stations.back().distance;
    std::size_t next = 0;
    double reached = 0;
    const auto run_to = [&](const Station& station) {
        add(station, station.distance - std::exchange(reached, station.distance));
    };
    for (const Corner& corner : corners_of(stations)) {
        if (corner.distance > 0) {
            const double start = corner.distance - corner.setback;
            for (; stations[next].distance < start; ++next) run_to(stations[next]);
            run_to(station_at(stations, start));
        }
        reached = corner.distance + corner.setback;
        while (next < stations.size() && stations[next].distance <= reached) ++next;
        Station end = reached < length ? station_at(stations, reached) : stations_.front();
        if (reached >= length) end.roll += stations.back().roll - stations.front().roll;
        end.curved = true;
        add(end, corner.rounded_length());
    }
    for (; next < stations.size(); ++next) run_to(stations[next]);
}

void Spine::follow(std::span<const Station> stations, bool closed, std::optional<double> radius) {
    closed_ = closed;
    stations_.clear();
    round_corners(stations);
    radii_.assign(1, 0);
    for (Station& station : stations_) {
        if (radius) station.radius_in = station.radius_out = *radius;
    }
    for (std::size_t i = 1; i < stations_.size(); ++i) {
        const Station& from = stations_[i - 1];
        const Station& to = stations_[i];
        radii_.push_back(radii_.back() + 2 * (to.distance - from.distance) / (from.radius_out + to.radius_in));
    }
}

Station Spine::at(double radii) const {
    const auto after = std::upper_bound(radii_.begin() + 1, radii_.end() - 1, radii);
    const auto to = static_cast<std::size_t>(after - radii_.begin());
    const double fraction = (radii - radii_[to - 1]) / (radii_[to] - radii_[to - 1]);
    Station station = station_between(stations_[to - 1], stations_[to], fraction < 1 ? fraction : 1);
    station.point += station.tangent_out * (std::max(0.0, radii - radii_.back()) * station.radius_out);
    take_in_roll(station);
    return station;
}

void Spine::sample(std::size_t steps, Stations& samples) const {
    resize_to_overwrite(samples, steps + 1);
    const double step = radii() / static_cast<double>(steps);
    for (std::size_t i = 0; i <= steps; ++i) samples[i] = at(step * static_cast<double>(i));
}

}  // namespace tubewright
