#include "core/sweep/slant.hpp"

namespace tubewright {
namespace {

/// `size` is the tube's at the corner, and `straight` the length from there to the first curve.
Fade fade_of(Vec2 slant, double size, std::span<const Station> leg, double straight) {
    const double reach = glm::length(slant) * size;
    // Slanted rings crowd together on a curve, and bulge from it, so they keep off it if they can.
    if (straight > 1.01 * reach) return {slant * size, straight};
    return {slant * size, std::min({leg.back().distance - leg.front().distance, 16 * reach, 2 * (reach + size)})};
}

}  // namespace

Fade fade_from_start(std::span<const Station> leg, double section_reach) {
    const Station& corner = leg.front();
    const Station& curve_start = *(std::ranges::find_if(leg.subspan(1), &Station::curved) - 1);
    return fade_of(slant_toward(corner.tangent_in, corner.tangent_out, corner.normal_out),
                   corner.radius_out * section_reach, leg, curve_start.distance - corner.distance);
}

Fade fade_from_end(std::span<const Station> leg, double section_reach) {
    const Station& corner = leg.back();
    const Station& curve_end = *std::ranges::find_if(leg.rbegin(), leg.rend() - 1, &Station::curved);
    return fade_of(slant_toward(corner.tangent_out, corner.tangent_in, corner.normal_in),
                   corner.radius_in * section_reach, leg, corner.distance - curve_end.distance);
}

}  // namespace tubewright
