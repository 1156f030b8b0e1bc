#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/document/document.hpp"
#include "core/pipework/layout.hpp"
#include "core/problems/problem.hpp"
#include "core/sweep/sweeper.hpp"
#include "core/world/world.hpp"

namespace tubewright {

/// One mesh in one material. The viewport and every export use these same parts.
struct Part {
    Mesh mesh;
    Material material;
    std::uint64_t revision = 0;  ///< changes when the mesh does; no two meshes of a scene ever share one
    /// If there are any, the mesh stands at these and nowhere else, and its `bounds` hold them all.
    std::vector<Instance> instances;

    [[nodiscard]] std::size_t copies() const { return std::max<std::size_t>(1, instances.size()); }
};

/// What a path evaluates to. A hidden path, and one with an error or fewer than two distinct nodes, has no parts.
struct SceneItem {
    Body body;
    std::vector<Part> parts;
    std::optional<Error> error;
    std::vector<Body> members;  ///< of a bundle, whose own body is only the line that they follow
    std::vector<Fitting> fittings;
    Body hardware;                ///< the fittings as the world holds them; empty if there are none
    std::size_t tube_parts = 0;   ///< the parts after these are the fittings
    std::size_t unsupported = 0;  ///< brackets that are left out, with no surface in reach

    /// What takes up room: a bundle's members, or else the body, if it has a centreline.
    [[nodiscard]] std::span<const Body> tubes() const;
    /// What problems are looked for in: the tubes, and then any hardware.
    [[nodiscard]] std::vector<Body> bodies() const;
    /// Every copy of a part counts.
    [[nodiscard]] std::size_t triangle_count() const;
};

/// All that follows from a document's paths, kept up to date at a cost that depends only on what changed. It is made in
/// three stages, and each runs again for a path only when its inputs have changed:
///
/// 1. Centrelines follow from a path's nodes and style.
/// 2. The layout of fittings follows from the centrelines of a path, its parents and its branches, and from the
/// surfaces.
/// 3. Meshes follow from the centrelines and the layout.
class Scene {
public:
    Scene();
    Scene(Scene&&) noexcept;
    Scene& operator=(Scene&&) noexcept;
    ~Scene();

    /// Evaluates the paths that differ from the last call's, and returns their ids, those of erased paths included.
    /// Among them is a path whose fittings follow from one of those, or which was refused and now has more room.
    std::vector<PathId> update(const PathSet& paths);
    /// What brackets reach for besides the ground, from the next update on.
    void set_surfaces(Surfaces surfaces);
    /// Gives a coarser level of detail of a path the fittings of the full one, where they stand, at its own detail.
    void dress_like(const SceneItem& full);

    /// Puts the models that paths are checked against into the world.
    void set_models(Models models) { world_.set_models(models); }
    /// Returns the fittings that a path of the scene would have with other valves or fitting options. Its nodes and its
    /// section must be as they are.
    [[nodiscard]] Result<FittingLayout> try_fittings(const Path& path) const;

    /// Frees the working memory that makes the next update quick.
    void trim();

    /// An item stays at its address until its path is erased.
    [[nodiscard]] const std::map<PathId, SceneItem>& items() const { return items_; }
    /// Returns null if there is no such path.
    [[nodiscard]] const SceneItem* find(PathId id) const;
    /// It holds every item's `bodies`, and the models.
    [[nodiscard]] const World& world() const { return world_; }
    /// Every item's `bodies`.
    [[nodiscard]] std::vector<Body> bodies() const;
    /// The first path's error, with the path's name before it.
    [[nodiscard]] Result<> check(Unit unit = Unit::m) const;

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] std::size_t triangle_count() const { return triangles_; }
    [[nodiscard]] std::size_t vertex_count() const { return vertices_; }

private:
    /// Takes the paths through the stages, and adds those whose fittings follow from them.
    void rebuild(std::set<PathId>& changed, std::set<PathId> parents);
    /// `line` is null if the item's centrelines and tubes are still good.
    void complete(SceneItem& item, std::shared_ptr<Skeleton> line);
    void refuse(SceneItem& item, Error error);
    void forget_counts(const SceneItem& item);
    void count(SceneItem& item, std::size_t first_new_part);

    PathSet paths_;
    std::map<PathId, SceneItem> items_;
    std::map<PathId, std::size_t> refused_;  ///< paths with an error, and the triangles that the others had then
    struct Stages;
    std::unique_ptr<Stages> stages_;
    World world_;
    Surfaces surfaces_;
    bool surfaces_changed_ = false;
    std::uint64_t last_revision_ = 0;
    std::size_t triangles_ = 0;
    std::size_t vertices_ = 0;
};

}  // namespace tubewright
