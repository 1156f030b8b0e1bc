// A domed socket that closes an end.

#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {
namespace {

void make_cap(const Fitting& fitting, ShapeMaker& make) {
    const double r = fitting.radius;
    LatheOutline outline = make.socket(half_length(fitting), r);
    add_ellipse_arc(outline, {0.05 * r, 0}, {0.4 * r, 1.12 * r}, 90, 180, make.arc_steps());
    outline.insert(outline.begin(), {{0.02 * r, 0}, {0.02 * r, make.grip * r}});
    make.turn(make.shape.body, outline);
}

}  // namespace

constinit const FittingType cap_type{"Cap", TubeEnds::unbroken,
                                     [](const Fitting& fitting) { return 0.85 * fitting.radius; }, make_cap};

}  // namespace tubewright
