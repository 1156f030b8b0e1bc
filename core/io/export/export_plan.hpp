#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "core/io/export.hpp"

namespace tubewright {

/// A placed part is one instance of a part, or the part itself if it has no instances.
struct PlacedPart {
    const Part* part;
    const Instance* instance = nullptr;

    [[nodiscard]] const Mesh& mesh() const { return part->mesh; }
    [[nodiscard]] glm::vec3 turned(const glm::vec3& v) const { return instance ? instance->rotation * v : v; }
    /// Returns where the mesh's own (0, 0, 0) stands, measured from a point in the world.
    [[nodiscard]] Vec3 shift(const Vec3& from) const {
        return part->mesh.origin - from + (instance ? instance->offset : Vec3(0));
    }
    /// Returns the position of a vertex, measured from a point in the world.
    [[nodiscard]] Vec3 position(std::size_t vertex, const Vec3& from) const {
        return shift(from) + Vec3(turned(part->mesh.vertices[vertex].position));
    }
    /// Returns the exact bounds of those positions. A mesh's own bounds may be larger.
    [[nodiscard]] Box bounds(const Vec3& from) const;
};

/// One mesh of a file.
struct ExportShape {
    std::string name;
    Vec3 pivot;  ///< in the world
    std::vector<PlacedPart> parts;
};

/// One node of a file. It comes after its parent, which is never turned.
struct ExportNode {
    enum class Role { plain, lod_group, unseen };

    std::string name;  ///< distinct, and on one line
    Vec3 pivot;        ///< in the world
    std::optional<std::size_t> parent;
    std::optional<std::size_t> shape;
    glm::mat3 rotation{1};
    Role role = Role::plain;
};

/// Hands out names that differ in more than letter case, by numbering repeats.
class DistinctNames {
public:
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> repeats_;
};

/// A plan is what an export holds, whatever its format.
class ExportPlan {
public:
    struct Request {
        ExportSettings settings;
        std::optional<std::set<PathId>> only;
        Unit unit;  ///< of lengths in errors
        std::string merged_name;
        ExportFormat::Layout layout;
    };

    /// The plan points into the scene. It fills in the report's counts.
    [[nodiscard]] Result<> make(const Scene& scene, const Request& request, ExportReport& report);

    std::vector<const SceneItem*> items;  ///< at full detail
    std::vector<ExportShape> shapes;
    std::vector<ExportNode> nodes;
    Vec3 origin{};  ///< of the file, in the world

    /// Returns the node's offset from its parent, or else from the file's origin.
    [[nodiscard]] Vec3 offset_of(const ExportNode& node) const {
        return node.pivot - (node.parent ? nodes[*node.parent].pivot : origin);
    }
    [[nodiscard]] bool merges_paths() const { return request_.settings.merge && items.size() > 1; }
    /// These count all the shapes together.
    [[nodiscard]] std::size_t vertex_count() const;
    [[nodiscard]] std::size_t triangle_count() const;

private:
    using Items = std::vector<const SceneItem*>;

    Result<Items> sweep_level(int level);
    /// Adds one object that holds `count` of the items, starting at the index `first`.
    void add_object(const std::string& name, std::size_t first, std::size_t count, ExportReport& report);
    std::size_t add_node(ExportNode node, std::vector<PlacedPart> parts = {});
    void add_instances(const Part& part, std::size_t parent, const char* suffix);
    void add_colliders(std::span<const SceneItem* const> object_items, std::size_t object, ExportReport& report);

    Request request_;
    std::vector<Items> levels_;  ///< The levels of detail start with the full one.
    std::deque<Scene> scenes_;   ///< These own the paths that were swept again for a level.
    std::deque<Part> colliders_;
    /// Shapes are found by vertices, indices and material, so that paths with the same link or fitting share one.
    std::map<std::tuple<std::string_view, std::string_view, Material>, std::size_t> instanced_shapes_;
    DistinctNames names_;
};

/// Returns a path's name as files hold it.
[[nodiscard]] std::string export_name(const Path& path);

}  // namespace tubewright
