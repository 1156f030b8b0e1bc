#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// A straight beside a bend is too short for the bender to hold.
struct ShortGrip {
    static const ProblemKind kind;

    double missing = 0;
    double grip = 0;
    std::string place;        ///< such as "between bends 1 and 2" or "at the end of P1"
    std::string_view advice;  ///< a sentence, or empty

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        return fmt::format("{} of straight is missing {}, for the bender's grip of {}.{}{}",
                           format_length(missing, unit, 5), place, format_length(grip, unit, 5),
                           advice.empty() ? "" : " ", advice);
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"missing", missing}}; }
};

}  // namespace tubewright
