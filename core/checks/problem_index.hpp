#pragma once

#include "core/checks/clashes.hpp"
#include "core/world/world.hpp"

namespace tubewright {

/// Lists the bodies of some paths, and as bystanders the strips of others that come near them, in order of path.
/// It returns nothing if it was stopped, or if so many are near that it is quicker to search everything.
[[nodiscard]] std::optional<std::vector<ClashCandidate>> candidates_round(const World& world,
                                                                          const std::set<PathId>& paths,
                                                                          const std::stop_token& stop);

/// The problems of a changing world. A search looks only at the paths that changed and at what they come near, and
/// leaves the list that `find_all_problems` would give. In a tangle, where both list only some clashes, they may
/// differ.
class ProblemIndex {
public:
    /// Notes that a path has changed, come or gone since the last search.
    void mark(PathId id) { changed_.insert(id); }
    /// If it is stopped it returns false, with the list as it was and the work left for the next call.
    bool search(const World& world, const std::stop_token& stop = {});

    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

private:
    std::vector<ModelPtr> models_;
    std::set<PathId> changed_;
    std::set<PathId> abridged_;  ///< any edit may uncover a clash of theirs that was left out
    std::vector<Problem> problems_;
};

}  // namespace tubewright
