#include "core/checks/parting.hpp"

namespace tubewright {

PathRange parting_range(const Parting& parting) {
    const double room = parting.way > 0 ? parting.centreline.length - parting.distance : parting.distance;
    const auto gap_at = [&](double travelled, double reach) {
        return parting.gap(point_along(parting.centreline, parting.distance + parting.way * travelled).point, reach);
    };
    double travelled = 0;
    double gap = gap_at(0, parting.touching + parting.clearance);
    while (travelled < room && gap < parting.touching + parting.clearance) {
        const double next = std::min(room, travelled + std::max(gap, parting.touching) / 4);
        const double step = next - travelled;
        const double next_gap = gap_at(next, gap + 2 * step);
        // While it overlaps it need only be parting, as a branch that curves away is. After that it must part briskly.
        const bool parts = gap < parting.touching
                               ? next_gap > gap + 1e-6 * step && travelled < parting.limit * parting.touching
                               : next_gap >= gap + step / parting.limit;
        if (!parts) break;
        travelled = next;
        gap = next_gap;
    }
    const double end = parting.distance + parting.way * travelled;
    return {std::min(parting.distance, end), std::max(parting.distance, end)};
}

}  // namespace tubewright
