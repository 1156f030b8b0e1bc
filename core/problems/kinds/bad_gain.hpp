#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// The measured gain implies more stretch, or more shrinkage, than bending can give.
struct BadGain {
    static const ProblemKind kind;

    double gain = 0;
    double radius = 0;
    double least = 0;  ///< the range of gains that this tube could have on this radius
    double most = 0;

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        const auto shown = [unit](double length) { return format_length(length, unit, 4); };
        return fmt::format(
            "A gain of {} is too {} for this tube on a radius of {}, where {} to {} is possible. Measure the legs "
            "along their centrelines.",
            shown(gain), gain < least ? "small" : "large", shown(radius), shown(least), shown(most));
    }
};

}  // namespace tubewright
