#include "core/pipework/branches.hpp"

#include <deque>
#include <map>

#include "core/document/node_edits.hpp"
#include "core/pipework/centreline_search.hpp"

namespace tubewright {
namespace {

/// Paths that are each other's parents move each other by less every time round.
constexpr int most_visits = 16;

/// Traces each path once, when it is first asked about.
class Traces {
public:
    const Trace& of(const PathPtr& path) { return traces_.try_emplace(path, *path).first->second; }

private:
    std::map<PathPtr, Trace> traces_;
};

struct Place {
    PathId parent = 0;
    Vec3 point{};
};

/// Keeps the point's own digits if it is on the centreline already.
Place settled(PathId parent, const Vec3& point, const CentrelinePoint& nearest) {
    return {parent, glm::distance(point, nearest.point) <= 1e-7 * nearest.radius ? point : nearest.point};
}

bool can_branch(const Path& path) {
    return !path.nodes.empty() && !path.style.tube.curve.closed;
}

/// False if nothing changed.
bool put_end(PathSet& paths, PathId id, std::size_t end, const Place& place) {
    const Path& old = *paths.find(id);
    const bool moves = place.parent != 0 && place.point != end_point(old, end);
    if (!moves && place.parent == old.parents[end]) return false;
    Path path = old;
    path.parents[end] = place.parent;
    if (moves) {
        Node& node = end == 0 ? path.nodes.front() : path.nodes.back();
        move_nodes(path, [&](const Node& other) { return &other == &node; }, {place.point - node.position});
        node.position = place.point;
    }
    paths.put(std::move(path));
    return moves;
}

/// Where a point by a leg goes when the leg's nodes move. It keeps its distance from a node that stays.
std::optional<Vec3> carried_by_leg(const Path& old, NodeIndex leg, const Path& path, const Vec3& point) {
    const auto index_now = [&](std::size_t i) {
        const bool same = i < path.nodes.size() && path.nodes[i].id == old.nodes[i].id;
        return same ? std::optional(static_cast<NodeIndex>(i)) : index_of(path, old.nodes[i].id);
    };
    const std::size_t next = (leg + 1) % old.nodes.size();
    const std::optional<NodeIndex> first = index_now(leg);
    const std::optional<NodeIndex> second = index_now(next);
    const auto leads_to = [&](NodeIndex a, NodeIndex b) {
        return a < leg_count(path) && (a + 1) % path.nodes.size() == b;
    };
    if (!first || !second || !(leads_to(*first, *second) || leads_to(*second, *first))) return std::nullopt;

    const Vec3 &a = old.nodes[leg].position, &b = old.nodes[next].position;
    const Vec3 &new_a = path.nodes[*first].position, &new_b = path.nodes[*second].position;
    if (a == new_a && b == new_b) return point;
    const double share = nearest_share(point, a, b);
    const double stretch = glm::distance(a, b) / std::max(glm::distance(new_a, new_b), 1e-300);
    const auto held = [&](double from_node) { return std::min(from_node * stretch, std::max(from_node, 0.9)); };
    const double new_share = a == new_a ? held(share) : (b == new_b ? 1 - held(1 - share) : share);
    return point + (glm::mix(new_a, new_b, new_share) - glm::mix(a, b, share));
}

class BranchKeeper {
public:
    BranchKeeper(const PathSet& before, PathSet& paths) : before_(before), edited_(paths), paths_(paths) {
        edited_.for_each_change(before, [&](const PathPtr& old, const PathPtr& path) {
            if (path) changed_.push_back(path->id);
            waiting_.push_back((path ? path : old)->id);
        });
    }

    void run() {
        for (const PathId id : changed_) keep_ends(id, [](PathId) { return true; });
        std::map<PathId, int> visits;
        for (; !waiting_.empty(); waiting_.pop_front()) {
            const PathId parent = waiting_.front();
            const std::vector<PathId> branches = paths_.branches_of(parent);
            if (branches.empty() || ++visits[parent] > most_visits) continue;
            for (const PathId id : branches) keep_ends(id, [&](PathId other) { return other == parent; });
        }
    }

private:
    template <class Wanted>
    void keep_ends(PathId id, const Wanted& wanted) {
        for (const std::size_t end : {0U, 1U}) {
            const PathId parent = paths_.find(id)->parents[end];
            if (parent != 0 && wanted(parent) && put_end(paths_, id, end, place_of(*edited_.find(id), end, parent)))
                waiting_.push_back(id);
        }
    }

    /// Where the end was on the parent before the edit, if it was there at all.
    [[nodiscard]] std::optional<Vec3> old_point(const Path& branch, std::size_t end, PathId parent) const {
        const PathPtr& old = before_.find(branch.id);
        if (!old || old->nodes.empty()) return std::nullopt;
        // A reversed path has swapped its ends.
        const std::size_t was = end_point(*old, 1 - end) == end_point(branch, end) ? 1 - end : end;
        return old->parents[was] == parent ? std::optional(end_point(*old, was)) : std::nullopt;
    }

