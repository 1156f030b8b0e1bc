#include "core/problems/problem.hpp"

#include <fmt/core.h>

#include <array>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

std::string describe_misfit(const Problem& problem, Unit unit) {
    const bool run = problem.last_node != problem.node;
    if (!problem.radius || !problem.max_radius) {
        return fmt::format("The legs {} too short for {}, so the tube {} over.", problem.certain ? "are" : "may be",
                           run ? "these mitres" : "this mitre", problem.certain ? "folds" : "may fold");
    }
    const std::string fits = format_length(*problem.max_radius, unit, 4);
    if (run)
        return fmt::format("These bends do not fit their legs, and shrank to a radius of {} at the tightest.", fits);
    return fmt::format("A bend of radius {} does not fit its legs, and shrank to {}.",
                       format_length(*problem.radius, unit, 4), fits);
}

std::string describe_tight_bend(const Problem& problem, Unit unit) {
    const char* outcome = problem.certain ? "folds" : "may fold";
    if (!problem.radius) return fmt::format("The path turns too tightly for the tube's size, so it {} over.", outcome);
    return fmt::format("The bend's radius of {} is no more than the tube's {}, so it {} over.",
                       format_length(*problem.radius, unit, 3), format_length(problem.size, unit, 3), outcome);
}

std::string describe_clash(const Problem& problem, Unit unit) {
    const bool ends_meet = problem.other_path == problem.path && !problem.with_fitting && problem.node == 0 &&
                           !problem.path->style.tube.curve.closed &&
                           problem.path->nodes.front().position == problem.path->nodes.back().position;
    if (ends_meet) return "The tube runs into itself where its ends meet. Close the path to make a loop.";
    std::string other = one_line(problem.scenery);
    if (problem.other_path) {
        const bool itself = problem.other_path->id == problem.path->id;
        other = itself ? "itself" : one_line(problem.other_path->name);
        if (problem.with_fitting) other = "a fitting of " + (itself ? "its own" : other);
        other += fmt::format(" near node {}", problem.other_node);
    }
    const char* what = problem.by_fitting ? "A fitting" : "The tube";
    if (problem.clearance == 0) return fmt::format("{} {} into {}.", what, problem.certain ? "runs" : "may run", other);
    return fmt::format("{} {} within {} of {}.", what, problem.certain ? "comes" : "may come",
                       format_length(problem.clearance, unit, 4), other);
}

}  // namespace

std::string_view name_of(ProblemKind kind) {
    constexpr auto names =
        std::to_array<std::string_view>({"bend-does-not-fit", "tight-bend", "reversal", "clash", "low-precision",
                                         "short-grip", "fitting-does-not-fit", "wrong-die"});
    return names[static_cast<std::size_t>(kind)];
}

std::string describe(const Problem& problem, Unit unit) {
    switch (problem.kind) {
        case ProblemKind::bend_does_not_fit: return describe_misfit(problem, unit);
        case ProblemKind::tight_bend: return describe_tight_bend(problem, unit);
        case ProblemKind::reversal: return "The path turns straight back on itself.";
        case ProblemKind::clash: return describe_clash(problem, unit);
        case ProblemKind::short_grip:
            return fmt::format("A straight of {} is {} too short for the bender, which needs {} to grip.",
                               format_length(problem.straight, unit, 4),
                               format_length(problem.needed - problem.straight, unit, 4),
                               format_length(problem.needed, unit, 4));
        case ProblemKind::wrong_die:
            return fmt::format("A bend has a radius of {}, and the die has {}.",
                               format_length(problem.radius.value_or(0), unit), format_length(problem.needed, unit));
        case ProblemKind::fitting_does_not_fit:
            if (problem.straight >= problem.needed)
                return "A valve is left out, because other fittings take up its straight.";
            return fmt::format("A valve is left out: it needs {} of straight round pipe, and has {}.",
                               format_length(problem.needed, unit, 3), format_length(problem.straight, unit, 3));
        case ProblemKind::low_precision: break;
    }
    return "The path is too long for a mesh to hold detail this fine. Split it, or use a thicker tube or fewer sides.";
}

std::string describe_place(const Problem& problem) {
    const std::string name = one_line(problem.path->name);
    if (problem.last_node == problem.node) return fmt::format("{}, node {}", name, problem.node);
    return fmt::format("{}, nodes {} to {}", name, problem.node, problem.last_node);
}

}  // namespace tubewright
