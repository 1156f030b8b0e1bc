// The paths that an edit changed, and all that hang from them, are put in an order in which each host comes before what
// it holds. One pass in that order then places every attached node. Each path is worked out afresh from the edit's own
// version of it and from its hosts as they now are, so where paths hold each other the pass can simply be repeated.

#include "core/edit/follow_hosts.hpp"

#include <map>
#include <set>

#include "core/document/attachments.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/edit/model_seats.hpp"
#include "core/edit/path_seats.hpp"

namespace tubewright {
namespace {

/// Paths that hold each other move by less each time round. This stops any that would creep on for ever.
constexpr int most_passes = 200;

struct HostOrder {
    std::vector<PathId> paths;
    bool has_cycle = false;
};

/// A depth-first search with a stack of its own, since a chain of branches can be as long as a project.
HostOrder hosts_first(const PathSet& paths, std::span<const PathId> changed) {
    struct Visit {
        PathId id;
        std::vector<PathId> held;
    };
    HostOrder order;
    std::map<PathId, bool> finished;
    std::vector<Visit> stack;
    const auto reach = [&](PathId id) {
        const auto [entry, is_new] = finished.try_emplace(id, false);
        if (is_new) stack.push_back({id, paths.attached_to(id)});
        order.has_cycle = order.has_cycle || (!is_new && !entry->second);
    };
    for (const PathId id : changed) {
        for (reach(id); !stack.empty();) {
            Visit& visit = stack.back();
            if (visit.held.empty()) {
                finished[visit.id] = true;
                order.paths.push_back(visit.id);
                stack.pop_back();
            } else {
                const PathId next = visit.held.back();
                visit.held.pop_back();
                reach(next);
            }
        }
    }
    std::ranges::reverse(order.paths);
    return order;
}

/// An attachment after an edit, with the position that it gives its node.
struct Placed {
    AttachedTo host;
    Vec3 position;
};

/// What an edit did to one attached node.
struct NodeChange {
    const Path& path;
    NodeIndex index;
    bool moved;     ///< the edit moved it, and left its attachment alone
    bool attached;  ///< the edit gave it this attachment

    [[nodiscard]] const Vec3& position() const { return path.nodes[index].position; }
};

class Follower {
public:
    Follower(const PathSet& before, Document& document, Models models)
        : before_(before), edited_(document.paths), document_(document), models_(models) {}

    void run() {
        std::vector<PathId> changed;
        edited_.for_each_change(before_, [&](const PathPtr& old, const PathPtr& path) {
            const PathId id = (path ? path : old)->id;
            if ((path && (!path->attachments.empty() || !path->valves.empty())) || !edited_.attached_to(id).empty())
                changed.push_back(id);
        });
        const HostOrder order = hosts_first(edited_, changed);
        for (int pass = 0; pass < most_passes; ++pass) {
            bool moved = false;
            for (const PathId id : order.paths) moved = follow(id) || moved;
            if (!moved || !order.has_cycle) return;
        }
    }

private:
    const Trace& trace_of(const PathPtr& path) { return traces_.try_emplace(path, *path).first->second; }

    /// Returns whether the path changed.
    bool follow(PathId id) {
        const PathPtr& edited = edited_.find(id);
        if (!edited) return false;
        const PathPtr& old = before_.find(id);
        const NodeFinder find(*edited);
        const NodeFinder find_old(old ? *old : *edited);
        std::map<NodeId, const Attachment*> old_attachments;
        for (const Attachment& attachment : old ? std::span(old->attachments) : std::span<const Attachment>())
            old_attachments.emplace(attachment.node, &attachment);

        std::vector<Attachment> attachments;
        std::map<NodeIndex, Vec3> moves;
        for (const Attachment& attachment : edited->attachments) {
            const std::optional<NodeIndex> index = find.node(attachment.node);
            if (!index) continue;
            const auto was = old_attachments.find(attachment.node);
            const std::optional<NodeIndex> old_index = find_old.node(attachment.node);
            const bool attached = !old_index || was == old_attachments.end() || *was->second != attachment;
            const bool moved = !attached && old->nodes[*old_index].position != edited->nodes[*index].position;
            const NodeChange change{*edited, *index, moved, attached};
            std::optional<Placed> placed =
                std::visit([&](const auto& on) { return place(on, change); }, attachment.host);
            if (!placed) continue;
            attachments.push_back({attachment.node, std::move(placed->host)});
            if (placed->position != change.position()) moves.emplace(*index, placed->position);
        }
        std::vector<Valve> valves = valves_after_edit(old, edited, find);
        const bool as_edited = moves.empty() && attachments == edited->attachments && valves == edited->valves;
        if (as_edited && document_.paths.find(id) == edited) return false;

        Path path = *edited;
        path.attachments = std::move(attachments);
        path.valves = std::move(valves);
        for (const auto& [index, position] : moves) path.nodes[index].position = position;
        carry_spans(path, edited->nodes);
        if (path == *document_.paths.find(id)) return false;
        document_.paths.put(std::move(path));
        return true;
    }

