#include "app/editor/selection.hpp"

namespace tubewright {

bool Selection::has(PathId path, NodeId node) const {
    const auto found = entries_.find(path);
    return found != entries_.end() && found->second.contains(node);
}

std::size_t Selection::node_count() const {
    std::size_t count = 0;
    for (const auto& [path, nodes] : entries_) count += nodes.size();
    return count;
}

NodeFilter Selection::filter(PathId path) const {
    const std::set<NodeId>& nodes = entries_.at(path);
    return [&nodes](const Node& node) { return nodes.empty() || nodes.contains(node.id); };
}

void Selection::toggle(PathId path) {
    if (entries_.erase(path) == 0) add(path);
}

void Selection::toggle(PathId path, NodeId node) {
    std::set<NodeId>& nodes = entries_[path];
    if (nodes.erase(node) == 0) nodes.insert(node);
    if (nodes.empty() && entries_.size() > 1) entries_.erase(path);
}

void Selection::prune(PathId id, const PathPtr& path) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) return;
    if (!path) {
        entries_.erase(found);
    } else if (!found->second.empty()) {
        std::set<NodeId> kept;
        for (const Node& node : path->nodes) {
            if (found->second.contains(node.id)) kept.insert(kept.end(), node.id);
        }
        found->second = std::move(kept);
    }
}

Box Selection::bounds(const PathSet& paths) const {
    Box box;
    for (const auto& [id, nodes] : entries_) {
        for (const Node& node : paths.find(id)->nodes) {
            if (nodes.empty() || nodes.contains(node.id)) box.add(node.position);
        }
    }
    return box;
}

}  // namespace tubewright
