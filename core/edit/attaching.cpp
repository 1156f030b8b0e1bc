#include "core/edit/attaching.hpp"

#include <deque>
#include <map>
#include <set>

#include "core/document/attachments.hpp"
#include "core/document/bundle.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/edit/apply.hpp"
#include "core/edit/follow_hosts.hpp"
#include "core/edit/model_seats.hpp"
#include "core/edit/path_seats.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

double radius_of(const Path& path) {
    return nominal_radius(line_options(path.style).section);
}

/// Finds the path that a point is on, among all those that are shown.
class HostSearch {
public:
    explicit HostSearch(const PathSet& paths) : paths_(paths.list()) {
        std::erase_if(paths_, [](const PathPtr& path) { return path->hidden || path->nodes.size() < 2; });
        std::vector<Box> boxes;
        for (const PathPtr& path : paths_) {
            // An elbow's corner is outside its tube.
            boxes.push_back(node_bounds(*path).grown(radius_of(*path)));
            boxes.back().add(traces_.emplace_back(*path).search().bounds());
        }
        tree_ = BoxTree(boxes);
    }

    [[nodiscard]] std::optional<OnPath> host_for(const Path& path, const Vec3& point, Hold hold) const {
        const double own_radius = hold == Hold::tie ? radius_of(path) : 0;
        // A path that is at a loose end of its own there comes last, and holds only paths with higher ids, so that two
        // which meet do not hold each other. A path that the point is inside comes before one that it only touches.
        std::optional<std::tuple<bool, bool, PathId>> best;
        std::optional<OnPath> found;
        const Box near = Box{point, point}.grown(own_radius);
        tree_.search([&](const BoxTree::Branch& branch) { return branch.box.overlaps(near); },
                     [&](std::uint32_t i) {
                         const Trace& host = traces_[i];
                         if (host.path.id == path.id || host.centreline.pieces.empty()) return true;
                         const PathSeat seat = seat_at(host, point, hold);
                         const double radius = host_radius(host, seat);
                         const double gap = glm::length(seat.offset);
                         if (gap > radius + own_radius) return true;
                         const bool loose = is_at_loose_end(host, point, hold, radius + own_radius);
                         const std::tuple rank(loose, gap > radius, host.path.id);
                         if ((loose && host.path.id > path.id) || (best && *best < rank)) return true;
                         best = rank;
                         found = {host.path.id, hold, seat};
                         return true;
                     });
        return found;
    }

private:
    /// Whether the host could just as well be held by the other path there: at its end for a branch, or at an anchor
    /// for a tie.
    static bool is_at_loose_end(const Trace& host, const Vec3& point, Hold hold, double reach) {
        const NodeIndex node = host.centreline.node_near(host.search().nearest(point)->distance);
        const bool is_end = !host.centreline.closed && (node == 0 || node + 1 == host.path.nodes.size());
        return glm::distance(host.path.nodes[node].position, point) <= reach &&
               (hold == Hold::tie ? is_anchor(host.path, node) : is_end);
    }

    std::vector<PathPtr> paths_;
    std::deque<Trace> traces_;
    BoxTree tree_;
};

bool is_open_end(const Path& path, NodeIndex node) {
    return !path.style.tube.curve.closed && (node == 0 || node + 1 == path.nodes.size());
}

/// Gives each free node that passes the test the host that `find_host(path, node)` returns, if any.
template <class FindHost>
std::size_t attach_free_nodes(Document& document, std::span<const PathId> chosen,
                              bool (*wanted)(const Path&, NodeIndex), const FindHost& find_host) {
    std::size_t count = 0;
    for (const PathId id : chosen) {
        const PathPtr path = document.paths.find(id);
        std::set<NodeId> taken;
        for (const Attachment& attachment : path->attachments) {
            if (!attachment.is_waiting()) taken.insert(attachment.node);
        }
        std::map<NodeId, AttachedTo> found;
        for (NodeIndex i = 0; i < path->nodes.size(); ++i) {
            if (!wanted(*path, i) || taken.contains(path->nodes[i].id)) continue;
            if (const auto host = find_host(*path, path->nodes[i])) found.emplace(path->nodes[i].id, *host);
        }
        count += found.size();
        if (found.empty()) continue;
        change_path(document, id, [&](Path& own) {
            std::erase_if(own.attachments, [&](const Attachment& old) { return found.contains(old.node); });
            for (const auto& [node, host] : found) own.attachments.push_back({node, host});
        });
    }
    return count;
}

