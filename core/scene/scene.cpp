#include "core/scene/scene.hpp"

#include <atomic>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

bool same_shape(const Path& a, const Path& b) {
    return a.hidden == b.hidden && a.style.tube == b.style.tube && a.nodes == b.nodes;
}

/// The item's own skeleton if nothing else can still be reading it, so that its memory is used again.
std::shared_ptr<Skeleton> writable_skeleton(const SceneItem& item) {
    if (item.body.skeleton.use_count() != 1) return std::make_shared<Skeleton>();
    // Orders the writes that follow after the reads of any thread that has just let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
    return std::const_pointer_cast<Skeleton>(item.body.skeleton);
}

}  // namespace

std::size_t SceneItem::triangle_count() const {
    std::size_t count = 0;
    for (const Part& part : parts) count += part.mesh.triangle_count();
    return count;
}

std::vector<PathId> Scene::update(const PathSet& paths) {
    std::vector<PathId> changed;
    // Erased paths go first, so that their triangles do not count against the limit.
    paths.for_each_change(paths_, [&](const PathPtr& before, const PathPtr& after) {
        changed.push_back(after ? after->id : before->id);
        if (after) return;
        forget_counts(items_.at(before->id));
        items_.erase(before->id);
    });
    for (const PathId id : changed) {
        if (const PathPtr& path = paths.find(id)) evaluate(path, items_[id]);
    }
    paths_ = paths;
    return changed;
}

void Scene::forget_counts(const SceneItem& item) {
    triangles_ -= item.triangle_count();
    for (const Part& part : item.parts) vertices_ -= part.mesh.vertices.size();
}

void Scene::evaluate(const PathPtr& path, SceneItem& item) {
    if (!item.body.path || item.error || !same_shape(*item.body.path, *path)) {
        forget_counts(item);
        const std::shared_ptr<Skeleton> skeleton = writable_skeleton(item);
        item.parts.resize(1);
        Part& part = item.parts.front();
        const std::span<const Node> nodes = path->hidden ? std::span<const Node>() : path->nodes;
        const Result<> swept =
            sweeper_.sweep(nodes, path->style.tube, part.mesh, *skeleton, limits::triangles - triangles_);
        part.revision = ++last_revision_;
        triangles_ += part.mesh.triangle_count();
        vertices_ += part.mesh.vertices.size();
        item.body.skeleton = skeleton;
        item.error = swept || path->hidden ? std::nullopt : std::optional(swept.error());
        if (part.mesh.indices.empty()) item.parts.clear();
    }
    item.body.path = path;
    for (Part& part : item.parts) part.material = path->style.material;
}

const SceneItem* Scene::find(PathId id) const {
    const auto found = items_.find(id);
    return found == items_.end() ? nullptr : &found->second;
}

std::vector<Body> Scene::bodies() const {
    std::vector<Body> bodies;
    for (const auto& [id, item] : items_) {
        if (!item.parts.empty()) bodies.push_back(item.body);
    }
    return bodies;
}

Result<> Scene::check() const {
    for (const auto& [id, item] : items_) {
        if (item.error) return fail(one_line(item.body.path->name) + ": " + item.error->message);
    }
    return {};
}

Box Scene::bounds() const {
    Box box;
    for (const auto& [id, item] : items_) {
        for (const Part& part : item.parts) box.add(part.mesh.bounds);
    }
    return box;
}

}  // namespace tubewright
