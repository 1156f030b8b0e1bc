#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "app/editor/selection.hpp"
#include "core/scene/scene.hpp"
#include "core/view/camera.hpp"

namespace tubewright {

struct NodeHit {
    PathPtr path;
    NodeIndex index;

    [[nodiscard]] const Node& node() const { return path->nodes[index]; }
    [[nodiscard]] bool is_end() const {
        return !path->style.tube.curve.closed && (index == 0 || index + 1 == path->nodes.size());
    }
};

struct TubeHit {
    PathPtr path;
    NodeIndex leg;    ///< the node that the leg under the pointer leaves
    Vec3 centre;      ///< the nearest point on the centreline
    double distance;  ///< along the ray, to the tube's surface
    bool straight;
};

using NodeTest = std::function<bool(const Path&, const Node&)>;

/// Finds what is under the pointer. Hidden paths are never found, and locked ones only as nodes to snap to.
class Picker {
public:
    void update(const Scene& scene, std::span<const PathId> changed);

    /// The nearest node on the screen, within `reach` pixels, that passes the test.
    [[nodiscard]] std::optional<NodeHit> node_at(const Camera& camera, Vec2 pixel, double reach,
                                                 const NodeTest& test) const;
    /// A tube thinner than `reach` pixels counts as that thick. The path `passed` is looked through.
    [[nodiscard]] std::optional<TubeHit> tube_at(const Camera& camera, Vec2 pixel, double reach,
                                                 PathId passed = 0) const;
    /// Adds the nodes inside a rectangle, and whole paths where all their nodes are.
    void select_in(const Camera& camera, Vec2 corner, Vec2 opposite, Selection& selection) const;

    /// Visits each path that is shown, until `visit` returns false.
    void for_each_path(const std::function<bool(const Path&)>& visit) const;
    /// Returns a box round all shown nodes and tubes.
    [[nodiscard]] Box bounds() const;

private:
    struct Entry {
        Vec3 centre;
        double radius;
        Box box;
        const SceneItem* item;
        PathId id;
    };

    [[nodiscard]] std::vector<const SceneItem*> items_near(const Camera& camera, Vec2 pixel, double reach) const;

    std::vector<Entry> entries_;
    std::unordered_map<PathId, std::size_t> places_;
    const Scene* scene_ = nullptr;
    std::set<PathId> meshless_;  ///< these are shown, and picked, as bare legs
};

}  // namespace tubewright
