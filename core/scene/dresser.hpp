#pragma once

#include <set>

#include "core/pipework/junctions.hpp"
#include "core/scene/scene.hpp"

namespace tubewright {

/// Keeps track of where branches meet their parents, and gives items their fittings.
class Dresser {
public:
    /// Works out the junctions on these paths again. `stale` holds the paths that changed, and gains those
    /// whose fittings do.
    void rejoin(const std::set<PathId>& parents, const PathSet& paths, const Scene& scene, std::set<PathId>& stale);

    /// Sets the item's fittings and their parts, whose revisions it leaves unset.
    [[nodiscard]] Result<> dress(SceneItem& item, const Surfaces& surfaces) const;
    /// Works out again where tees cut an item whose branches changed, and whose own fittings did not.
    void divide(SceneItem& item) const;

private:
    [[nodiscard]] std::span<const Junction> junctions_of(PathId parent) const;
    /// Keeps those of which neither path is stale.
    [[nodiscard]] std::vector<Junction> junctions_now(const Body& parent, const PathSet& paths, const Scene& scene,
                                                      const std::set<PathId>& stale) const;

    std::map<PathId, std::vector<Junction>> junctions_;  ///< by parent
};

}  // namespace tubewright
