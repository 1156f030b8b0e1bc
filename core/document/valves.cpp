#include "core/document/valves.hpp"

#include "core/document/node_edits.hpp"

namespace tubewright {
namespace {

struct Leg {
    Vec3 from;
    Vec3 to;
};

Leg leg_of(const Path& path, std::size_t leg) {
    return {path.nodes[leg].position, path.nodes[(leg + 1) % path.nodes.size()].position};
}

Valve nearest_valve(const Path& path, const Vec3& point) {
    Valve best;
    double least = infinity;
    for (NodeIndex leg = 0; leg < leg_count(path); ++leg) {
        const Valve valve = valve_on_leg(path, leg, point);
        const double gap = length_squared(valve_point(path, valve) - point);
        if (gap < least) std::tie(best, least) = std::pair(valve, gap);
    }
    return best;
}

}  // namespace

Vec3 valve_point(const Path& path, const Valve& valve) {
    const auto [from, to] = leg_of(path, valve.leg);
    return glm::mix(from, to, valve.along / 100);
}

std::vector<LooseValve> loose_valves(const Path& path) {
    std::vector<LooseValve> loose;
    for (const Valve& valve : path.valves) {
        if (valve.leg >= leg_count(path)) continue;
        const auto [from, to] = leg_of(path, valve.leg);
        loose.push_back({valve_point(path, valve), to - from, valve.roll});
    }
    return loose;
}

Valve valve_on_leg(const Path& path, NodeIndex leg, const Vec3& point) {
    const auto [from, to] = leg_of(path, leg);
    return {leg, 100 * nearest_share(point, from, to)};
}

void set_valves(Path& path, std::span<const LooseValve> valves) {
    path.valves.clear();
    if (leg_count(path) == 0) return;
    for (const LooseValve& loose : valves) {
        Valve valve = nearest_valve(path, loose.point);
        const auto [from, to] = leg_of(path, valve.leg);
        const bool at_end =
            (valve.leg == 0 && valve.along == 0) || (valve.leg + 2 == path.nodes.size() && valve.along == 100);
        const bool off_leg = glm::distance(valve_point(path, valve), loose.point) > 1e-9 * glm::distance(from, to);
        if (at_end && off_leg && !path.style.tube.curve.closed) continue;
        valve.roll = glm::dot(to - from, loose.direction) < 0 ? 0 - loose.roll : loose.roll;
        path.valves.push_back(valve);
    }
}

}  // namespace tubewright
