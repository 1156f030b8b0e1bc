#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/document/document.hpp"
#include "core/pipework/fitting.hpp"
#include "core/pipework/surfaces.hpp"
#include "core/problems/problem.hpp"
#include "core/sweep/sweeper.hpp"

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
    Body hardware;                ///< the fittings as the problem search sees them; empty if there are none
    std::size_t tube_parts = 0;   ///< the parts after these are the fittings
    std::size_t unsupported = 0;  ///< brackets that are left out, with no surface in reach

    /// What takes up room: a bundle's members, or else the body, if there are parts.
    [[nodiscard]] std::span<const Body> tubes() const;
    /// What problems are looked for in: the tubes, and then any hardware.
    [[nodiscard]] std::vector<Body> bodies() const;
    /// Every copy of a part counts.
    [[nodiscard]] std::size_t triangle_count() const;
};

class Dresser;
class PathBuilder;

/// The meshes of a document, kept up to date at a cost that depends only on what changed.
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
    /// Gives a lighter copy of a path the fittings of the full one, where they stand, at the copy's own detail.
    void dress_like(const SceneItem& full);

    /// Frees the working memory that makes the next update quick.
    void trim();

    /// An item stays at its address until its path is erased.
    [[nodiscard]] const std::map<PathId, SceneItem>& items() const { return items_; }
    /// Null if there is no such path.
    [[nodiscard]] const SceneItem* find(PathId id) const;
    /// Every item's `bodies`.
    [[nodiscard]] std::vector<Body> bodies() const;
    /// The first path's error, with the path's name before it.
    [[nodiscard]] Result<> check(Unit unit = Unit::m) const;

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] std::size_t triangle_count() const { return triangles_; }
    [[nodiscard]] std::size_t vertex_count() const { return vertices_; }

private:
    /// Builds and dresses the paths, and adds those whose fittings follow from them.
    void rebuild(std::set<PathId>& changed, std::set<PathId> parents);
    void evaluate(const PathPtr& path, SceneItem& item);
    void dress(SceneItem& item);
    void forget_counts(const SceneItem& item);
    void count(SceneItem& item, std::size_t first_new_part);

    PathSet paths_;
    std::map<PathId, SceneItem> items_;
    std::map<PathId, std::size_t> refused_;  ///< paths with an error, and the triangles that the others had then
    std::unique_ptr<PathBuilder> builder_;
    std::unique_ptr<Dresser> dresser_;
    Surfaces surfaces_;
    bool surfaces_changed_ = false;
    std::uint64_t last_revision_ = 0;
    std::size_t triangles_ = 0;
    std::size_t vertices_ = 0;
};

}  // namespace tubewright
