#pragma once

#include <fmt/core.h>

#include "core/edit/apply.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// A valve has no room where it was put, and stands at the nearest place that has.
struct FittingMoved {
    static const ProblemKind kind;

    std::size_t valve = 0;  ///< its place in `Path::valves`
    Valve moved;            ///< the same valve, where it now stands
    double distance = 0;

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        return fmt::format("A valve has no room where it was put, so it stands {} further along its straight.",
                           format_length(distance, unit, 3));
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"moved", distance}}; }

    [[nodiscard]] std::vector<Fix> fixes(const Problem& problem, Unit /*unit*/) const {
        return {{"Keep it there", [*this, id = problem.path->id](Document& document) {
                     change_path(document, id, [&](Path& path) { path.valves[valve] = moved; });
                 }}};
    }
};

}  // namespace tubewright
