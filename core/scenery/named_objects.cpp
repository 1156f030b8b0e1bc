#include "core/scenery/named_objects.hpp"

#include <fmt/core.h>

namespace tubewright {

NamedObjects::NamedObjects(std::vector<Run> runs) {
    // The file's own names are claimed first, so that a numbered repeat never takes one of them.
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (runs[i].object.name.empty()) runs[i].object.name = "Object";
        index_by_name_.emplace(runs[i].object.name, i);
    }
    std::map<std::string, std::size_t> repeats;
    for (Run& run : runs) {
        const std::size_t index = list_.size();
        const std::string stated = run.object.name;
        while (index_by_name_.emplace(run.object.name, index).first->second != index)
            run.object.name = fmt::format("{} ({})", stated, ++repeats[stated] + 1);
        index_by_first_triangle_[run.first_triangle] = index;
        list_.push_back(std::move(run.object));
    }
}

const NamedObject& NamedObjects::of_triangle(std::size_t triangle) const {
    return list_[std::prev(index_by_first_triangle_.upper_bound(triangle))->second];
}

std::size_t NamedObjects::end_of_run(std::size_t triangle) const {
    const auto next = index_by_first_triangle_.upper_bound(triangle);
    return next == index_by_first_triangle_.end() ? SIZE_MAX : next->first;
}

const NamedObject* NamedObjects::find(std::string_view name) const {
    const auto found = index_by_name_.find(name);
    return found == index_by_name_.end() ? nullptr : &list_[found->second];
}

}  // namespace tubewright
