#include "core/checks/all_problems.hpp"

#include "core/checks/find_problems.hpp"
#include "core/checks/lost_attachments.hpp"
#include "core/checks/scenery_clashes.hpp"

namespace tubewright {

std::vector<Problem> find_all_problems(std::span<const Body> bodies, Models models, const std::stop_token& stop) {
    std::vector<Problem> problems = find_problems(bodies, stop);
    std::ranges::move(find_scenery_clashes(bodies, models, stop), std::back_inserter(problems));
    // A path's bodies follow each other.
    for (const Path* last = nullptr; const Body& body : bodies) {
        if (std::exchange(last, body.path.get()) != body.path.get())
            problems.append_range(find_lost_attachments(body.path, models));
    }
    std::ranges::stable_sort(problems, is_listed_before);
    return problems;
}

}  // namespace tubewright
