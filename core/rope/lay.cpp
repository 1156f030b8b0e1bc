#include "core/rope/lay.hpp"

#include <algorithm>
#include <cmath>

namespace tubewright {

int strand_count(Construction construction) {
    if (construction == Construction::laid3) return 3;
    if (construction == Construction::laid4) return 4;
    return is_wire(construction) ? 6 : 8;
}

double usual_lay(Construction construction) {
    if (construction == Construction::laid4) return 3.5;
    return is_wire(construction) ? 6 : 3;
}

int at_detail(const RopeOptions& rope, int usual) {
    return usual * (rope.detail + 1) / (RopeOptions{}.detail + 1);
}

double strand_turns(const RopeOptions& rope, double radii, bool closed) {
    const double turns = radii / (2 * rope.lay.value_or(usual_lay(rope.construction)));
    return (closed ? std::max(1.0, std::round(turns)) : turns) * (rope.hand == Hand::right ? 1 : -1);
}

}  // namespace tubewright
