#pragma once

#include <optional>

#include "core/curve/centreline.hpp"

namespace tubewright {

/// A point on the centreline that gets a ring. Its two sides differ at a corner or a step in radius.
struct Station {
    Vec3 point;
    Vec3 tangent_in;
    Vec3 tangent_out;
    Vec3 normal_in;  ///< the twist-free frame's normal, before any roll
    Vec3 normal_out;
    double distance;
    double radius_in;
    double radius_out;
    double roll;  ///< radians
    bool curved;  ///< true if the stretch that arrives here is curved

    [[nodiscard]] bool is_corner() const { return length_squared(tangent_out - tangent_in) > 1e-12; }
};
using Stations = Buffer<Station>;

/// How closely rings follow the true surface.
struct Spacing {
    std::optional<double> tolerance;  ///< the largest chord error, in metres
    double faceting;                  ///< what stands in for an unset tolerance, in radii
    double largest_turn;              ///< the most that the path may turn between two rings, in radians
    double smallest_gap;              ///< rings any closer would share their floats, so they become one
    std::size_t most_stations;

    [[nodiscard]] double tolerance_at(double radius) const { return tolerance.value_or(faceting * radius); }
    /// How many equal steps an arc needs, on a tube of the given radius.
    [[nodiscard]] double steps_for_arc(double arc_radius, double angle, double tube_radius) const;
};

/// Places stations along the centreline's bends, and at the ends of its straights. It leaves their normals unset.
/// On a closed path the last is the first again. It returns false if it would take more than `Spacing::most_stations`.
[[nodiscard]] bool place_stations(const Centreline& centreline, const Spacing& spacing, Stations& stations);

}  // namespace tubewright
