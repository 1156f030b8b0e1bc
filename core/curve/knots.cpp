#include "core/curve/knots.hpp"

namespace tubewright {
namespace {

/// Aims the knot's leg at a point. It returns false if the two coincide, to within rounding.
inline bool aim(Knot& knot, const Vec3& next, double radius) {
    const Vec3 leg = next - knot.position;
    const double chord = glm::length(leg);
    if (chord <= 1e-6 * radius + 1e-15 * largest_part(next)) return false;
    knot.direction = leg * (1 / chord);
    knot.chord = chord;
    return true;
}

}  // namespace

void merge_nodes(std::span<const Node> nodes, bool closed, double radius, Buffer<Knot>& knots) {
    reserve_scratch(knots, nodes.size());
    resize_to_overwrite(knots, nodes.size());
    std::size_t count = 0;
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        const NodeSettings& settings = node.settings();
        const double own_radius = settings.radius.value_or(radius);
        if (count == 0 || aim(knots[count - 1], node.position, radius)) {
            Knot& added = knots[count++];
            added.position = node.position;
            added.direction = Vec3(0);
            added.chord = 0;
            added.radius_in = own_radius;
            added.arriving = &settings;
            added.first_node = index;
        }
        Knot& knot = knots[count - 1];
        knot.radius_out = settings.radius_after.value_or(own_radius);
        knot.roll = to_radians(settings.roll);
        knot.leaving = &settings;
        knot.last_node = index;
    }
    while (closed && count > 1 && !aim(knots[count - 1], knots.front().position, radius)) {
        knots.front().radius_in = knots[--count].radius_in;
    }
    knots.resize(count);
    if (closed || knots.empty()) return;
    // An end has only one side, so it has no step.
    knots.front().radius_in = knots.front().radius_out;
    knots.back().radius_out = knots.back().radius_in;
}

}  // namespace tubewright
