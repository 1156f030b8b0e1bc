#include "app/editor/problem_watcher.hpp"

#include "core/scenery/all_problems.hpp"

namespace tubewright {

void ProblemWatcher::update(const Scene& scene, std::span<const PathId> changed, Models models) {
    bool slow = false;
    {
        const std::scoped_lock lock(mutex_);
        for (const PathId id : changed) {
            const SceneItem* item = scene.find(id);
            const std::span<const Body> tubes = item ? item->tubes() : std::span<const Body>();
            changes_[id].assign(tubes.begin(), tubes.end());
        }
        slow = Clock::now() - started_ > patience;
    }
    // A quick search is left to finish, so that problems keep up with a drag. A slow one would only be stale.
    if (slow) worker_.interrupt();
    if (collected_ == posted_) collected_or_posted_ = Clock::now();
    worker_.post([this, number = ++posted_, kept = std::vector(models.begin(), models.end())](
                     const std::stop_token& stop) { search(number, kept, stop); });
    std::erase_if(problems_, [&](const Problem& problem) { return !scene.find(problem.path->id); });
}

void ProblemWatcher::search(std::uint64_t number, Models models, const std::stop_token& stop) {
    std::map<PathId, std::vector<Body>> changes;
    {
        const std::scoped_lock lock(mutex_);
        changes.swap(changes_);
        started_ = Clock::now();
    }
    for (auto& [id, tubes] : changes) {
        if (!tubes.empty()) {
            bodies_[id] = std::move(tubes);
        } else {
            bodies_.erase(id);
        }
    }
    std::vector<Body> bodies;
    bodies.reserve(bodies_.size());
    for (const auto& [id, tubes] : bodies_) bodies.insert(bodies.end(), tubes.begin(), tubes.end());
    std::vector<Problem> found = find_all_problems(bodies, models, stop);
    if (stop.stop_requested()) return;
    {
        const std::scoped_lock lock(mutex_);
        finished_ = {number, std::move(found)};
    }
    wake_();
}

void ProblemWatcher::collect() {
    const std::scoped_lock lock(mutex_);
    if (!finished_) return;
    std::tie(collected_, problems_) = std::move(*finished_);
    finished_.reset();
    collected_or_posted_ = Clock::now();
}

void ProblemWatcher::finish() {
    worker_.wait();
    collect();
}

}  // namespace tubewright
