#include "core/checks/anchors.hpp"

namespace tubewright {

bool touches(const Vec3& point, const Strips& strips, std::size_t from, double touching, double reach) {
    for (const std::ptrdiff_t way : {1, -1}) {
        for (auto i = static_cast<std::ptrdiff_t>(from); i >= 0 && i < std::ssize(strips); i += way) {
            const Strip strip = strips[static_cast<std::size_t>(i)];
            const double gap = distance_to_segment(point, strip.start.centre, strip.end.centre);
            if (gap <= touching) return true;
            if (gap > reach) break;
        }
    }
    return false;
}

bool is_tied_there(const Centreline& own, double distance, const Vec3& point, const Strips& other, std::size_t strip,
                   double touching) {
    const double reach = anchor_reach * touching;
    const auto end_of = [](const HangingSpan& span) { return span.distance + span.length; };
    for (auto span = std::ranges::lower_bound(own.hangs, distance - reach, {}, end_of);
         span != own.hangs.end() && span->distance <= distance + reach; ++span) {
        for (const Vec3& anchor : {span->from, span->to}) {
            if (glm::distance(anchor, point) <= reach && touches(anchor, other, strip, touching, reach + touching))
                return true;
        }
    }
    return false;
}

}  // namespace tubewright
