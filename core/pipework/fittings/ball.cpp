// A ball that covers a joint on which neither a tee nor a saddle would sit.

#include "core/pipework/fittings/shape_maker.hpp"
#include "core/pipework/sizes.hpp"

namespace tubewright {
namespace {

void make_ball(const Fitting& fitting, ShapeMaker& make) {
    const Vec3 toward = branch_direction(fitting);
    LatheOutline outline;
    add_ellipse_arc(outline, {0, 0}, Vec2(sizes::arms_of(fitting).run), 0, 180, make.sides / 2);
    make.turn(make.shape.body, outline, {make.off_centre(toward)});
}

}  // namespace

constinit const FittingType ball_type{"Ball joint", TubeEnds::unbroken,
                                      [](const Fitting& fitting) { return sizes::arms_of(fitting).branch; }, make_ball};

}  // namespace tubewright
