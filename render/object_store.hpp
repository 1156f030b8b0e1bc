#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

#include "render/bend_tightness.hpp"
#include "render/draw_list.hpp"
#include "render/part_table.hpp"

namespace tubewright {

/// One mesh of an object, on the GPU.
struct StoredPart {
    std::shared_ptr<PooledMesh> mesh;          ///< null if this row is free
    std::shared_ptr<InstancedMesh> instanced;  ///< null if the mesh stands once
    std::uint64_t revision = 0;
    Material material;
    std::shared_ptr<Finish> finish;
    std::shared_ptr<const std::vector<BendSpan>> spans;
    std::vector<TightnessRun> tightness;  ///< empty until it is first shown
};

/// The objects on the GPU. Each part has a row in a table of origins and colours, which the vertex shader reads.
class ObjectStore {
public:
    explicit ObjectStore(Finishes& finishes) : finishes_(finishes) {}

    /// `set` and `remove` return whether anything changed.
    bool set(ObjectId id, std::span<const ObjectPart> parts, const Skeleton& skeleton);
    bool remove(ObjectId id);
    void find_finishes_again();

    /// Lists the parts in the picture, of every object or of those that `wanted` accepts.
    [[nodiscard]] DrawList list(const Projection& projection, const std::function<bool(ObjectId)>& wanted = {}) const;
    /// Lists the parts of a few objects, at a cost that does not depend on the others.
    [[nodiscard]] DrawList list_of(const Projection& projection, std::span<const ObjectId> ids) const;

    /// This chooses what `draw` gives the program, besides the table.
    enum class ShaderInputs { shape, shape_of_solids, finishes, tightness };
    /// Draws with a program in use, whose vertex shader is object.vert. `culled` is the side of solid parts that is
    /// left out: GL_BACK, GL_FRONT or GL_NONE.
    void draw(const DrawList& list, const gl::Program& program, const Vec3& anchor, ShaderInputs inputs, GLenum culled);

    [[nodiscard]] Box bounds() const;
    /// Changes whenever a mesh does.
    [[nodiscard]] std::uint64_t shape_version() const { return shape_version_; }

    struct Counts {
        std::size_t draw_calls = 0;
        std::size_t uploaded_bytes = 0;
    };
    /// Returns the work that was done since the last call.
    [[nodiscard]] Counts take_counts() { return std::exchange(counts_, {}); }

private:
    void resize_rows(std::vector<std::uint32_t>& rows, std::size_t count);
    std::uint32_t take_row();
    void free_row(std::uint32_t row);
    void set_mesh(std::uint32_t row, const ObjectPart& source);
    std::shared_ptr<InstancedMesh> shared_mesh_for(const Mesh& mesh);
    void release_instances(std::uint32_t row);
    /// Returns the tint.
    glm::vec3 set_material(std::uint32_t row, const Material& material);
    const std::vector<TightnessRun>& tightness_of(std::uint32_t row);
    void draw_tightness(const DrawList::Batch& batch, const gl::Program& program);

    Finishes& finishes_;
    MeshPool pool_;
    std::vector<StoredPart> parts_;         ///< by row
    std::vector<DrawRecord> draw_records_;  ///< by row
    PartTable table_;                       ///< by row
    std::set<std::uint32_t> free_rows_;
    std::unordered_map<ObjectId, std::vector<std::uint32_t>> rows_of_;
    /// Meshes are found by the hashes of their vertices and indices, so that one fitting on many pipes is one mesh.
    std::map<std::pair<std::size_t, std::size_t>, std::weak_ptr<InstancedMesh>> shared_;
    std::size_t shared_after_pruning_ = 0;
    mutable std::optional<Box> bounds_;  ///< unset while out of date
    std::uint64_t shape_version_ = 0;
    Counts counts_;
};

}  // namespace tubewright
