#include "core/scene/mesh_stage.hpp"

#include "core/document/bundle.hpp"
#include "core/rope/chain.hpp"
#include "core/rope/rope_limits.hpp"
#include "core/rope/rope_look.hpp"

namespace tubewright {

Result<> MeshStage::sweep(std::span<const TracedTube> tubes, std::size_t triangle_limit, SceneItem& item) {
    item_ = &item;
    part_count_ = 0;
    triangle_limit_ = triangle_limit;
    Result<> swept;
    for (std::size_t i = 0; swept && i < tubes.size(); ++i) {
        const Style& style = tubes[i].member_style ? *tubes[i].member_style : item.body.path->style;
        swept = add_tube(style, 1.0 / static_cast<double>(tubes.size() - i), *tubes[i].skeleton);
    }
    item.parts.resize(part_count_);
    std::erase_if(item.parts, [](const Part& part) { return part.mesh.indices.empty(); });
    return swept;
}

Part& MeshStage::add_part(const Material& material) {
    if (part_count_ == item_->parts.size()) item_->parts.emplace_back();
    Part& part = item_->parts[part_count_++];
    part.material = material;
    part.instances.clear();
    part.mesh.origin = unseen_.origin;
    return part;
}

std::size_t MeshStage::triangles_left() const {
    std::size_t used = 0;
    for (const Part& part : std::span(item_->parts).first(part_count_))
        used += part.mesh.triangle_count() * part.copies();
    return triangle_limit_ - std::min(used, triangle_limit_);
}

Result<> MeshStage::add_tube(const Style& style, double fraction, Skeleton& skeleton) {
    const RopeOptions& rope = style.rope;
    const std::size_t limit = triangles_left();
    const bool plain = rope.construction == Construction::none;
    const bool chain = rope.construction == Construction::chain;
    const bool as_tube = plain || (!rope.strands && !chain);
    Mesh& mesh = as_tube ? add_part(style.material).mesh : unseen_;
    if (plain) return sweeper_.sweep(skeleton, style.tube, mesh, limit);

    Result<> swept = sweeper_.sweep(skeleton, line_options(style), mesh, limit);
    if (!swept || skeleton.rings.empty()) return swept;
    if (as_tube) {
        picture_lay(style, skeleton.centreline.length, mesh);
        return {};
    }
    const double radius = style.tube.section.radius;
    spine_.follow(sweeper_.stations(), skeleton.centreline.closed, chain ? std::optional(radius) : std::nullopt);
    if (Result<> fits = check_triangles(rope, spine_, radius, static_cast<double>(limit) * fraction); !fits)
        return fits;
    if (chain) return add_chain(style, skeleton.bounds);
    add_strands(style);
    return {};
}

Result<> MeshStage::add_chain(const Style& style, const Box& bounds) {
    const Result<Mesh> link = link_mesh(style.rope, style.tube);
    if (!link) return fail(link.error());
    const std::vector<Instance> links = place_links(spine_, unseen_.origin);
    const std::size_t colours = std::clamp<std::size_t>(style.strand_colours.size(), 1, links.size());
    for (std::size_t turn = 0; turn < colours; ++turn) {
        Part& part = add_part(coloured(strand_material(style.material), style.strand_colours, turn));
        part.mesh = *link;
        part.mesh.origin = unseen_.origin;
        // The last link may stand past the end of the path.
        part.mesh.bounds = bounds.grown(largest_part(link->bounds.high));
        for (std::size_t i = turn; i < links.size(); i += colours) part.instances.push_back(links[i]);
    }
    return {};
}

void MeshStage::add_strands(const Style& style) {
    strands_.start(spine_, style.rope, style.tube);
    const Material material = strand_material(style.material);
    const int colours = std::clamp(static_cast<int>(style.strand_colours.size()), 1, strands_.count());
    for (int turn = 0; turn < colours; ++turn) {
        Part& part = add_part(coloured(material, style.strand_colours, static_cast<std::size_t>(turn)));
        strands_.mesh_strands(turn, colours, part.mesh);
    }
    if (!strands_.mesh_core(add_part(coloured(material, style.strand_colours, 0)).mesh)) --part_count_;
}

}  // namespace tubewright
