#pragma once

#include <span>
#include <vector>

#include "core/sweep/stations.hpp"

namespace tubewright {

/// The line that strands wind round and links follow: a tube's stations with their corners rounded, as a rope cannot
/// be mitred. It is measured in the tube's own radius, so that a rope which tapers keeps its proportions.
class Spine {
public:
    /// There must be two stations. `radius`, if set, stands in for theirs.
    void follow(std::span<const Station> stations, bool closed, std::optional<double> radius);

    [[nodiscard]] bool closed() const { return closed_; }
    [[nodiscard]] double radii() const { return radii_.back(); }
    /// The station has its roll turned into its normal. Past its end the spine goes straight on.
    [[nodiscard]] Station at(double radii) const;
    /// Places stations at equal steps from end to end.
    void sample(std::size_t steps, Stations& samples) const;

private:
    void round_corners(std::span<const Station> stations);
    void add(Station station, double length);

    Stations stations_;
    std::vector<double> radii_;  ///< the distance to each station, in the tube's radii
    bool closed_ = false;
};

/// Turns a station's normals by its roll, which leaves it none.
void take_in_roll(Station& station);

}  // namespace tubewright
