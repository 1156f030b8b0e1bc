#pragma once

#include <fmt/core.h>

#include "core/problems/problem.hpp"

namespace tubewright {

/// The die offset puts a bend's mark beyond an end of its piece.
struct MarkOffTube {
    static const ProblemKind kind;

    std::size_t bend = 0;  ///< its row in the bend table
    double missing = 0;
    std::string end;  ///< such as "end A" or "the start of P2"
    std::string_view advice;

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        return fmt::format("The die offset puts the mark of bend {} {} beyond {}. {}", bend + 1,
                           format_length(missing, unit, 5), end, advice);
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"missing", missing}}; }
};

}  // namespace tubewright
