#include "core/sweep/rings.hpp"

namespace tubewright {
namespace {

/// Returns a ring on the faces between two others, no more than part of the way along.
Ring set_back(const Ring& from, const Ring& toward, double distance) {
    const double fraction = std::min(0.45, distance / std::abs(toward.distance - from.distance));
    Ring ring = from;
    ring.centre = glm::mix(from.centre, toward.centre, fraction);
    ring.distance = std::lerp(from.distance, toward.distance, fraction);
    ring.radius = std::lerp(from.radius, toward.radius, fraction);
    // Weighting by radius keeps every point on the straight edge that joins the two rings.
    const auto weight = static_cast<float>(fraction * toward.radius / ring.radius);
    ring.axis_x = glm::mix(from.axis_x, toward.axis_x, weight);
    ring.axis_y = glm::mix(from.axis_y, toward.axis_y, weight);
    ring.tangent =
        glm::normalize(glm::mix(from.tangent, toward.tangent, static_cast<float>(fraction)) + from.tangent * 1e-3F);
    ring.normal = unit_or(square_to(from.normal, ring.tangent), Vec3(from.normal));
    return ring;
}

Ring changed(Ring ring, double radius, float slope, bool joined) {
    ring.radius = radius;
    ring.slope = slope;
    ring.joined = joined;
    return ring;
}

}  // namespace

void set_steps_back(std::span<const Ring> rings, double wall, Buffer<Ring>& bore) {
    const auto shoulder_rings = static_cast<std::size_t>(std::ranges::count_if(rings, is_shoulder));
    if (shoulder_rings == 0) return;
    bore.reserve(rings.size() + shoulder_rings);
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (i + 1 == rings.size() || !is_shoulder(rings[i + 1])) {
            bore.push_back(rings[i]);
            continue;
        }
        const Ring& in = rings[i];
        const Ring& out = rings[i + 3];
        const bool widens = out.radius > in.radius;
        const Ring moved = widens ? set_back(out, rings[i + 4], wall) : set_back(in, rings[i - 1], wall);
        const double wide = moved.radius;
        const double narrow = std::min(in.radius, out.radius);
        const float shoulder = rings[i + 1].slope;
        if (wide <= narrow * (1 + smallest_feature)) {
            // A taper has taken back the whole step within the wall's thickness, so the bore has no shoulder.
            const float slope = moved.slope;
            if (widens) bore.insert(bore.end(), {in, changed(moved, wide, slope, true)});
            if (!widens)
                bore.insert(bore.end(), {changed(moved, wide, slope, true), changed(out, narrow, out.slope, true)});
        } else if (widens) {
            bore.insert(bore.end(), {in, changed(out, narrow, 0, false), changed(moved, narrow, 0, true),
                                     changed(moved, narrow, shoulder, false), changed(moved, wide, shoulder, true),
                                     changed(moved, wide, out.slope, false)});
        } else {
            bore.insert(bore.end(), {changed(moved, wide, in.slope, true), changed(moved, wide, shoulder, false),
                                     changed(moved, narrow, shoulder, true), changed(moved, narrow, 0, false),
                                     changed(in, narrow, 0, true), out});
        }
        i += 3;
    }
}

}  // namespace tubewright
