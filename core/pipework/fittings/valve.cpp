// A valve with a bonnet and a handwheel.

#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {
namespace {

/// Returns what the bonnet and the wheel are measured in. Large valves are squatter than small ones.
double valve_scale(double radius) {
    return (radius + flange_rim(radius)) / 2.2;
}

void make_wheel(ShapeMaker& make, const Lathe& place, double size) {
    constexpr int spokes = 5;
    const int steps = std::max(4, make.sides / 3);
    LatheOutline rim;
    add_ellipse_arc(rim, {0, 1.9 * size}, Vec2(0.19 * size), 0, 360.0 * (steps - 1) / steps, steps - 1);
    make.turn(make.shape.wheel, rim, place);
    make.turn(make.shape.wheel, scaled(bar(-0.2, 0.19, 0.4), size), place, std::max(8, make.sides / 2));
    for (int i = 0; i < spokes; ++i) {
        make.turn(make.shape.wheel, scaled(bar(0.3, 1.82, 0.11), size),
                  {place.origin, rotated(x_axis, z_axis, 2 * pi * i / spokes), z_axis}, 7);
    }
}

void make_valve(const Fitting& fitting, ShapeMaker& make) {
    const double r = fitting.radius;
    LatheOutline body = make.socket(half_length(fitting), r);
    add_ellipse_arc(body, {0, 0}, Vec2(1.6 * r), 45, 90, make.arc_steps() - 1);
    body.back().along = 0;
    make.turn(make.shape.body, mirrored(body));

    const double size = valve_scale(r);
    const Lathe upward{z_axis * (1.1 * r), z_axis, x_axis};
    const double neck = 0.8 * r / size;
    make.turn(make.shape.body,
              scaled({{0, 0},
                      {0, neck},
                      {0.8, neck},
                      {0.8, 1.35},
                      {1.3, 1.35},
                      {1.3, 0.7},
                      {1.75, 0.55, true},
                      {2, 0.36},
                      {2.6, 0.36},
                      {2.6, 0}},
                     size),
              upward);
    for (int i = 0; i < 4; ++i) {
        const Vec3 spoke = rotated(x_axis, z_axis, pi * (i + 0.5) / 2);
        make.nut({upward.origin + spoke * (1.05 * size), z_axis, spoke}, 1.28 * size, 1.5 * size, 0.2 * size);
    }
    make.turn(make.shape.hardware, scaled(bar(2.5, 4.1, 0.13), size), upward, 8);
    make.nut(upward, 3.72 * size, 3.92 * size, 0.26 * size);
    make_wheel(make, {upward.origin + z_axis * (3.55 * size), z_axis, x_axis}, size);
}

std::vector<Collider> valve_colliders(const Fitting& valve) {
    const double r = valve.radius;
    const double size = valve_scale(r);
    return {collider_along(valve, valve.along, -r, r, 1.4 * r),
            collider_along(valve, valve.toward, 1.1 * r, 1.1 * r + 3.3 * size, 0.8 * size),
            collider_along(valve, valve.toward, 1.1 * r + 3.4 * size, 1.1 * r + 3.7 * size, 2 * size)};
}

}  // namespace

constinit const FittingType valve_type{"Valve", TubeEnds::socketed,
                                       [](const Fitting& fitting) { return 2.1 * fitting.radius; }, make_valve,
                                       valve_colliders};

}  // namespace tubewright
