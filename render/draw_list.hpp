#pragma once

#include <map>
#include <vector>

#include "render/finishes.hpp"
#include "render/instances.hpp"
#include "render/object_part.hpp"
#include "render/view.hpp"

namespace tubewright {

/// These ranges of one page's indices are drawn in one call.
class IndexRanges {
public:
    void add(const void* offset, GLsizei count, GLint first_vertex) {
        offsets_.push_back(offset);
        counts_.push_back(count);
        first_vertices_.push_back(first_vertex);
    }
    [[nodiscard]] bool empty() const { return counts_.empty(); }
    /// The page must be bound.
    void draw() const {
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_INT, offsets_.data(),
                                      static_cast<GLsizei>(counts_.size()), first_vertices_.data());
    }

private:
    // OpenGL takes these as three arrays.
    std::vector<const void*> offsets_;
    std::vector<GLsizei> counts_;
    std::vector<GLint> first_vertices_;
};

/// The parts to draw, in batches that need one call each.
struct DrawList {
    struct Key {
        Finish* finish;
        const MeshPage* page;
        bool solid;  ///< closed, so that its back faces never show

        auto operator<=>(const Key&) const = default;
    };
    struct Batch {
        std::vector<std::uint32_t> rows;                         ///< of the parts that stand once
        IndexRanges ranges;                                      ///< of those parts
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
