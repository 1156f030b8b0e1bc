#include "core/checks/all_problems.hpp"

#include "core/checks/find_problems.hpp"
#include "core/checks/scenery_clashes.hpp"

namespace tubewright {

std::vector<Problem> find_all_problems(std::span<const Body> bodies, Models models, const std::stop_token& stop) {
    std::vector<Problem> problems = find_problems(bodies, stop);
    std::ranges::move(find_scenery_clashes(bodies, models, stop), std::back_inserter(problems));
    std::ranges::stable_sort(problems, is_listed_before);
    return problems;
}

}  // namespace tubewright