    Place place_of(const Path& branch, std::size_t end, PathId id) {
        if (!can_branch(branch) || id == branch.id) return {};
        const Vec3& point = end_point(branch, end);
        const PathPtr parent = paths_.find(id);
        const PathPtr& old_parent = before_.find(id);
        const bool stayed = old_point(branch, end, id) == point;
        if (stayed && parent && parent == old_parent) return {id, point};
        if (stayed && parent && old_parent) {
            if (const std::optional<Place> place = followed(old_parent, parent, point)) return *place;
        }
        if (const std::optional<Place> place = within(parent, point)) return *place;
        if (parent == old_parent) return {};
        for (const PathId other : changed_) {
            const std::optional<Place> place = other == branch.id ? std::nullopt : within(paths_.find(other), point);
            if (place && !is_branch_at(*paths_.find(other), point)) return *place;
        }
        return stayed && parent ? nearest_between_ends(parent, point) : Place{};
    }

    /// Branches that share a joint do not become each other's parents.
    static bool is_branch_at(const Path& path, const Vec3& point) {
        return end_point(path, 0) == point || end_point(path, 1) == point;
    }

    std::optional<Place> within(const PathPtr& parent, const Vec3& point) {
        const std::optional<CentrelinePoint> found = parent ? traces_.of(parent).search.inside(point) : std::nullopt;
        return found ? std::optional(settled(parent->id, point, *found)) : std::nullopt;
    }

    std::optional<Place> followed(const PathPtr& old, const PathPtr& parent, const Vec3& point) {
        const Trace& trace = traces_.of(old);
        const std::optional<CentrelinePoint> was = trace.search.inside(point);
        const std::optional<Vec3> guess =
            was ? carried_by_leg(*old, leg_at(trace.centreline, was->distance, old->nodes.size()), *parent, point)
                : std::nullopt;
        if (!guess) return std::nullopt;
        const CentrelineSearch& search = traces_.of(parent).search;
        std::optional<CentrelinePoint> now = search.inside(*guess);
        if (!now) now = search.nearest(*guess);
        return now ? std::optional(settled(parent->id, *guess, *now)) : std::nullopt;
    }

    /// For a branch whose leg has merged into another, and not for one whose leg was cut off.
    Place nearest_between_ends(const PathPtr& parent, const Vec3& point) {
        const Trace& trace = traces_.of(parent);
        const std::optional<CentrelinePoint> found = trace.search.nearest(point);
        if (!found) return {};
        const double from_end = std::min(found->distance, trace.centreline.length - found->distance);
        return trace.centreline.closed || from_end > found->radius ? Place{parent->id, found->point} : Place{};
    }

    const PathSet& before_;
    const PathSet edited_;
    PathSet& paths_;
    std::vector<PathId> changed_;
    std::deque<PathId> waiting_;
    Traces traces_;
};

}  // namespace

void keep_branches(const PathSet& before, PathSet& paths) {
    BranchKeeper(before, paths).run();
}

std::size_t attach_ends(PathSet& paths, std::span<const PathId> chosen) {
    const PathSet before = paths;
    const std::vector<PathPtr> all = paths.list();
    Traces traces;
    std::vector<Box> boxes;
    for (const PathPtr& path : all) {
        Box& box = boxes.emplace_back(node_bounds(*path));
        for (const Piece& piece : traces.of(path).centreline.pieces) {
            const double bulge = std::holds_alternative<Line>(piece.shape) ? 0 : piece.length;
            for (const Vec3& at : {piece.point(0), piece.point(1)})
                box.add(Box{at, at}.grown(bulge + std::max(piece.start.radius, piece.end.radius)));
        }
    }
    const BoxTree tree(boxes);
    const auto parent_for = [&](const Path& branch, const Vec3& point) {
        // A path that runs through the point comes before one that ends there.
        std::pair<bool, PathId> best(true, branch.id);
        Place place;
        tree.search([&](const BoxTree::Branch& fork) { return fork.box.overlaps({point, point}); },
                    [&](std::uint32_t i) {
                        const Trace& trace = traces.of(all[i]);
                        const std::optional<CentrelinePoint> found = trace.search.inside(point);
                        if (!found || all[i]->id == branch.id || all[i]->hidden) return true;
                        const double from_end = std::min(found->distance, trace.centreline.length - found->distance);
                        const std::pair rank(!trace.centreline.closed && from_end < found->radius, all[i]->id);
                        if (rank < best) std::tie(best, place) = std::pair(rank, settled(all[i]->id, point, *found));
                        return true;
                    });
        return place;
    };
    std::size_t count = 0;
    for (const PathId id : chosen) {
        const Path& branch = *before.find(id);
        for (const std::size_t end : {0U, 1U}) {
            if (!can_branch(branch) || branch.parents[end] != 0) continue;
            const Place place = parent_for(branch, end_point(branch, end));
            put_end(paths, id, end, place);
            count += place.parent != 0 ? 1 : 0;
        }
    }
    keep_branches(before, paths);
    return count;
}

std::vector<PathId> add_together(Document& document, std::vector<Path> paths) {
    std::map<PathId, PathId> new_ids;
    PathId next = document.last_path_id;
    for (const Path& path : paths) new_ids.emplace(path.id, ++next);
    new_ids[0] = 0;
    std::vector<PathId> added;
    for (Path& path : paths) {
        for (PathId& parent : path.parents) parent = new_ids[parent];
        added.push_back(document.add(std::move(path)));
    }
    return added;
}

}  // namespace tubewright
