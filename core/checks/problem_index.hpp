#pragma once

#include "core/checks/strip_index.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// The problems of a changing scene. A search looks only at the paths that changed and at what they come near, and
/// leaves the list that `find_all_problems` would give. In a tangle, where both list only some clashes, they may
/// differ.
class ProblemIndex {
public:
    /// A path with no bodies has gone.
    void set(PathId id, std::vector<Body> bodies);
    /// If it is stopped it returns false, with the list as it was and the work left for the next call.
    bool search(Models models, const std::stop_token& stop = {});

    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

private:
    StripIndex strips_;
    std::vector<ModelPtr> models_;
    std::set<PathId> changed_;
    std::set<PathId> abridged_;  ///< any edit may uncover a clash of theirs that was left out
    std::vector<Problem> problems_;
};

}  // namespace tubewright
