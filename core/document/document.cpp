#include "core/document/document.hpp"

namespace tubewright {

namespace {

bool are_numbered(const std::vector<Node>& nodes) {
    if (nodes.size() < 2) return nodes.empty() || nodes.front().id != 0;
    if (nodes[0].id == nodes[1].id) return false;
    std::vector<NodeId> ids(nodes.size());
    std::ranges::transform(nodes, ids.begin(), &Node::id);
    std::ranges::sort(ids);
    return std::ranges::adjacent_find(ids) == ids.end();
}

}  // namespace

void Document::number_references() {
    for (Reference& reference : references) {
        if (reference.id == 0) reference.id = std::ranges::max(references, {}, &Reference::id).id + 1;
    }
}

PathId Document::add(Path path) {
    path.id = ++last_path_id;
    if (path.name.empty()) path.name = "Pipe " + std::to_string(path.id);
    if (!are_numbered(path.nodes)) {
        NodeId id = 0;
        for (Node& node : path.nodes) node.id = ++id;
    }
    paths.put(std::move(path));
    return last_path_id;
}

}  // namespace tubewright
