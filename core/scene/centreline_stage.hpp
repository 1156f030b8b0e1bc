#pragma once

#include "core/scene/scene.hpp"

namespace tubewright {

/// A tube that has its centreline, and is still to be swept.
struct TracedTube {
    std::shared_ptr<Skeleton> skeleton;
    std::unique_ptr<const Style> member_style;  ///< set for a member of a bundle; any other tube has its path's style
};

/// The first stage of a scene. It turns a path's nodes and style into exact centrelines.
class CentrelineStage {
public:
    /// Starts an item afresh, with the centreline of its path. It returns that body's skeleton for the later stages to
    /// complete, or null if the path is hidden or has an error.
    [[nodiscard]] std::shared_ptr<Skeleton> trace(const PathPtr& path, SceneItem& item);
    /// Lists the tubes that follow an item's centreline: the path itself, or else the members of its bundle.
    [[nodiscard]] Result<std::vector<TracedTube>> tubes_along(std::shared_ptr<Skeleton> line,
                                                              std::size_t triangle_limit, SceneItem& item);

private:
    [[nodiscard]] std::shared_ptr<Skeleton> writable_skeleton(PathId id, Body& body);

    Sweeper sweeper_;
    Sweeper member_sweeper_;  ///< a second one, because the first holds the stations that the members follow
    Mesh unseen_;             ///< a bundle's own line has no faces
    /// The last path's earlier skeletons. A search on another thread may hold two while a third is being written.
    std::array<std::shared_ptr<const Skeleton>, 2> retired_;
    PathId retired_from_ = 0;
};

/// Returns a material in the colour that is a strand's or a member's turn, if there are any colours.
[[nodiscard]] Material coloured(Material material, std::span<const Colour> colours, std::size_t turn);

}  // namespace tubewright
