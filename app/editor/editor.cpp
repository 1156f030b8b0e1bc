#include "app/editor/editor.hpp"

#include <fmt/core.h>

#include "core/document/node_finder.hpp"
#include "core/edit/attaching.hpp"
#include "core/scene/surfaces.hpp"

namespace tubewright {
namespace {

/// Looking down on a patch of ground about six metres wide, turned so that no two axes line up.
constexpr Viewpoint first_view{.distance = 7, .yaw = 25, .pitch = 34};

/// Counts the nodes that an edit has moved off their hosts.
std::size_t nodes_pulled_free(const PathSet& before, const PathSet& after) {
    std::size_t count = 0;
    after.for_each_change(before, [&](const PathPtr& old, const PathPtr& path) {
        if (!old || !path || path->attachments.size() >= old->attachments.size()) return;
        std::set<NodeId> held;
        for (const Attachment& attachment : path->attachments) held.insert(attachment.node);
        const NodeFinder find_old(*old);
        const NodeFinder find(*path);
        count += std::ranges::count_if(old->attachments, [&](const Attachment& was) {
            const std::optional<NodeIndex> from = find_old.node(was.node);
            const std::optional<NodeIndex> to = find.node(was.node);
            return from && to && !held.contains(was.node) && old->nodes[*from].position != path->nodes[*to].position;
        });
    });
    return count;
}

}  // namespace

Unit size_unit(Unit unit) {
    return unit == Unit::m ? Unit::mm : (unit == Unit::ft ? Unit::in : unit);
}

void Editor::preview(std::string label, const Edit& change) {
    Result<Document> changed = apply(history.committed(), change, scenery.all());
    if (!changed) return notify(Notice::Level::error, fmt::format("Nothing was changed: {}.", changed.error().message));
    const std::size_t freed = nodes_pulled_free(history.committed().paths, changed->paths);
    history.preview(std::move(label), std::move(*changed));
    freed_ = {history.revision() + 1, freed};
}

Document Editor::following_models(const Document& document) const {
    const auto follow = [this](Document& changed) { follow_models(changed, scenery.all()); };
    return apply(document, follow, scenery.all()).value_or(document);
}

void Editor::edit(std::string label, const Edit& change) {
    history.commit();
    preview(std::move(label), change);
    history.commit();
    refresh();
}

void Editor::set_sketch(std::optional<Path> path) {
    const PathPtr base = path ? this->path(path->id) : nullptr;
    if (std::exchange(sketched_over_, base) == base && path == sketch_) return;
    sketch_ = std::move(path);
    sketch_changed_ = true;
}

void Editor::open(Document document) {
    look_from(document.camera.value_or(first_view));
    document.camera.reset();
    document.number_references();
    history.reset(std::move(document));
    selection = {};
    scenery.clear();
    set_sketch({});
    refresh();
}

void Editor::refresh() {
    if (freed_.count > 0 && freed_.revision == history.committed_revision()) {
        notify(Notice::Level::warning,
               fmt::format("That detached {}.", format_count(std::exchange(freed_.count, 0), "node")));
    }
    const bool scenery_changed = scenery.show(document().references);
    // Following a model is no undo step: an older step follows it too, when undo comes to that step.
    if (!scenery.all().empty() && (scenery_changed || followed_revision_ != history.committed_revision())) {
        if (Document followed = following_models(history.committed()); followed != history.committed())
            history.amend(std::move(followed));
        followed_revision_ = history.committed_revision();
    }
    std::vector<PathId> changed;
    if (scenery_changed) {
        scene_.set_surfaces(surfaces_of(scenery.all()));
        scene_.set_models(scenery.shown());
    }
    if (std::exchange(sketch_changed_, false) || scenery_changed || refreshed_revision_ != history.revision()) {
        refreshed_revision_ = history.revision();
        PathSet shown = document().paths;
        if (sketched_over_ && path(sketched_over_->id) == sketched_over_) shown.put(*sketch_);
        changed = scene_.update(shown);
    }
    if (!changed.empty() || scenery_changed) {
        ++scene_revision_;
        picker_.update(scene_, changed);
        watcher_.update(scene_, changed, scenery.problems());
    }
    for (const PathId id : changed) {
        selection.prune(id, path(id));
        changed_.insert(id);
        failed_.erase(id);
        if (const SceneItem* item = scene_.find(id); item && item->error) failed_.insert(id);
    }
    watcher_.collect();
}

std::shared_ptr<const SelectionFacts> Editor::selected() const {
    return selected_.get(state(), [this] { return SelectionFacts(selection, document().paths, scene_); });
}

std::vector<PathId> Editor::take_changed_paths() {
    std::vector<PathId> changed(changed_.begin(), changed_.end());
    changed_.clear();
    return changed;
}

}  // namespace tubewright
