#pragma once

#include <map>
#include <vector>

#include "render/finishes.hpp"
#include "render/instances.hpp"
#include "render/object_part.hpp"
#include "render/view.hpp"

namespace tubewright {

/// The parts to draw, in batches that need one call each.
struct DrawList {
    struct Key {
        Finish* finish;
        const MeshPage* page;
        bool solid;  ///< closed, so that its back faces never show

        auto operator<=>(const Key&) const = default;
    };
    struct Batch {
        std::vector<std::uint32_t> rows;  ///< of the parts that stand once
        std::vector<GLsizei> index_counts;
        std::vector<const void*> index_offsets;
        std::vector<GLint> first_vertices;
        std::vector<std::vector<std::uint32_t>> instanced_rows;  ///< by mesh, which needs a call each
    };

    std::map<Key, Batch> batches;
    std::size_t triangles = 0;
    Box bounds;
};

/// A record holds what a frame needs to know of one part. It is small, because every frame reads them all.
struct DrawRecord {
    Box bounds;
    DrawList::Key key{};  ///< its page is null if the row is free
    const InstancedMesh* instanced = nullptr;
    const void* index_offset = nullptr;
    GLsizei index_count = 0;
    GLint first_vertex = 0;
    std::uint32_t triangles = 0;
    ObjectId object = 0;
};

/// Sorts the parts that are in the picture into batches.
class DrawListBuilder {
public:
    explicit DrawListBuilder(const Projection& projection) : frustum_(projection) {}

    /// Rows must come in order.
    void add(std::uint32_t row, const DrawRecord& part);

    DrawList list;

private:
    Frustum frustum_;
    DrawList::Key key_{};  ///< of the last part, which the next is likely to share
    DrawList::Batch* batch_ = nullptr;
    std::map<std::pair<const DrawList::Batch*, const InstancedMesh*>, std::size_t> places_;
};

}  // namespace tubewright
