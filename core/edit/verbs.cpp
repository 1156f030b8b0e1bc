#include "core/edit/verbs.hpp"

#include <fmt/core.h>

#include <map>

#include "core/document/attachments.hpp"
#include "core/document/node_finder.hpp"
#include "core/document/path_edits.hpp"
#include "core/edit/apply.hpp"
#include "core/edit/follow_hosts.hpp"

namespace tubewright {
namespace {

/// Calls `change` on every attachment that has this host.
void rehost(Document& document, PathId host, const std::function<void(OnPath&)>& change) {
    for (const PathId id : document.paths.attached_to(host)) {
        change_path(document, id, [&](Path& path) {
            for (Attachment& attachment : path.attachments) {
                if (auto* on = std::get_if<OnPath>(&attachment.host); on && on->path == host) change(*on);
            }
        });
    }
}

double gap_between_ends(const Path& a, const Path& b) {
    double least = infinity;
    for (const std::size_t ends : {0U, 1U, 2U, 3U})
        least = std::min(least, glm::distance(end_node(a, ends % 2).position, end_node(b, ends / 2).position));
    return least;
}

void join_pair(Document& document, PathId first, PathId second) {
    if (join_as_drawn(*document.paths.find(first), *document.paths.find(second))) {
        // This replaces the paths' nodes, so what is on them moves to the new legs before they are joined.
        const PathSet before = document.paths;
        for (const PathId id : {first, second}) change_path(document, id, make_drawn);
        follow_hosts(before, document, {});
    }
    NodeRenaming renamed;
    document.paths.put(joined(*document.paths.find(first), *document.paths.find(second), &renamed));
    document.paths.erase(second);
    rehost(document, second, [&](OnPath& on) {
        on.path = first;
        if (on.seat) on.seat->leg = {renamed[on.seat->leg.from], renamed[on.seat->leg.to]};
    });
}

}  // namespace

std::vector<PathId> add_together(Document& document, std::vector<Path> paths) {
    std::map<PathId, PathId> new_ids;
    PathId next = document.last_path_id;
    for (const Path& path : paths) new_ids.emplace(path.id, ++next);
    std::vector<PathId> added;
    for (Path& path : paths) {
        std::erase_if(path.attachments, [&](const Attachment& attachment) {
            return !attachment.on_path() || !new_ids.contains(attachment.on_path()->path);
        });
        // The copies may have been moved since the seats were made, so they are seated afresh.
        for (Attachment& attachment : path.attachments)
            attachment.host = OnPath{new_ids[attachment.on_path()->path], attachment.on_path()->hold};
        added.push_back(document.add(std::move(path)));
    }
    return added;
}

std::vector<PathId> split(Document& document, PathId id, std::span<const NodeIndex> cuts) {
    const PathPtr whole = document.paths.find(id);
    std::vector<Path> parts = split_path(*whole, cuts);
    std::vector<PathId> ids{id};
    document.paths.put(parts.front());
    for (std::size_t i = 1; i < parts.size(); ++i) {
        parts[i].name += fmt::format(" ({})", i + 1);
        ids.push_back(document.add(parts[i]));
    }
    std::map<std::pair<NodeId, NodeId>, std::pair<PathId, Leg>> heirs;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::vector<Node>& nodes = parts[i].nodes;
        for (std::size_t k = 0; k < nodes.size(); ++k) {
            const NodeId own = nodes[k].id;
            heirs.try_emplace({own, own}, ids[i], Leg(own, own));
            if (k == 0) continue;
            // A loop that is cut once ends at a new copy of its first node.
            const bool repeat = whole->style.tube.curve.closed && k == whole->nodes.size();
            const NodeId was = repeat ? nodes.front().id : own;
            heirs.try_emplace({nodes[k - 1].id, was}, ids[i], Leg(nodes[k - 1].id, own));
            heirs.try_emplace({was, nodes[k - 1].id}, ids[i], Leg(own, nodes[k - 1].id));
        }
    }
    rehost(document, id, [&](OnPath& on) {
        const auto heir = on.seat ? heirs.find({on.seat->leg.from, on.seat->leg.to}) : heirs.end();
        if (heir != heirs.end()) std::tie(on.path, on.seat->leg) = heir->second;
    });
    return ids;
}

void join(Document& document, std::span<const PathId> ids) {
    if (ids.empty()) return;
    for (std::vector<PathId> rest(ids.begin() + 1, ids.end()); !rest.empty();) {
        const auto nearest = std::ranges::min_element(rest, {}, [&](PathId id) {
            return gap_between_ends(*document.paths.find(ids.front()), *document.paths.find(id));
        });
        join_pair(document, ids.front(), *nearest);
        rest.erase(nearest);
    }
}

void mirror(Document& document, std::span<const PathId> ids, int axis) {
    Box box;
    for (const PathId id : ids) box.add(node_bounds(*document.paths.find(id)));
    for (const PathId id : ids) change_path(document, id, [&](Path& path) { mirror_path(path, axis, box.centre()); });
}

}  // namespace tubewright
