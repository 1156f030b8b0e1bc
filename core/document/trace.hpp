#pragma once

#include "core/document/centreline_search.hpp"
#include "core/document/node_finder.hpp"

namespace tubewright {

/// A place on a path, as a leg and a fraction of the way along it in the direction of travel.
struct LegFraction {
    NodeIndex leg;
    double fraction;
};

/// A path with its exact centreline. It converts between places on its legs and distances along the centreline.
///
/// A leg runs from the middle of one elbow to the middle of the next. Each half of an elbow counts as its setback, so a
/// place on a straight stays where it is whatever the bend radius.
class Trace {
public:
    /// The path must outlive it, unchanged.
    explicit Trace(const Path& traced);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    const Path& path;
    const Centreline centreline;
    const NodeFinder find;

    [[nodiscard]] const CentrelineSearch& search() const;
    /// These need a centreline that has pieces.
    [[nodiscard]] double distance_at(const LegFraction& place) const;
    [[nodiscard]] LegFraction place_at(double distance) const;

private:
    struct HalfElbow {
        double length = 0;
        double setback = 0;
    };
    struct Stretch {
        double start = infinity;  ///< below 0 for the first leg of a loop that has an elbow at its seam
        double end = -infinity;
        HalfElbow lead;
        HalfElbow trail;

        void cover(double from, double to);
        /// The ends of its first half elbow, its middle and its last half elbow, as distances and as fractions.
        [[nodiscard]] std::array<double, 4> distances() const;
        [[nodiscard]] std::array<double, 4> fractions() const;
    };

    [[nodiscard]] const std::vector<Stretch>& stretches() const;

    mutable std::optional<CentrelineSearch> search_;
    mutable std::vector<Stretch> stretches_;  ///< one for each leg
};

}  // namespace tubewright
