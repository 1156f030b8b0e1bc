#include "core/checks/problem_index.hpp"

#include "core/checks/find_problems.hpp"
#include "core/checks/scenery_clashes.hpp"

namespace tubewright {

void ProblemIndex::set(PathId id, std::vector<Body> bodies) {
    strips_.set(id, std::move(bodies));
    changed_.insert(id);
}

bool ProblemIndex::search(Models models, const std::stop_token& stop) {
    // What does not depend on other paths comes first.
    std::set<PathId> alone = changed_;
    if (!std::ranges::equal(models, models_)) alone.merge(strips_.ids());
    std::vector<Problem> found;
    for (const PathId id : alone) {
        if (stop.stop_requested()) return false;
        const std::span<const Body> bodies = strips_.bodies_of(id);
        for (const Body& body : bodies) std::ranges::move(find_shape_problems(body, stop), std::back_inserter(found));
        std::ranges::move(find_scenery_clashes(bodies, models, stop), std::back_inserter(found));
    }

    std::set<PathId> together = changed_;
    together.insert(abridged_.begin(), abridged_.end());
    std::optional<std::vector<Suspect>> suspects = strips_.suspects_round(together, stop);
    if (!suspects && !stop.stop_requested()) {
        together.merge(strips_.ids());
        suspects = strips_.suspects_round(together, stop);
    }
    if (!suspects) return false;
    Clashes clashes = find_clashes_of(*suspects, stop);
    if (stop.stop_requested()) return false;

    std::ranges::move(clashes.problems, std::back_inserter(found));
    std::ranges::stable_sort(found, is_listed_before);
    std::erase_if(problems_, [&](const Problem& problem) {
        if (!problem.other_path) return alone.contains(problem.path->id);
        return together.contains(problem.path->id) || together.contains(problem.other_path->id);
    });
    const auto kept = std::ssize(problems_);
    std::ranges::move(found, std::back_inserter(problems_));
    std::ranges::inplace_merge(problems_, problems_.begin() + kept, is_listed_before);
    models_.assign(models.begin(), models.end());
    abridged_ = std::move(clashes.abridged);
    changed_.clear();
    return true;
}

}  // namespace tubewright
