#pragma once

#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// A tube or a fitting overlaps something, or comes within its clearance. That is the `other_path`, or else a model.
struct Clash {
    static const ProblemKind kind;

    NodeIndex other_node = 0;
    std::string model;          ///< the name of the reference model; empty for a clash between paths
    double clearance = 0;       ///< 0 if the two overlap
    bool by_fitting = false;    ///< it is one of the path's fittings that clashes
    bool with_fitting = false;  ///< it clashes with one of the other path's fittings

    [[nodiscard]] std::string describe(const Problem& problem, Unit unit) const {
        const Path& path = *problem.path;
        const bool ends_meet = problem.other_path == problem.path && !with_fitting && problem.node == 0 &&
                               !path.style.tube.curve.closed &&
                               path.nodes.front().position == path.nodes.back().position;
        if (ends_meet) return "The tube runs into itself where its ends meet. Close the path to make a loop.";
        std::string other = one_line(model);
        if (problem.other_path) {
            const bool itself = problem.other_path->id == path.id;
            other = itself ? "itself" : one_line(problem.other_path->name);
            if (with_fitting) other = "a fitting of " + (itself ? "its own" : other);
            other += fmt::format(" near node {}", other_node);
        }
        const char* what = by_fitting ? "A fitting" : "The tube";
        if (clearance == 0) return fmt::format("{} runs into {}.", what, other);
        return fmt::format("{} comes within {} of {}.", what, format_length(clearance, unit, 4), other);
    }

    [[nodiscard]] std::vector<Fact> facts() const {
        if (model.empty()) return {{"other_node", other_node}};
        return {{"reference", model}};
    }

    /// A contact that began as a near miss turns out to overlap further on.
    static void mark_overlap(Problem& problem) {
        if (problem.as<Clash>()->clearance == 0) return;
        Clash clash = *problem.as<Clash>();
        clash.clearance = 0;
        problem.set(std::move(clash));
    }
};

}  // namespace tubewright
