#include "app/editor/anchor_keeper.hpp"

#include <deque>
#include <map>

#include "core/curve/hang.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/pipework/centreline_search.hpp"

namespace tubewright {
namespace {

/// A cable carries the hangers that are tied to it, and so on. Cables that are tied to each other would never end.
constexpr int most_rounds = 16;

std::vector<NodeIndex> anchors_of(const Path& path) {
    std::vector<NodeIndex> anchors;
    const std::size_t count = path.locked ? 0 : path.nodes.size();
    const auto leg_hangs = [&](std::size_t leg) {
        return leg < leg_count(path) && hangs(path.nodes[leg].settings(), path.style.tube.curve);
    };
    for (NodeIndex i = 0; i < count; ++i) {
        const bool is_branch_end = (i == 0 && path.parents[0] != 0) || (i + 1 == count && path.parents[1] != 0);
        if (!is_branch_end && (leg_hangs(i) || leg_hangs(i > 0 ? i - 1 : count - 1))) anchors.push_back(i);
    }
    return anchors;
}

/// A path before and after an edit.
class Carrier {
public:
    Carrier(PathPtr old, PathPtr now) : old_(std::move(old)), now_(std::move(now)), before_(*old_) {
        for (const Piece& piece : before_.centreline.pieces) {
            // An elbow's corner is outside its tube.
            const double to_corner = glm::distance(piece.point(0), old_->nodes[piece.start.node].position);
            reach_ = std::max({reach_, piece.start.radius, piece.end.radius, to_corner});
        }
    }

    [[nodiscard]] PathId id() const { return old_->id; }
    /// It holds all that was tied to the path.
    [[nodiscard]] Box bounds() const { return node_bounds(*old_).grown(before_.centreline.length / 2 + reach_); }

    /// Where a point goes. One that was not tied to the path stays.
    Vec3 carried(const Vec3& point) {
        const std::optional<CentrelinePoint> was = before_.search.nearest(point, reach_);
        if (!was) return point;
        const Piece& piece = before_.centreline.piece_at(was->distance);
        const std::array old_ends{&old_->nodes[piece.start.node], &old_->nodes[piece.end.node]};
        const std::array ends{node_now(piece.start.node), node_now(piece.end.node)};
        for (const std::size_t end : {0U, 1U}) {
            const Vec3 offset = point - old_ends[end]->position;
            if (glm::length(offset) > was->radius) continue;
            return ends[end] && ends[end]->position != old_ends[end]->position ? ends[end]->position + offset : point;
        }
        if (glm::distance(point, was->point) > was->radius || !ends[0] || !ends[1]) return point;

        if (!after_) after_.emplace(*now_);
        const Vec3 first_shift = ends[0]->position - old_ends[0]->position;
        const Vec3 last_shift = ends[1]->position - old_ends[1]->position;
        // Making a post taller does not lift what is tied to it.
        const bool is_held = first_shift == Vec3(0) || last_shift == Vec3(0);
        if (is_held && after_->search.nearest(was->point, 1e-6 * was->radius)) return point;
        const double t = piece.length > 0 ? (was->distance - piece.distance) / piece.length : 0;
        if (const Piece* same = piece_now(piece)) return same->point(t) + (point - piece.point(t));
        const std::optional<CentrelinePoint> nearest =
            after_->search.nearest(was->point + glm::mix(first_shift, last_shift, t));
        return nearest ? nearest->point + (point - was->point) : point;
    }

private:
    /// Null if it has gone.
    [[nodiscard]] const Node* node_now(NodeIndex index) const {
        const NodeId id = old_->nodes[index].id;
        if (index < now_->nodes.size() && now_->nodes[index].id == id) return &now_->nodes[index];
        const std::optional<NodeIndex> found = index_of(*now_, id);
        return found ? &now_->nodes[*found] : nullptr;
    }

    /// Null unless the centreline is made of the same pieces as it was.
    [[nodiscard]] const Piece* piece_now(const Piece& old) const {
        if (after_->centreline.pieces.size() != before_.centreline.pieces.size()) return nullptr;
        const Piece& piece = after_->centreline.pieces[static_cast<std::size_t>(&old - &before_.centreline.pieces[0])];
        const bool same = &now_->nodes[piece.start.node] == node_now(old.start.node) &&
                          &now_->nodes[piece.end.node] == node_now(old.end.node);
        return same ? &piece : nullptr;
    }

    PathPtr old_;
    PathPtr now_;
    Trace before_;
    std::optional<Trace> after_;
    double reach_ = 0;
};

}  // namespace

void AnchorKeeper::follow(const PathSet& paths) {
    std::vector<PathId> changed;
    std::vector<Anchor> added;
    paths.for_each_change(listed_, [&](const PathPtr& old, const PathPtr& path) {
        if (old && std::ranges::binary_search(anchors_, old->id, {}, &Anchor::path)) changed.push_back(old->id);
        if (!path) return;
        for (const NodeIndex i : anchors_of(*path)) added.push_back({path->id, i, path->nodes[i].position});
    });
    listed_ = paths;
    if (changed.empty() && added.empty()) return;
    std::erase_if(anchors_, [&](const Anchor& anchor) { return std::ranges::binary_search(changed, anchor.path); });
    const auto first_added = anchors_.insert(anchors_.end(), added.begin(), added.end());
    std::ranges::inplace_merge(anchors_, first_added, {}, &Anchor::path);
}

bool AnchorKeeper::carry(const PathSet& edited, const PathSet& seen, PathSet& paths) const {
    std::deque<Carrier> carriers;
    std::vector<Box> boxes;
    Box all;
    paths.for_each_change(seen, [&](const PathPtr&, const PathPtr& path) {
        const PathPtr old = path ? listed_.find(path->id) : nullptr;
        // A path does not carry its own anchors, so if there are no others it need not be traced.
        if (old && (anchors_.front().path != old->id || anchors_.back().path != old->id) && !old->nodes.empty())
            all.add(boxes.emplace_back(carriers.emplace_back(old, path).bounds()));
    });
    const BoxTree tree(boxes);
    std::map<PathId, Path> moved;
    for (const Anchor& anchor : anchors_) {
        const Box place{anchor.point, anchor.point};
        if (!all.overlaps(place)) continue;
        const PathPtr& own = edited.find(anchor.path);
        if (!own || anchor.index >= own->nodes.size() || own->nodes[anchor.index].position != anchor.point) continue;
        Vec3 point = anchor.point;
        tree.search([&](const BoxTree::Branch& branch) { return branch.box.overlaps(place); },
                    [&](std::uint32_t i) {
                        if (carriers[i].id() != anchor.path) point = carriers[i].carried(anchor.point);
                        return point == anchor.point;
                    });
        if (point == anchor.point) continue;
        const Path& path = *paths.find(anchor.path);
        if (point != path.nodes[anchor.index].position)
            moved.try_emplace(path.id, path).first->second.nodes[anchor.index].position = point;
    }
    for (auto& [id, path] : moved) {
        carry_spans(path, paths.find(id)->nodes);
        paths.put(std::move(path));
    }
    return !moved.empty();
}

void AnchorKeeper::keep(const PathSet& before, PathSet& paths) {
    follow(before);
    const PathSet edited = paths;
    PathSet seen = before;
    for (int round = 0; round < most_rounds && !anchors_.empty(); ++round) {
        if (!carry(edited, std::exchange(seen, paths), paths)) return;
    }
}

}  // namespace tubewright
