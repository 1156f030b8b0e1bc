#pragma once

#include <vector>

#include "core/document/path_set.hpp"

namespace tubewright {

/// An anchor of a hanging span is tied to any other path that it is inside or at a node of, and goes where that goes.
class AnchorKeeper {
public:
    /// Notes where the anchors are, at a cost that depends only on what has changed since the last call.
    void follow(const PathSet& paths);
    /// Call after any edit, with the paths as they were. It leaves alone an anchor that the edit moved itself, one
    /// on a locked path, and one whose stretch of tube has lost a node.
    void keep(const PathSet& before, PathSet& paths);

private:
    struct Anchor {
        PathId path;
        NodeIndex index;
        Vec3 point;
    };

    /// Moves the anchors that are tied to the paths that differ from `seen`, but for those that are not where they
    /// were in `edited`. False if none moved.
    bool carry(const PathSet& edited, const PathSet& seen, PathSet& paths) const;

    std::vector<Anchor> anchors_;  ///< in order of path, and packed closely because every edit reads them all
    PathSet listed_;
};

}  // namespace tubewright
