#include "core/problems/problem.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"

namespace tubewright {

std::string describe_place(const Problem& problem) {
    if (!problem.path) return "Project";
    const std::string name = one_line(problem.path->name);
    if (problem.last_node == problem.node) return fmt::format("{}, node {}", name, problem.node);
    return fmt::format("{}, nodes {} to {}", name, problem.node, problem.last_node);
}

std::string problem_line(const Problem& problem, Unit unit) {
    return fmt::format("{}: {}: {}", describe_place(problem), name_of(problem.kind), describe(problem, unit));
}

}  // namespace tubewright
