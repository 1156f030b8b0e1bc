#include "app/editor/problem_watcher.hpp"

namespace tubewright {

void ProblemWatcher::update(const Scene& scene, std::span<const PathId> changed, Models models,
                            std::vector<Problem> known) {
    bool slow = false;
    bool erased = false;
    {
        const std::scoped_lock lock(mutex_);
        for (const PathId id : changed) {
            const SceneItem* item = scene.find(id);
            erased = erased || !item;
            changes_[id] = item ? item->bodies() : std::vector<Body>();
        }
        slow = Clock::now() - started_ > patience;
    }
    // A quick search is left to finish, so that problems keep up with a drag. A slow one would only be stale.
    if (slow) worker_.interrupt();
    if (collected_ == posted_) collected_or_posted_ = Clock::now();
    worker_.post([this, number = ++posted_, kept = std::vector(models.begin(), models.end()),
                  known = std::move(known)](const std::stop_token& stop) { search(number, kept, known, stop); });
    if (erased)
        std::erase_if(problems_, [&](const Problem& problem) { return problem.path && !scene.find(problem.path->id); });
}

void ProblemWatcher::search(std::uint64_t number, Models models, std::vector<Problem> found,
                            const std::stop_token& stop) {
    std::map<PathId, std::vector<Body>> changes;
    {
        const std::scoped_lock lock(mutex_);
        changes.swap(changes_);
        started_ = Clock::now();
    }
    for (auto& [id, tubes] : changes) index_.set(id, std::move(tubes));
    if (!index_.search(models, stop)) return;
    found.append_range(index_.problems());
    {
        const std::scoped_lock lock(mutex_);
        finished_ = {number, std::move(found)};
    }
    wake_();
    // A search with nothing new indexes the paths of the last. After an opening, that spares the first edit the wait.
    constexpr std::size_t many_paths = 100;
    if (changes.size() >= many_paths) index_.search(models, stop);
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
