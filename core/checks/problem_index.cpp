#include "core/checks/problem_index.hpp"

#include "core/checks/find_problems.hpp"
#include "core/checks/lost_attachments.hpp"
#include "core/checks/scenery_clashes.hpp"

namespace tubewright {

std::optional<std::vector<ClashCandidate>> candidates_round(const World& world, const std::set<PathId>& paths,
                                                            const std::stop_token& stop) {
    // Past this many finds for each strip, searching everything is quicker.
    constexpr std::size_t most_finds = 1024;
    const World::Search search(world, [&](PathId id) { return paths.contains(id); });
    std::map<std::pair<PathId, const Body*>, std::set<std::uint32_t>> near;
    std::size_t finds_left = most_finds * most_finds;
    for (const PathId id : paths) {
        for (const Body& body : world.bodies_of(id)) {
            near[{id, &body}];
            if (search.is_empty()) continue;
            const BodyStrips strips(body);
            for (std::size_t i = 0; i < strips.size(); ++i) {
                const Capsule capsule = capsule_round(strips[i], body);
                finds_left += most_finds;
                const auto look_into = [&](const StripRun& run) {
                    for (std::uint32_t k = run.first; k < run.first + run.count; ++k) {
                        if (capsule_round((*run.strips)[k], *run.body).meets(capsule))
                            near[{run.body->path->id, run.body}].insert(k);
                    }
                    return (finds_left -= std::min<std::size_t>(finds_left, run.count)) > 0;
                };
                if (!search(capsule, look_into) || stop.stop_requested()) return std::nullopt;
            }
        }
    }
    std::vector<ClashCandidate> candidates;
    candidates.reserve(near.size());
    for (const auto& [key, strips] : near) candidates.push_back({key.second, {strips.begin(), strips.end()}});
    return candidates;
}

bool ProblemIndex::search(const World& world, const std::stop_token& stop) {
    const Models models = world.models();
    // What does not depend on other paths comes first.
    std::set<PathId> alone = changed_;
    if (!std::ranges::equal(models, models_)) alone.merge(world.paths());
    std::vector<Problem> found;
    for (const PathId id : alone) {
        if (stop.stop_requested()) return false;
        const std::span<const Body> bodies = world.bodies_of(id);
        for (const Body& body : bodies) std::ranges::move(find_shape_problems(body, stop), std::back_inserter(found));
        std::ranges::move(find_scenery_clashes(bodies, models, stop), std::back_inserter(found));
        if (!bodies.empty()) found.append_range(find_lost_attachments(bodies.front().path, models));
    }

    std::set<PathId> together = changed_;
    together.insert(abridged_.begin(), abridged_.end());
    std::optional<std::vector<ClashCandidate>> candidates = candidates_round(world, together, stop);
    if (!candidates && !stop.stop_requested()) {
        together.merge(world.paths());
        candidates = candidates_round(world, together, stop);
    }
    if (!candidates) return false;
    Clashes clashes = find_clashes_of(*candidates, stop);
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
