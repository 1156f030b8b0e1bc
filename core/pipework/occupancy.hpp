#pragma once

#include <map>
#include <optional>

#include "core/pipework/straights.hpp"

namespace tubewright {

/// The stretches of a path that fittings have taken.
class Occupancy {
public:
    void take(double from, double to);
    /// Takes the free stretch of a straight whose middle is nearest to `wanted`, and returns that middle.
    /// Returns nothing if it would be more than `leeway` from there.
    std::optional<double> take_near(const Straight& straight, double wanted, double half, double leeway);

private:
    std::map<double, double> taken_;  ///< starts to ends; none overlap
};

}  // namespace tubewright
