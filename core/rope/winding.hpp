#pragma once

#include <span>

#include "core/sweep/stations.hpp"

/// Cords that wind round an axis of evenly spaced stations. Sizes are in the axis's own radius.
namespace tubewright {

/// Round cords in a ring, which just touch each other and the circle that holds them.
struct Layer {
    int count;
    double offset;  ///< the distance from the axis to each cord's centre
    double size;    ///< each cord's radius
    double room;    ///< the radius that is left inside

    /// `lay` is the length of one turn. Cords are made of straight steps, each `step_angle` round the axis, which cut
    /// the corner; the cords are thinner by enough that those steps clear each other too.
    [[nodiscard]] static Layer packed(int count, double outer_radius, double lay, double step_angle);
};

struct Winding {
    double offset;
    double size;
    double phase;       ///< radians, right-handed about the axis from its normal
    double step_angle;  ///< radians from one station to the next
};

/// Sets the cord's stations, with twist-free frames. On a loop the winding must make whole turns.
void wind_round(std::span<const Station> axis, bool closed, const Winding& winding, Stations& cord);

/// A woven cord is flat and faces outward. It swings in and out in a flat-topped wave as it goes.
struct Weave {
    double amplitude;
    double phase;
    double step_angle;
};
void weave_round(std::span<const Station> axis, bool closed, const Winding& winding, const Weave& weave,
                 Stations& cord);

}  // namespace tubewright
