// Flanges, as a bolted pair between two pipes and singly on an end.

#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {
namespace {

/// How far the back of a flange's plate is from the joint, in rims.
constexpr double flange_plate = 0.43;

double flange_length(const Fitting& fitting) {
    return 0.95 * flange_rim(fitting.radius);
}

void make_flange(const Fitting& fitting, ShapeMaker& make, bool paired) {
    const double r = fitting.radius;
    const double rim = flange_rim(r);
    const double back = -half_length(fitting);
    const auto out = [&](double along, double height) { return LathePoint{along * rim, r + height * rim}; };
    LatheOutline outline{{back, make.grip * r}, {back, 1.09 * r}, out(-flange_plate, 0.3), out(-flange_plate, 0.96),
                         out(-0.39, 1),         out(-0.04, 1),    out(-0.04, 0.4)};
    // Just short of the pipe's own end, which would otherwise flicker through it.
    if (!paired) outline.insert(outline.end(), {out(-0.004, 0.4), {-0.004 * rim, make.grip * r}});
    make.turn(make.shape.body, paired ? mirrored(outline) : outline);

    const int count = r < 0.04 ? 4 : (r < 0.12 ? 8 : (r < 0.19 ? 12 : 16));
    for (int i = 0; i < count; ++i) {
        // Bolts straddle the centrelines, as on real flanges.
        const Vec3 spoke = rotated(z_axis, x_axis, 2 * pi * (i + 0.5) / count);
        const Lathe place{spoke * (r + 0.66 * rim), x_axis, spoke};
        make.nut(place, -0.62 * rim, -0.41 * rim, 0.22 * rim);
        if (paired) make.nut(place, 0.41 * rim, 0.62 * rim, 0.22 * rim);
        make.stud(place, -0.72 * rim, (paired ? 0.72 : -0.02) * rim, 0.11 * rim);
    }
}

/// The plates run from behind the joint to `front`, in rims.
std::vector<Collider> flange_colliders(const Fitting& fitting, double front) {
    const double rim = flange_rim(fitting.radius);
    return {collider_along(fitting, fitting.along, -flange_plate * rim, front * rim, fitting.radius + rim)};
}

}  // namespace

constinit const FittingType flanged_joint_type{
    "Flanged joint", TubeEnds::butted, flange_length,
    [](const Fitting& fitting, ShapeMaker& make) { make_flange(fitting, make, true); },
    [](const Fitting& fitting) { return flange_colliders(fitting, flange_plate); }};

constinit const FittingType end_flange_type{
    "End flange", TubeEnds::unbroken, flange_length,
    [](const Fitting& fitting, ShapeMaker& make) { make_flange(fitting, make, false); },
    [](const Fitting& fitting) { return flange_colliders(fitting, -0.04); }};

}  // namespace tubewright
