#pragma once

#include <fmt/core.h>

#include "core/document/node_edits.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// The tube reaches to the centre of a bend, so its inside pinches or folds over.
struct TightBend {
    static const ProblemKind kind;

    std::optional<double> radius;      ///< of the bend; unset if only the tube's faces show the fold
    double depth = 0;                  ///< how far the section reaches from the centreline toward the bend's centre
    std::optional<double> max_radius;  ///< the largest that fits; unset except at an elbow

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit unit) const {
        if (!radius) return "The path turns too tightly for the tube's size, so it folds over.";
        return fmt::format("The bend's radius of {} is no more than the tube's {}, so it folds over.",
                           format_length(*radius, unit, 3), format_length(depth, unit, 3));
    }

    [[nodiscard]] std::vector<Fact> facts() const {
        if (!max_radius) return {};
        return {{"max_radius", *max_radius}};
    }

    [[nodiscard]] std::vector<Fix> fixes(const Problem& problem, Unit unit) const {
        if (!max_radius || *max_radius <= depth * 1.01) return {};
        return {{"Use " + format_length(roomy_radius(depth, *max_radius), unit, 4),
                 [problem, fraction = depth / problem.size](Document& document) {
                     document.paths.put(with_wider_bends(problem, fraction));
                 }}};
    }

private:
    /// The radius that a new bend would get, if there is room for that.
    [[nodiscard]] static double roomy_radius(double tube_depth, double largest) {
        return std::min(usual_bend_radius(tube_depth), largest);
    }

    /// `fraction` is the section's depth as a fraction of its bounding radius.
    [[nodiscard]] static Path with_wider_bends(const Problem& problem, double fraction) {
        Path path = *problem.path;
        for (const Bend& bend : centreline_of(path).bends) {
            const double tube_depth = bend.tube_radius * fraction;
            if (bend.node >= problem.node && bend.node <= problem.last_node && bend.arc.radius <= tube_depth * 1.01)
                set_bend_radius(path.nodes[bend.node], roomy_radius(tube_depth, bend.largest_radius));
        }
        return path;
    }
};

}  // namespace tubewright
