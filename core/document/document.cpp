#include "core/document/document.hpp"

namespace tubewright {

PathId Document::add(Path path) {
    path.id = ++last_path_id;
    if (path.name.empty()) path.name = "Pipe " + std::to_string(path.id);
    NodeId id = 0;
    for (Node& node : path.nodes) node.id = ++id;
    paths.put(std::move(path));
    return last_path_id;
}

}  // namespace tubewright
