#pragma once

#include <map>
#include <vector>

#include "core/document/path_set.hpp"

namespace tubewright {

/// An anchor of a hanging span is tied to any other path that it is inside or at a node of, and goes where that goes.
class AnchorKeeper {
public:
    /// Call after any edit, with the paths as they were. It leaves alone an anchor that the edit moved itself, one
    /// on a locked path, and one whose stretch of tube has lost a node.
    void keep(const PathSet& before, PathSet& paths);

private:
    void list_anchors(const PathSet& paths);

    /// Kept from edit to edit, so that paths that do not hang cost nothing.
    std::map<PathId, std::vector<NodeIndex>> anchors_;
    PathSet listed_;
};

}  // namespace tubewright