    std::vector<Valve> valves_after_edit(const PathPtr& old, const PathPtr& path, const NodeFinder& find) {
        std::vector<Valve> valves;
        for (const Valve& valve : path->valves) {
            if (find.leg(valve.leg)) {
                valves.push_back(valve);
            } else if (const std::optional<FoundLeg> leg = old ? trace_of(old).find.leg(valve.leg) : std::nullopt) {
                const std::optional<LegFraction> now =
                    place_after_edit(trace_of(old), trace_of(path), {leg->index, leg->fraction(valve.along)});
                const double roll = leg->backward ? 0 - valve.roll : valve.roll;
                if (now) valves.push_back({leg_from(*path, now->leg), 100 * now->fraction, roll});
            }
        }
        return valves;
    }

    std::optional<Placed> place(OnPath on, const NodeChange& node) {
        const Path& path = node.path;
        const PathPtr& host = document_.paths.find(on.path);
        // A loop keeps what its ends were on, so that it can be opened again.
        const bool is_end = node.index == 0 || node.index + 1 == path.nodes.size();
        if (!host || host->nodes.empty() || on.path == path.id || (on.hold == Hold::branch && !is_end))
            return std::nullopt;
        const PathPtr& old_host = before_.find(on.path);
        if (on.seat && !node.moved && !node.attached && host == old_host) return Placed{on, node.position()};

        const Trace& trace = trace_of(host);
        if (!on.seat) return seated(on, trace, node.position());
        if (old_host && old_host != host && !node.attached)
            on.seat = seat_after_edit(trace_of(old_host), trace, *on.seat);
        const std::optional<Vec3> position = on.seat ? position_of(trace, *on.seat) : std::nullopt;
        if (position && with_digits_of(node.position(), *position) == node.position())
            return Placed{on, node.position()};
        if (node.moved || !position) return seated_if_on(on, trace, node);
        if (path.locked && on.hold == Hold::tie) return std::nullopt;
        return Placed{on, *position};
    }

    /// A branch goes onto the centreline, and a tie stays where it is.
    static Placed seated(OnPath on, const Trace& host, const Vec3& point) {
        PathSeat& seat = on.seat.emplace(seat_at(host, point, on.hold));
        if (on.hold == Hold::branch) seat.node_was -= std::exchange(seat.offset, Vec3(0));
        return {on, seat.node_was};
    }

    static std::optional<Placed> seated_if_on(const OnPath& on, const Trace& host, const NodeChange& node) {
        const PathSeat seat = seat_at(host, node.position(), on.hold);
        const double own = on.hold == Hold::tie ? node.path.style.tube.section.radius : 0;
        if (glm::length(seat.offset) > host_radius(host, seat) + own) return std::nullopt;
        return seated(on, host, node.position());
    }

    std::optional<Placed> place(OnModel on, const NodeChange& node) {
        if (on.seat && node.moved) {
            const Model* model = model_for(document_.references, on.seat->reference, models_);
            if (!model) return std::nullopt;
            if (position_of(*model, *on.seat) != node.position())
                on.seat = seat_after_move(*model, *on.seat, node.position());
            if (!on.seat) return std::nullopt;
        }
        return Placed{std::move(on), node.position()};
    }

    const PathSet before_;
    const PathSet edited_;
    Document& document_;
    Models models_;
    std::map<PathPtr, Trace> traces_;
};

}  // namespace

void follow_hosts(const PathSet& before, Document& document, Models models) {
    Follower(before, document, models).run();
}

}  // namespace tubewright
