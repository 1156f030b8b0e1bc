#include "app/editor/problem_watcher.hpp"

namespace tubewright {

void ProblemWatcher::update(const Scene& scene, std::span<const PathId> changed, std::vector<Problem> known) {
    bool slow = false;
    {
        const std::scoped_lock lock(mutex_);
        changed_.insert_range(changed);
        world_ = scene.world();
        slow = Clock::now() - started_ > patience;
    }
    // A quick search is left to finish, so that problems keep up with a drag. A slow one would only be stale.
    if (slow) worker_.interrupt();
    if (collected_ == posted_) collected_or_posted_ = Clock::now();
    worker_.post([this, number = ++posted_, known = std::move(known)](const std::stop_token& stop) {
        search(number, known, stop);
    });
    if (!std::ranges::all_of(changed, [&](PathId id) { return scene.find(id) != nullptr; }))
        std::erase_if(problems_, [&](const Problem& problem) { return problem.path && !scene.find(problem.path->id); });
}

void ProblemWatcher::search(std::uint64_t number, std::vector<Problem> found, const std::stop_token& stop) {
    std::set<PathId> changed;
    std::optional<World> world;
    {
        const std::scoped_lock lock(mutex_);
        changed.swap(changed_);
        // Letting go of it after the search leaves the scene free to use its skeletons again.
        world = std::exchange(world_, std::nullopt);
        started_ = Clock::now();
    }
    for (const PathId id : changed) index_.mark(id);
    // With no world, the search before this one has covered its changes too.
    if (world && !index_.search(*world, stop)) {
        const std::scoped_lock lock(mutex_);
        if (!world_) world_ = std::move(world);
        return;
    }
    found.append_range(index_.problems());
    {
        const std::scoped_lock lock(mutex_);
        finished_ = {number, std::move(found)};
    }
    wake_();
    // After an opening, this spares the first edit and the first pick the wait.
    constexpr std::size_t many_paths = 100;
    const auto has_newer_world = [this] {
        const std::scoped_lock lock(mutex_);
        return world_.has_value();
    };
    if (changed.size() >= many_paths && !has_newer_world() && !stop.stop_requested()) world->prepare();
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
