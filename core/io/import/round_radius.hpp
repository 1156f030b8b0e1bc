#pragma once

#include <cmath>

#include "core/base/limits.hpp"
#include "core/document/path.hpp"

namespace tubewright {

/// The usual radius of a tube, or if that is over the limit, the largest round one that is not.
[[nodiscard]] inline double round_radius_under(double limit) {
    const double usual = SectionOptions{}.radius;
    const double most = limit * (1 + 1e-9);
    if (most >= usual || most < limits::smallest_length) return usual;
    const double per_metre = std::pow(10, -std::floor(std::log10(most)));
    const double leading = most * per_metre;
    return (leading >= 5 ? 5 : (leading >= 2 ? 2 : 1)) / per_metre;
}

}  // namespace tubewright
