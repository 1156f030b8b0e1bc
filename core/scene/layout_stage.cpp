#include "core/scene/layout_stage.hpp"

#include "core/document/attachments.hpp"
#include "core/pipework/breaks.hpp"
#include "core/pipework/layout.hpp"

namespace tubewright {
namespace {

const Junction* find_junction(std::span<const Junction> junctions, PathId branch, std::size_t end) {
    const auto key_of = [](const Junction& junction) { return std::pair(junction.branch, junction.end); };
    const auto found = std::ranges::lower_bound(junctions, std::pair(branch, end), {}, key_of);
    return found != junctions.end() && key_of(*found) == std::pair(branch, end) ? &*found : nullptr;
}

/// Its fittings make way for its branches, or its bender's problems depend on where their tees cut it.
bool depends_on_junctions(const Path& path) {
    return wants_fittings(path) || path.style.bender.shortest_grip > 0 || path.style.bender.die_offset != 0;
}

}  // namespace

void LayoutStage::divide(SceneItem& item) const {
    if (item.members.empty()) item.body.breaks = breaks_at(item.fittings, junctions_of(item.body.path->id));
}

std::span<const Junction> LayoutStage::junctions_of(PathId parent) const {
    const auto found = junctions_.find(parent);
    return found == junctions_.end() ? std::span<const Junction>() : found->second;
}

std::vector<Junction> LayoutStage::junctions_now(const Body& parent, const PathSet& paths, const Scene& scene,
                                                 const std::set<PathId>& stale) const {
    const PathId id = parent.path->id;
    const auto is_stale = [&, all = stale.contains(id)](PathId branch) { return all || stale.contains(branch); };
    std::vector<Body> branches;
    for (const PathId branch : paths.attached_to(id)) {
        if (is_stale(branch)) branches.push_back(scene.find(branch)->body);
    }
    std::vector<Junction> junctions = junctions_on(parent, branches);
    const auto fresh = std::ssize(junctions);
    std::ranges::copy_if(junctions_of(id), std::back_inserter(junctions),
                         [&](const Junction& junction) { return !is_stale(junction.branch); });
    std::ranges::inplace_merge(junctions, junctions.begin() + fresh, {}, &Junction::branch);
    return junctions;
}

void LayoutStage::rejoin(const std::set<PathId>& parents, const PathSet& paths, const Scene& scene,
                         std::set<PathId>& stale) {
    for (const PathId id : parents) {
        const SceneItem* parent = scene.find(id);
        std::vector<Junction> fresh =
            parent ? junctions_now(parent->body, paths, scene, stale) : std::vector<Junction>();
        const auto mark_missing = [&](std::span<const Junction> junctions, std::span<const Junction> from) {
            for (const Junction& junction : junctions) {
                const Junction* same = find_junction(from, junction.branch, junction.end);
                if (!same || same->fitting != junction.fitting) stale.insert(junction.branch);
                if ((!same || *same != junction) && parent && depends_on_junctions(*parent->body.path))
                    stale.insert(id);
            }
        };
        mark_missing(fresh, junctions_of(id));
        mark_missing(junctions_of(id), fresh);
        junctions_.erase(id);
        if (!fresh.empty()) junctions_.emplace(id, std::move(fresh));
    }
}

Result<FittingLayout> LayoutStage::layout_of(const PathPtr& path, const SceneItem& item,
                                             const Surfaces& surfaces) const {
    Surroundings surroundings{.branches = junctions_of(path->id), .surfaces = &surfaces};
    for (const std::size_t end : {0U, 1U})
        surroundings.parents[end] = find_junction(junctions_of(parent_at(*path, end)), path->id, end);
    FittingLayout layout;
    if (!wants_fittings(*path) && !surroundings.parents[0] && !surroundings.parents[1]) return layout;
    for (const Body& tube : item.tubes()) {
        if (const Result<> added = lay_out_fittings({path, tube.skeleton}, surroundings, layout); !added)
            return fail(added.error());
        layout.tube_ends.push_back(layout.fittings.size());
    }
    return layout;
}

Result<> LayoutStage::lay_out(SceneItem& item, const Surfaces& surfaces) const {
    Result<FittingLayout> layout = layout_of(item.body.path, item, surfaces);
    if (!layout) return fail(layout.error());
    item.fittings = std::move(layout->fittings);
    item.unsupported = layout->unsupported;
    divide(item);
    for (std::size_t i = 0; i < item.members.size(); ++i) {
        const auto end_of = [&](std::size_t tube) {
            return tube < layout->tube_ends.size() ? layout->tube_ends[tube] : 0;
        };
        const std::size_t first = i > 0 ? end_of(i - 1) : 0;
        item.members[i].breaks = breaks_at(std::span(item.fittings).subspan(first, end_of(i) - first), {});
    }
    item.hardware = {};
    if (!item.fittings.empty() || !layout->misfits.empty()) {
        item.hardware = {item.body.path, item.body.skeleton,
                         std::make_shared<const std::vector<Collider>>(colliders_of(item.fittings)),
                         std::make_shared<const std::vector<Problem>>(std::move(layout->misfits))};
    }
    return {};
}

}  // namespace tubewright
