#include "core/problems/fixes.hpp"

#include "core/document/node_edits.hpp"

namespace tubewright {
namespace {

/// As for a new bend, if there is room.
double roomy_radius(double tube_radius, double largest) {
    return std::min(usual_bend_radius(tube_radius), largest);
}

void fit_bends(Path& path, const Problem& problem) {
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
}

void widen_bends(Path& path, const Problem& problem) {
    for (const Bend& bend : centreline_of(path).bends) {
        if (bend.node < problem.node || bend.node > problem.last_node || bend.arc.radius > bend.tube_radius * 1.01)
            continue;
        set_bend_radius(path.nodes[bend.node], roomy_radius(bend.tube_radius, bend.largest_radius));
    }
}

}  // namespace

std::optional<std::string> describe_fix(const Problem& problem, Unit unit) {
    if (!problem.max_radius || *problem.max_radius <= problem.size * 1.01) return std::nullopt;
    if (problem.kind == ProblemKind::tight_bend) {
        return "Use " + format_length(roomy_radius(problem.size, *problem.max_radius), unit, 4);
    }
    if (problem.last_node != problem.node) return "Use the largest radii that fit";
    return "Use " + format_length(*problem.max_radius, unit, 4) + ", the largest that fits";
}

Path fixed_path(const Problem& problem) {
    Path path = *problem.path;
    problem.kind == ProblemKind::tight_bend ? widen_bends(path, problem) : fit_bends(path, problem);
    return path;
}

}  // namespace tubewright
