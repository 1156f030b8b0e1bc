#include "core/scene/scene.hpp"

#include <fmt/core.h>

#include "core/document/attachments.hpp"
#include "core/document/text.hpp"
#include "core/scene/fitting_parts.hpp"
#include "core/scene/layout_stage.hpp"
#include "core/scene/mesh_stage.hpp"

namespace tubewright {
namespace {

bool is_plain(const Style& style) {
    return style.rope.construction == Construction::none && style.bundle.count == 1;
}

/// Colours decide how ropes and bundles fall into parts, so only a plain tube keeps its mesh through a change of look.
bool same_shape(const Path& a, const Path& b) {
    const bool plain = is_plain(a.style) && is_plain(b.style);
    return a.hidden == b.hidden && (plain ? a.style.tube == b.style.tube : a.style == b.style) && a.nodes == b.nodes;
}

std::size_t vertices_of(const SceneItem& item) {
    std::size_t count = 0;
    for (const Part& part : item.parts) count += part.mesh.vertices.size() * part.copies();
    return count;
}

}  // namespace

std::span<const Body> SceneItem::tubes() const {
    return members.empty() ? std::span(&body, body.skeleton->centreline.pieces.empty() ? 0 : 1) : members;
}

std::vector<Body> SceneItem::bodies() const {
    std::vector<Body> all(tubes().begin(), tubes().end());
    if (hardware.is_fittings()) all.push_back(hardware);
    return all;
}

std::size_t SceneItem::triangle_count() const {
    std::size_t count = 0;
    for (const Part& part : parts) count += part.mesh.triangle_count() * part.copies();
    return count;
}

struct Scene::Stages {
    CentrelineStage centrelines;
    LayoutStage layouts;
    MeshStage meshes;
};

Scene::Scene() : stages_(std::make_unique<Stages>()) {}
Scene::Scene(Scene&&) noexcept = default;
Scene& Scene::operator=(Scene&&) noexcept = default;
Scene::~Scene() = default;

std::vector<PathId> Scene::update(const PathSet& paths) {
    std::set<PathId> changed;
    std::set<PathId> old_parents;
    // Erased paths go first, so that their triangles do not count against the limit.
    paths.for_each_change(paths_, [&](const PathPtr& before, const PathPtr& after) {
        const PathId id = (after ? after : before)->id;
        changed.insert(changed.end(), id);
        if (before) old_parents.insert({parent_at(*before, 0), parent_at(*before, 1)});
        if (after) return;
        forget_counts(items_.at(id));
        items_.erase(id);
        refused_.erase(id);
    });
    paths_ = paths;
    rebuild(changed, std::move(old_parents));

    std::set<PathId> roomier;
    for (const auto& [id, others] : refused_) {
        if (triangles_ < others) roomier.insert(id);
    }
    rebuild(roomier, {});
    changed.merge(roomier);
    return {changed.begin(), changed.end()};
}

void Scene::rebuild(std::set<PathId>& changed, std::set<PathId> parents) {
    if (changed.empty() && !surfaces_changed_) return;
    // The world lets go of the old skeletons first, so that their memory can be used again.
    std::map<PathId, std::vector<Body>> bodies;
    for (const PathId id : changed) bodies.emplace_hint(bodies.end(), id, std::vector<Body>());
    world_.set(std::exchange(bodies, {}));

    std::vector<std::pair<PathId, std::shared_ptr<Skeleton>>> traced;
    for (const PathId id : changed) {
        if (!paths_.attached_to(id).empty()) parents.insert(id);
        const PathPtr& path = paths_.find(id);
        if (!path) continue;
        parents.insert({parent_at(*path, 0), parent_at(*path, 1)});
        SceneItem& item = items_[id];
        if (item.body.path && !item.error && same_shape(*item.body.path, *path)) {
            item.body.path = path;
            for (Body& member : item.members) member.path = path;
            if (is_plain(path->style) && !item.parts.empty()) item.parts.front().material = path->style.material;
        } else {
            traced.emplace_back(id, stages_->centrelines.trace(path, item));
        }
    }

    parents.erase(0);
    stages_->layouts.rejoin(parents, paths_, *this, changed);
    if (std::exchange(surfaces_changed_, false)) {
        for (const auto& [id, item] : items_) {
            if (item.body.path->style.fittings.brackets) changed.insert(id);
        }
    }
    for (auto line = traced.begin(); const PathId id : changed) {
        if (!paths_.find(id)) continue;
        SceneItem& item = items_.at(id);
        complete(item, line != traced.end() && line->first == id ? std::move(line++->second) : nullptr);
        bodies.emplace_hint(bodies.end(), id, item.bodies());
    }
    for (const PathId id : parents) {
        if (paths_.find(id) && !changed.contains(id)) stages_->layouts.divide(items_.at(id));
    }
    world_.set(std::move(bodies));
}

void Scene::complete(SceneItem& item, std::shared_ptr<Skeleton> line) {
    forget_counts(item);
    refused_.erase(item.body.path->id);
    if (item.error) return refuse(item, *item.error);
    if (item.body.path->hidden) {
        item = {.body = item.body};
        return;
    }
    const std::size_t room = limits::triangles - triangles_;
    const bool sweeps = line != nullptr;
    const Result<std::vector<TracedTube>> tubes =
        sweeps ? stages_->centrelines.tubes_along(std::move(line), room, item) : std::vector<TracedTube>();
    if (!tubes) return refuse(item, tubes.error());
    if (const Result<> laid_out = stages_->layouts.lay_out(item, surfaces_); !laid_out)
        return refuse(item, laid_out.error());
    if (sweeps) {
        if (const Result<> swept = stages_->meshes.sweep(*tubes, room, item); !swept)
            return refuse(item, swept.error());
        item.tube_parts = item.parts.size();
    }
    mesh_fittings(item);
    if (item.triangle_count() > room) {
        return refuse(item, {fmt::format("its fittings would take the project past {}",
                                         format_count(limits::triangles, "triangle"))});
    }
    count(item, sweeps ? 0 : item.tube_parts);
}

void Scene::refuse(SceneItem& item, Error error) {
    item = {.body = {item.body.path, std::make_shared<Skeleton>()}, .error = std::move(error)};
    refused_[item.body.path->id] = triangles_;
}

Result<FittingLayout> Scene::try_fittings(const Path& path) const {
    return stages_->layouts.layout_of(std::make_shared<const Path>(path), items_.at(path.id), surfaces_);
}

void Scene::set_surfaces(Surfaces surfaces) {
    surfaces_ = std::move(surfaces);
    surfaces_changed_ = true;
}

void Scene::trim() {
    stages_->centrelines = {};
    stages_->meshes = {};
}

void Scene::dress_like(const SceneItem& full) {
    const auto found = items_.find(full.body.path->id);
    if (found == items_.end() || found->second.parts.empty()) return;
    SceneItem& item = found->second;
    forget_counts(item);
    item.fittings = full.fittings;
    mesh_fittings(item);
    count(item, item.tube_parts);
}

void Scene::forget_counts(const SceneItem& item) {
    triangles_ -= item.triangle_count();
    vertices_ -= vertices_of(item);
}

void Scene::count(SceneItem& item, std::size_t first_new_part) {
    for (Part& part : std::span(item.parts).subspan(first_new_part)) part.revision = ++last_revision_;
    triangles_ += item.triangle_count();
    vertices_ += vertices_of(item);
}

const SceneItem* Scene::find(PathId id) const {
    const auto found = items_.find(id);
    return found == items_.end() ? nullptr : &found->second;
}

std::vector<Body> Scene::bodies() const {
    std::vector<Body> bodies;
    for (const auto& [id, item] : items_) std::ranges::move(item.bodies(), std::back_inserter(bodies));
    return bodies;
}

Result<> Scene::check(Unit unit) const {
    for (const auto& [id, item] : items_) {
        if (item.error) return fail(one_line(item.body.path->name) + ": " + describe(*item.error, unit));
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
