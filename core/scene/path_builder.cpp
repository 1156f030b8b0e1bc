#include "core/scene/path_builder.hpp"

#include <atomic>

namespace tubewright {
namespace {

/// The body's own skeleton if nothing else can still be reading it, so that its memory is used again.
std::shared_ptr<Skeleton> writable_skeleton(const Body& body) {
    if (body.skeleton.use_count() != 1) return std::make_shared<Skeleton>();
    // Orders the writes that follow after the reads of any thread that has just let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
    return std::const_pointer_cast<Skeleton>(body.skeleton);
}

}  // namespace

void PathBuilder::build(const PathPtr& path, std::size_t triangle_limit, SceneItem& item) {
    const std::shared_ptr<Skeleton> skeleton = writable_skeleton(item.body);
    item.parts.resize(1);
    Part& part = item.parts.front();
    part.material = path->style.material;
    const std::span<const Node> nodes = path->hidden ? std::span<const Node>() : path->nodes;
    const Result<> swept = sweeper_.sweep(nodes, path->style.tube, part.mesh, *skeleton, triangle_limit);
    item.body = {path, skeleton};
    item.error = swept || path->hidden ? std::nullopt : std::optional(swept.error());
    if (part.mesh.indices.empty()) item.parts.clear();
}

}  // namespace tubewright
