#include "core/scene/scene.hpp"

#include <fmt/core.h>

#include "core/document/attachments.hpp"
#include "core/document/text.hpp"
#include "core/scene/dresser.hpp"
#include "core/scene/fitting_parts.hpp"
#include "core/scene/path_builder.hpp"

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
    return members.empty() ? std::span(&body, parts.empty() ? 0 : 1) : members;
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

Scene::Scene() : builder_(std::make_unique<PathBuilder>()), dresser_(std::make_unique<Dresser>()) {}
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
    for (const PathId id : changed) {
        if (!paths_.attached_to(id).empty()) parents.insert(id);
        if (const PathPtr& path = paths_.find(id)) {
            parents.insert({parent_at(*path, 0), parent_at(*path, 1)});
            evaluate(path, items_[id]);
        }
    }
    parents.erase(0);
    dresser_->rejoin(parents, paths_, *this, changed);
    if (std::exchange(surfaces_changed_, false)) {
        for (const auto& [id, item] : items_) {
            if (item.body.path->style.fittings.brackets) changed.insert(id);
        }
    }
    for (const PathId id : changed) {
        if (paths_.find(id)) dress(items_.at(id));
    }
    for (const PathId id : parents) {
        if (paths_.find(id) && !changed.contains(id)) dresser_->divide(items_.at(id));
    }
}

void Scene::set_surfaces(Surfaces surfaces) {
    surfaces_ = std::move(surfaces);
    surfaces_changed_ = true;
}

void Scene::trim() {
    builder_ = std::make_unique<PathBuilder>();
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

void Scene::evaluate(const PathPtr& path, SceneItem& item) {
    if (item.body.path && !item.error && same_shape(*item.body.path, *path)) {
        item.body.path = path;
        for (Body& member : item.members) member.path = path;
        if (is_plain(path->style) && !item.parts.empty()) item.parts.front().material = path->style.material;
        return;
    }
    forget_counts(item);
    builder_->build(path, limits::triangles - triangles_, item);
    refused_.erase(path->id);
    if (item.error) refused_.emplace(path->id, triangles_);
    item.tube_parts = item.parts.size();
    count(item, 0);
}

void Scene::dress(SceneItem& item) {
    forget_counts(item);
    Result<> dressed = dresser_->dress(item, surfaces_);
    if (dressed && item.triangle_count() > limits::triangles - triangles_)
        dressed = fail(
            fmt::format("its fittings would take the project past {}", format_count(limits::triangles, "triangle")));
    if (!dressed) {
        item = {.body = {item.body.path, std::make_shared<Skeleton>()}, .error = dressed.error()};
        refused_[item.body.path->id] = triangles_;
    }
    count(item, item.tube_parts);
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
