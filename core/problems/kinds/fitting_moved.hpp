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
    double shift = 0;       ///< how far it has moved, which is negative toward the path's start
    double stands_at = 0;   ///< along the path

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        return fmt::format("A valve has no room where it was put, so it stands {} nearer the {}, at {} along the path.",
                           format_length(std::abs(shift), unit, 3), shift < 0 ? "start" : "end",
                           format_length(stands_at, unit, 6));
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"moved", shift}, {"stands_at", stands_at}}; }

    [[nodiscard]] std::vector<Fix> fixes(const Problem& problem, Unit /*unit*/) const {
        return {{"Keep it there", [*this, id = problem.path->id](Document& document) {
                     change_path(document, id, [&](Path& path) { path.valves[valve] = moved; });
                 }}};
    }
};

}  // namespace tubewright
