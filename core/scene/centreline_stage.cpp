#include "core/scene/centreline_stage.hpp"

#include <atomic>

#include "core/document/bundle.hpp"
#include "core/rope/member.hpp"
#include "core/rope/rope_limits.hpp"

namespace tubewright {
namespace {

/// Returns the same skeleton if nothing else can still be reading it, so that its memory is used again.
std::shared_ptr<Skeleton> reused(std::shared_ptr<const Skeleton> skeleton) {
    if (skeleton.use_count() != 1) return std::make_shared<Skeleton>();
    // Orders the writes that follow after the reads of any thread that has just let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
    return std::const_pointer_cast<Skeleton>(std::move(skeleton));
}

}  // namespace

Material coloured(Material material, std::span<const Colour> colours, std::size_t turn) {
    if (!colours.empty()) material.colour = colours[turn % colours.size()];
    return material;
}

// If a search still holds the path's skeleton, one that the path had before may be free.
std::shared_ptr<Skeleton> CentrelineStage::writable_skeleton(PathId id, Body& body) {
    if (std::exchange(retired_from_, id) != id) retired_ = {};
    for (std::shared_ptr<const Skeleton>& spare : retired_) {
        if (body.skeleton.use_count() > 1 && spare.use_count() <= 1) std::swap(spare, body.skeleton);
    }
    return reused(std::move(body.skeleton));
}

std::shared_ptr<Skeleton> CentrelineStage::trace(const PathPtr& path, SceneItem& item) {
    item.hardware = {};
    item.error.reset();
    std::shared_ptr<Skeleton> skeleton = writable_skeleton(path->id, item.body);
    item.body = {path, skeleton};
    if (!path->hidden) {
        const Result<> traced = check_ranges(path->style.rope, path->style.bundle).and_then([&] {
            return sweeper_.trace(path->nodes, line_options(path->style), skeleton->centreline);
        });
        if (traced) return skeleton;
        item.error = traced.error();
    }
    *skeleton = {};
    return nullptr;
}

Result<std::vector<TracedTube>> CentrelineStage::tubes_along(std::shared_ptr<Skeleton> line, std::size_t triangle_limit,
                                                             SceneItem& item) {
    const Path& path = *item.body.path;
    std::vector<Body> old_members = std::exchange(item.members, {});
    std::vector<TracedTube> tubes;
    if (path.style.bundle.count == 1) {
        tubes.push_back({std::move(line)});
        return tubes;
    }
    // Members keep their places in the frames of the line, which only sweeping it gives.
    if (const Result<> swept = sweeper_.sweep(*line, line_options(path.style), unseen_, triangle_limit); !swept)
        return fail(swept.error());
    const std::vector<Vec2> offsets = member_offsets(path.style);
    std::size_t pieces = 0;
    for (std::size_t i = 0; !line->rings.empty() && i < offsets.size(); ++i) {
        const Member member(path, *line, sweeper_.stations(), i, offsets[i]);
        auto style =
            std::make_unique<const Style>(Style{.tube = member.options,
                                                .material = coloured(path.style.material, path.style.strand_colours, i),
                                                .rope = path.style.rope});
        std::shared_ptr<Skeleton> skeleton =
            reused(i < old_members.size() ? std::move(old_members[i].skeleton) : nullptr);
        if (const Result<> traced = member_sweeper_.trace(member.nodes, line_options(*style), skeleton->centreline);
            !traced)
            return fail(traced.error());
        if (skeleton->centreline.pieces.empty()) continue;
        // Each piece takes at least a band of triangles, so a bundle that is far too large is refused here, cheaply.
        pieces += skeleton->centreline.pieces.size();
        if (pieces * 2 * line->section->outer.size() > triangle_limit) return mesh_too_large();
        member.refer_to_path(*skeleton);
        item.members.push_back({item.body.path, skeleton});
        tubes.push_back({std::move(skeleton), std::move(style)});
    }
    return tubes;
}

}  // namespace tubewright
