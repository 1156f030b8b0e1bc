// A clamp on the pipe, with a rod to a foot on a surface.

#include "core/pipework/brackets.hpp"
#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {
namespace {

/// A post stands, so it is stouter than a rod that hangs.
double rod_radius(const Fitting& bracket) {
    return (bracket.toward.z < -0.5 ? 0.36 : 0.22) * bracket.radius;
}

void make_bracket(const Fitting& fitting, ShapeMaker& make) {
    const double r = fitting.radius;
    const double half = half_length(fitting) / r;
    make.turn(make.shape.hardware, scaled(mirrored({{-half, make.grip}, {-half, 1.13}}), r));
    for (const double side : {-1, 1}) {
        const Lathe ear{y_axis * (side * 1.36 * r), z_axis, glm::normalize(x_axis + y_axis)};
        make.turn(make.shape.hardware, scaled(bar(-0.13, 0.13, 0.5), r), ear, 4);
        make.nut(ear, -0.3 * r, 0.3 * r, 0.19 * r);
    }
}

std::vector<Collider> bracket_colliders(const Fitting& bracket) {
    // The rod stops short, because its foot may be on a slant.
    const double from = 1.2 * bracket.radius;
    const double to = bracket.reach - bracket.radius;
    if (from >= to) return {};
    Collider rod = collider_along(bracket, bracket.toward, from, to, rod_radius(bracket));
    rod.is_rod = true;
    return {rod};
}

}  // namespace

constinit const FittingType bracket_type{"Bracket", TubeEnds::unbroken,
                                         [](const Fitting& fitting) { return 0.4 * fitting.radius; }, make_bracket,
                                         bracket_colliders};

Mesh bracket_foot(double radius, int pipe_sides) {
    ShapeMaker make(radius, pipe_sides);
    const double size = std::max(radius, 0.8 * flange_rim(radius));
    const Lathe plate{{}, z_axis, glm::normalize(x_axis + y_axis)};
    make.turn(make.shape.hardware, scaled(bar(0, 0.14, 1.5), size), plate, 4);
    for (int i = 0; i < 4; ++i) {
        const Vec3 spoke = rotated(plate.first_corner, z_axis, pi * i / 2);
        make.nut({spoke * (1.05 * size), z_axis, spoke}, 0.12 * size, 0.3 * size, 0.17 * size);
    }
    return std::move(make.shape.hardware);
}

void add_bracket_rod(Mesh& mesh, const Fitting& bracket) {
    const double radius = bracket.radius;
    if (bracket.reach < 1.2 * radius) return;
    add_turned(mesh, {bracket.position - mesh.origin, bracket.toward, bracket.along, 10, false, 2 * pi * radius},
               bar(1.02 * radius, bracket.reach - 0.05 * radius, rod_radius(bracket)));
}

}  // namespace tubewright
