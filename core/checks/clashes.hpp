#pragma once

#include <set>
#include <span>
#include <stop_token>
#include <vector>

#include "core/problems/problem.hpp"

namespace tubewright {

/// A body to be searched. One that lists `strips`, in order, is only a bystander: it is tested by those strips alone,
/// and not against itself or other bystanders.
struct ClashCandidate {
    const Body* body;
    std::vector<std::uint32_t> strips;
};

struct Clashes {
    std::vector<Problem> problems;
    std::set<PathId> abridged;  ///< paths in a tangle, only some of whose clashes are listed
};

/// A clash belongs to the earlier of its two bodies. Outside a tangle, what is found between two bodies does not depend
/// on which others are searched.
[[nodiscard]] Clashes find_clashes_of(std::span<const ClashCandidate> candidates, const std::stop_token& stop);

}  // namespace tubewright
