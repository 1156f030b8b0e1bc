#pragma once

#include <functional>
#include <map>
#include <set>

#include "core/scenery/model.hpp"
#include "core/world/body.hpp"

namespace tubewright {

/// A point on a tube, a fitting or a reference model.
struct WorldHit {
    Vec3 point{};
    Vec3 normal{};  ///< of unit length, on the side that the question was asked from
    double distance = 0;
    const Body* body = nullptr;    ///< set for a tube or a fitting
    const Model* model = nullptr;  ///< set for a model
};

/// Some neighbouring strips of one body.
struct StripRun {
    const Body* body;
    const BodyStrips* strips;
    std::uint32_t first;
    std::uint32_t count;
};

/// Everything that takes up room: tubes, fittings and reference models. It answers the geometric questions of problems,
/// picking and brackets.
///
/// A world is a value. A copy is a snapshot that any thread can ask, and costs the same for 10,000 paths as for 10.
/// The pointers in an answer last as long as the snapshot does.
class World {
public:
    /// A question passes over the paths for which this is true.
    using Ignores = std::function<bool(PathId)>;

    /// Replaces the bodies of some paths. A path with no bodies has gone.
    void set(std::map<PathId, std::vector<Body>> changes);
    void set_models(Models models) { models_.assign(models.begin(), models.end()); }

    [[nodiscard]] Models models() const { return models_; }
    /// Returns nothing if there is no such path.
    [[nodiscard]] std::span<const Body> bodies_of(PathId id) const;
    [[nodiscard]] std::set<PathId> paths() const;

    /// Whether nothing is inside a capsule, and the capsule is not inside a solid.
    [[nodiscard]] bool is_free(const Capsule& capsule, const Ignores& ignores = {}) const;
    /// These two take a tube for the round one that holds it, and a fitting for capsules round its colliders.
    [[nodiscard]] std::optional<WorldHit> nearest(const Vec3& point, double reach, const Ignores& ignores = {}) const;
    [[nodiscard]] std::optional<WorldHit> raycast(const Ray& ray, double reach, const Ignores& ignores = {}) const;

    /// Builds now what the first question would have to.
    void prepare() const;

    struct Layer;

    /// Finds strips for questions of the caller's own. It refers to the world.
    class Search {
    public:
        Search(const World& world, Ignores ignores);

        [[nodiscard]] bool is_empty() const { return layers_.empty(); }

        /// Visits each run of strips whose bounds, and the bounds round those, pass the test. The bounds include the
        /// paths' clearances. It stops, and returns false, when `visit` does.
        bool operator()(const std::function<bool(const Capsule&, const Box&)>& is_near,
                        const std::function<bool(const StripRun&)>& visit) const;
        /// Visits each run that may meet a capsule.
        bool operator()(const Capsule& capsule, const std::function<bool(const StripRun&)>& visit) const;

    private:
        Ignores ignores_;
        std::vector<std::pair<const Layer*, const std::vector<PathId>*>> layers_;
    };

private:
    /// A layer, less the paths that have changed since it was made.
    struct Slot {
        std::shared_ptr<const Layer> layer;
        std::shared_ptr<const std::vector<PathId>> struck_out;  ///< in order
        std::size_t size;                                       ///< the rings and colliders that are left
    };

    [[nodiscard]] static Slot merged(std::span<const Slot> slots);

    std::vector<Slot> slots_;  ///< the oldest comes first
    std::vector<ModelPtr> models_;
};

}  // namespace tubewright
