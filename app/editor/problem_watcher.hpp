#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <vector>

#include "app/editor/worker.hpp"
#include "core/checks/problem_index.hpp"
#include "core/scene/scene.hpp"

namespace tubewright {

/// Keeps a scene's problems up to date on another thread, so that looking for them never holds up an edit.
class ProblemWatcher {
public:
    explicit ProblemWatcher(Wake wake) : wake_(std::move(wake)) {}

    /// Starts a new search, whose cost depends only on what changed. The `known` problems, which have no path, are
    /// listed before those that it finds.
    void update(const Scene& scene, std::span<const PathId> changed, std::vector<Problem> known = {});
    /// Takes up the newest finished search, if there is one.
    void collect();
    /// Waits for the search in progress, and takes it up.
    void finish();

    /// They may be a moment older than the scene.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    /// It changes whenever a search is taken up.
    [[nodiscard]] std::uint64_t revision() const { return collected_; }
    [[nodiscard]] bool is_searching() const { return collected_ != posted_; }
    /// Returns true if a search has been under way for long enough that its answer should not be presumed.
    [[nodiscard]] bool is_behind() const { return is_searching() && Clock::now() - collected_or_posted_ > patience; }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds patience{100};

    void search(std::uint64_t number, std::vector<Problem> found, const std::stop_token& stop);

    Wake wake_;
    std::vector<Problem> problems_;
    std::uint64_t posted_ = 0;
    std::uint64_t collected_ = 0;
    Clock::time_point collected_or_posted_;  ///< when the problems were last known to be fresh

    std::mutex mutex_;            // guards these three
    std::set<PathId> changed_;    ///< since the last search began
    std::optional<World> world_;  ///< the newest, until a search takes it
    std::optional<std::pair<std::uint64_t, std::vector<Problem>>> finished_;
    Clock::time_point started_;

    ProblemIndex index_;  ///< the worker's own
    Worker worker_;
};

}  // namespace tubewright
