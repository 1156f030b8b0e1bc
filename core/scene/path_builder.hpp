#pragma once

#include "core/scene/scene.hpp"

namespace tubewright {

/// Turns a path into its parts. It keeps its working memory between calls, and reuses the item's.
class PathBuilder {
public:
    /// Sets all of the item but its parts' revisions.
    void build(const PathPtr& path, std::size_t triangle_limit, SceneItem& item);

private:
    Sweeper sweeper_;
};

}  // namespace tubewright
