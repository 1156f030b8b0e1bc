#include "core/document/node_finder.hpp"

#include "core/document/node_edits.hpp"

namespace tubewright {

std::optional<NodeIndex> NodeFinder::node(NodeId id) const {
    const std::vector<Node>& nodes = path_.nodes;
    if (id - 1 < nodes.size() && nodes[id - 1].id == id) return id - 1;
    if (indices_.empty()) {
        for (NodeIndex i = 0; i < nodes.size(); ++i) indices_.emplace(nodes[i].id, i);
    }
    const auto found = indices_.find(id);
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<FoundLeg> NodeFinder::leg(const Leg& leg) const {
    const std::optional<NodeIndex> from = node(leg.from);
    const std::optional<NodeIndex> to = node(leg.to);
    if (!from || !to) return std::nullopt;
    const auto leads_to = [&](NodeIndex a, NodeIndex b) {
        return a < leg_count(path_) && (a + 1) % path_.nodes.size() == b;
    };
    if (leads_to(*from, *to)) return FoundLeg{*from, false};
    if (leads_to(*to, *from)) return FoundLeg{*to, true};
    return std::nullopt;
}

}  // namespace tubewright
