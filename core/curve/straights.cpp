// Straight legs. The sweep mitres the corners between them.

#include "core/curve/tracing.hpp"

namespace tubewright {

void trace_straights(std::span<const Knot> knots, const CurveOptions& options, double /*reach*/,
                     Centreline& centreline) {
    const KnotChain chain{knots, options.closed};
    for (std::size_t i = 0; i < chain.leg_count(); ++i) append_leg(centreline, knots[i], knots[chain.next(i)]);
}

}  // namespace tubewright
