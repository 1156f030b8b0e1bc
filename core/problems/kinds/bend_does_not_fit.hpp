#pragma once

#include <fmt/core.h>

#include "core/document/node_edits.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// An elbow shrank, because its legs are too short for the radius that was asked for.
struct BendDoesNotFit {
    static const ProblemKind kind;

    struct ShortLeg {
        NodeIndex from = 0;
        NodeIndex to = 0;
        double missing = 0;  ///< the length that it lacks for the bends at both its ends
    };

    double wanted_radius = 0;
    double max_radius = 0;  ///< the radius that it shrank to
    ShortLeg leg;           ///< the one of its two that lacks more; it lacks nothing on a drawing with curves

    [[nodiscard]] std::string describe(const Problem& problem, Unit unit) const {
        const std::string fits = format_length(max_radius, unit, 4);
        const std::string shrank =
            problem.last_node != problem.node
                ? fmt::format("These bends do not fit their legs, and shrank to a radius of {} at the tightest", fits)
                : fmt::format("A bend of radius {} does not fit its legs, and shrank to {}",
                              format_length(wanted_radius, unit, 4), fits);
        if (leg.missing == 0) return shrank + '.';
        return fmt::format("{}: {} of straight is missing between nodes {} and {}.", shrank,
                           format_length(leg.missing, unit, 5), leg.from, leg.to);
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"max_radius", max_radius}, {"missing", leg.missing}}; }

    [[nodiscard]] std::vector<Fix> fixes(const Problem& problem, Unit unit) const {
        if (max_radius <= problem.size * 1.01) return {};
        return {{problem.last_node != problem.node
                     ? "Use the largest radii that fit"
                     : "Use " + format_length(max_radius, unit, 4) + ", the largest that fits",
                 [problem](Document& document) { document.paths.put(with_fitted_bends(problem)); }}};
    }

private:
    /// Bends that share a short leg shrank together, so all of them keep the radius that they have now.
    [[nodiscard]] static Path with_fitted_bends(const Problem& problem) {
        Path path = *problem.path;
        const Centreline centreline = centreline_of(path);
        const std::vector<Bend>& bends = centreline.bends;
        const auto count = std::ssize(bends);
        const auto at = [&](std::ptrdiff_t i) -> const Bend& {
            return bends[static_cast<std::size_t>((i + count) % count)];
        };
        const auto shares_short_leg = [&](std::ptrdiff_t i) {
            if (!centreline.closed && (i < 0 || i + 1 >= count)) return false;
            const double straight = glm::distance(at(i).arc.point(1), at(i + 1).arc.start);
            return at(i).shrunk() && at(i + 1).shrunk() && straight < at(i).wanted_radius + at(i + 1).wanted_radius;
        };
        std::ptrdiff_t first = std::ranges::find(bends, problem.node, &Bend::node) - bends.begin();
        std::ptrdiff_t last = first;
        while (last - first + 1 < count && (at(last + 1).node <= problem.last_node && at(last + 1).node > problem.node))
            ++last;
        while (last - first + 1 < count && shares_short_leg(last)) ++last;
        while (last - first + 1 < count && shares_short_leg(first - 1)) --first;
        for (std::ptrdiff_t i = first; i <= last; ++i) {
            if (at(i).shrunk()) set_bend_radius(path.nodes[at(i).node], at(i).arc.radius);
        }
        return path;
    }
};

}  // namespace tubewright
