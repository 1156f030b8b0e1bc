#include "core/document/attachments.hpp"

#include "core/curve/hang.hpp"
#include "core/document/node_edits.hpp"

namespace tubewright {

std::vector<PathId> hosts_of(const Path& path) {
    std::vector<PathId> hosts;
    for (const Attachment& attachment : path.attachments) {
        if (const OnPath* on = attachment.on_path()) hosts.push_back(on->path);
    }
    std::ranges::sort(hosts);
    hosts.erase(std::unique(hosts.begin(), hosts.end()), hosts.end());
    return hosts;
}

const Attachment* attachment_of(const Path& path, NodeId node) {
    const auto found = std::ranges::find(path.attachments, node, &Attachment::node);
    return found == path.attachments.end() ? nullptr : &*found;
}

PathId parent_at(const Path& path, std::size_t end) {
    if (path.nodes.empty() || path.style.tube.curve.closed) return 0;
    const Attachment* attachment = attachment_of(path, end_node(path, end).id);
    const OnPath* on = attachment ? attachment->on_path() : nullptr;
    return on && on->hold == Hold::branch ? on->path : 0;
}

bool is_anchor(const Path& path, NodeIndex node) {
    const auto leg_hangs = [&](std::size_t leg) {
        return leg < leg_count(path) && hangs(path.nodes[leg].settings(), path.style.tube.curve);
    };
    return leg_hangs(node) || leg_hangs(node > 0 ? node - 1 : path.nodes.size() - 1);
}

void attach(Path& path, NodeId node, AttachedTo host) {
    const auto found = std::ranges::find(path.attachments, node, &Attachment::node);
    (found == path.attachments.end() ? path.attachments.emplace_back() : *found) = Attachment{node, std::move(host)};
}

void detach(Path& path, NodeId node) {
    std::erase_if(path.attachments, [node](const Attachment& attachment) { return attachment.node == node; });
}

}  // namespace tubewright
