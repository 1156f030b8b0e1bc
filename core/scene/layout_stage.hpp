#pragma once

#include <set>

#include "core/scene/scene.hpp"

namespace tubewright {

/// The second stage of a scene. From centrelines alone it works out where branches meet their parents, which fittings
/// stand where, and where those divide each tube.
class LayoutStage {
public:
    /// Works out the junctions on these paths again. `stale` holds the paths that changed, and gains those
    /// whose fittings do.
    void rejoin(const std::set<PathId>& parents, const PathSet& paths, const Scene& scene, std::set<PathId>& stale);

    /// Returns the fittings that a path would have on an item's centrelines.
    [[nodiscard]] Result<FittingLayout> layout_of(const PathPtr& path, const SceneItem& item,
                                                  const Surfaces& surfaces) const;
    /// Sets an item's fittings, their colliders and the breaks in its tubes.
    [[nodiscard]] Result<> lay_out(SceneItem& item, const Surfaces& surfaces) const;
    /// Works out again where tees cut an item whose branches changed, and whose own fittings did not.
    void divide(SceneItem& item) const;

private:
    [[nodiscard]] std::span<const Junction> junctions_of(PathId parent) const;
    /// It keeps the junctions of which neither path is stale.
    [[nodiscard]] std::vector<Junction> junctions_now(const Body& parent, const PathSet& paths, const Scene& scene,
                                                      const std::set<PathId>& stale) const;

    std::map<PathId, std::vector<Junction>> junctions_;  ///< by parent
};

}  // namespace tubewright
