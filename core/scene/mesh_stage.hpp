#pragma once

#include "core/rope/strands.hpp"
#include "core/scene/centreline_stage.hpp"

namespace tubewright {

/// The last stage of a scene sweeps centrelines into parts. It keeps its working memory between calls, and reuses the
/// item's. Fittings are meshed in fitting_parts.hpp.
class MeshStage {
public:
    /// Replaces the item's parts with those of its tubes, whose revisions it leaves unset.
    [[nodiscard]] Result<> sweep(std::span<const TracedTube> tubes, std::size_t triangle_limit, SceneItem& item);

private:
    /// The tube may use this `fraction` of the triangles that are left.
    Result<> add_tube(const Style& style, double fraction, Skeleton& skeleton);
    Result<> add_chain(const Style& style, const Box& bounds);
    void add_strands(const Style& style);
    Part& add_part(const Material& material);
    [[nodiscard]] std::size_t triangles_left() const;

    Sweeper sweeper_;
    Spine spine_;
    StrandMesher strands_;
    Mesh unseen_;  ///< the tube that only guides strands or links
    SceneItem* item_ = nullptr;
    std::size_t part_count_ = 0;
    std::size_t triangle_limit_ = 0;
};

}  // namespace tubewright