std::size_t attach_to_paths(Document& document, std::span<const PathId> chosen, Hold hold) {
    std::optional<HostSearch> search;
    const auto find_host = [&, paths = document.paths](const Path& path, const Node& node) {
        std::optional<OnPath> on = (search ? *search : search.emplace(paths)).host_for(path, node.position, hold);
        // `apply` seats a branch, because that moves it onto the centreline.
        if (on && hold == Hold::branch) on->seat.reset();
        return on;
    };
    return attach_free_nodes(document, chosen, hold == Hold::tie ? is_anchor : is_open_end, find_host);
}

void follow_models(Path& path, std::span<const Reference> references, Models models) {
    const bool all_loaded = std::ranges::all_of(
        references, [&](const Reference& link) { return link.hidden || model_for(references, link.id, models); });
    const Path before = path;
    const NodeFinder find(before);
    path.attachments.clear();
    for (Attachment attachment : before.attachments) {
        auto* on = std::get_if<OnModel>(&attachment.host);
        const std::optional<NodeIndex> index = find.node(attachment.node);
        if (on && index && on->seat) {
            const Model* model = model_for(references, on->seat->reference, models);
            const std::optional<Vec3> position = model ? position_of(*model, *on->seat) : std::nullopt;
            if (position) path.nodes[*index].position = *position;
        } else if (on && index && all_loaded) {
            // An anchor stands against a surface, and an end stands on one.
            const double reach = radius_of(path) * (is_anchor(path, *index) ? 1.5 : 0.1);
            on->seat = seat_near(models, path.nodes[*index].position,
                                 std::max(reach + path.style.clearance, std::exchange(on->reach, 0)));
            if (!on->seat) continue;
        }
        path.attachments.push_back(std::move(attachment));
    }
    carry_spans(path, before.nodes);
}

}  // namespace

std::size_t attach_ends(Document& document, std::span<const PathId> chosen) {
    return attach_to_paths(document, chosen, Hold::branch);
}

std::size_t tie_anchors(Document& document, std::span<const PathId> chosen) {
    return attach_to_paths(document, chosen, Hold::tie);
}

void seat_in_place(Document& document) {
    const PathSet paths = document.paths;
    std::map<PathId, Trace> traces;
    const auto needs_seat = [](const Attachment& attachment) {
        return attachment.on_path() && !attachment.on_path()->seat;
    };
    for (const PathPtr& old : paths.list()) {
        if (std::ranges::none_of(old->attachments, needs_seat)) continue;
        const NodeFinder find(*old);
        change_path(document, old->id, [&](Path& path) {
            for (Attachment& attachment : path.attachments) {
                if (!needs_seat(attachment)) continue;
                auto& on = std::get<OnPath>(attachment.host);
                const Trace& host = traces.try_emplace(on.path, *paths.find(on.path)).first->second;
                if (!host.path.nodes.empty())
                    on.seat = seat_at(host, old->nodes[*find.node(attachment.node)].position, on.hold);
            }
        });
    }
}

void attach_to_models(Document& document, std::span<const PathId> chosen, double reach) {
    if (document.references.empty()) return;
    attach_free_nodes(
        document, chosen,
        [](const Path& path, NodeIndex node) { return is_open_end(path, node) || is_anchor(path, node); },
        [reach](const Path&, const Node&) { return std::optional(OnModel{.reach = reach}); });
}

void follow_models(Document& document, Models models) {
    if (models.empty()) return;
    for (const PathPtr& old : document.paths.list()) {
        if (std::ranges::none_of(old->attachments, &Attachment::on_model)) continue;
        Path path = *old;
        follow_models(path, document.references, models);
        if (path != *old) document.paths.put(std::move(path));
    }
}

void leave_ties_behind(const PathSet& before, Document& document) {
    const PathSet edited = document.paths;
    Document followed = document;
    follow_hosts(before, followed, {});
    followed.paths.for_each_change(edited, [&](const PathPtr& stayed, const PathPtr& carried) {
        const NodeFinder find(*stayed);
        Path path = *stayed;
        std::erase_if(path.attachments, [&](const Attachment& attachment) {
            const OnPath* on = attachment.on_path();
            const std::optional<NodeIndex> node = find.node(attachment.node);
            return on && node && on->hold == Hold::tie && edited.find(on->path) != before.find(on->path) &&
                   carried->nodes[*node].position != stayed->nodes[*node].position;
        });
        if (path.attachments.size() < stayed->attachments.size()) document.paths.put(std::move(path));
    });
}

}  // namespace tubewright
