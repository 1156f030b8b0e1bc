#include "core/document/document.hpp"

namespace tubewright {

std::vector<PathId> hosts_of(const Path& path) {
    std::set<PathId> hosts(path.parents.begin(), path.parents.end());
    hosts.erase(0);
    return {hosts.begin(), hosts.end()};
}

PathId Document::add(Path path) {
    path.id = ++last_path_id;
    if (path.name.empty()) path.name = "Pipe " + std::to_string(path.id);
    NodeId id = 0;
    for (Node& node : path.nodes) node.id = ++id;
    paths.put(std::move(path));
    return last_path_id;
}

}  // namespace tubewright
