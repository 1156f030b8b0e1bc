#include "core/io/export/joined_groups.hpp"

#include <algorithm>
#include <unordered_map>

namespace tubewright {

std::vector<std::vector<const SceneItem*>> joined_groups(std::span<const SceneItem* const> items) {
    std::unordered_map<PathId, std::size_t> index_of;
    for (std::size_t i = 0; i < items.size(); ++i) index_of[items[i]->body.path->id] = i;
    std::vector<std::vector<std::size_t>> neighbours(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        for (const PathId id : hosts_of(*items[i]->body.path)) {
            const auto host = index_of.find(id);
            if (host == index_of.end()) continue;
            neighbours[i].push_back(host->second);
            neighbours[host->second].push_back(i);
        }
    }

    std::vector<std::vector<const SceneItem*>> groups;
    std::vector<bool> reached(items.size());
    for (std::size_t first = 0; first < items.size(); ++first) {
        if (reached[first]) continue;
        reached[first] = true;
        std::vector<std::size_t> members{first};
        for (std::size_t next = 0; next < members.size(); ++next) {
            for (const std::size_t neighbour : neighbours[members[next]]) {
                if (!reached[neighbour]) members.push_back(neighbour);
                reached[neighbour] = true;
            }
        }
        std::ranges::sort(members);
        std::vector<const SceneItem*>& group = groups.emplace_back();
        for (const std::size_t member : members) group.push_back(items[member]);
    }
    return groups;
}

}  // namespace tubewright
