#include "core/checks/find_problems.hpp"

#include <tuple>

#include "core/checks/clashes.hpp"

namespace tubewright {

std::vector<Problem> find_clashes(std::span<const Body> bodies, const std::stop_token& stop) {
    std::vector<ClashCandidate> candidates;
    candidates.reserve(bodies.size());
    for (const Body& body : bodies) candidates.push_back({&body, {}});
    return find_clashes_of(candidates, stop).problems;
}

bool is_listed_before(const Problem& a, const Problem& b) {
    const auto place = [](const Problem& p) {
        return std::tuple(p.path ? p.path->id : 0, p.node, p.other_path ? p.other_path->id : 0);
    };
    return place(a) < place(b);
}

std::vector<Problem> find_problems(std::span<const Body> bodies, const std::stop_token& stop) {
    std::vector<Problem> problems;
    for (const Body& body : bodies) {
        if (!stop.stop_requested()) std::ranges::move(find_shape_problems(body, stop), std::back_inserter(problems));
    }
    std::ranges::move(find_clashes(bodies, stop), std::back_inserter(problems));
    std::ranges::stable_sort(problems, is_listed_before);
    return problems;
}

}  // namespace tubewright
