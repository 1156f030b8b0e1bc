// The bead of a butt weld.

#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {
namespace {

void make_weld(const Fitting& fitting, ShapeMaker& make) {
    const double r = fitting.radius;
    const double half = half_length(fitting) / r;
    make.turn(make.shape.body, scaled(mirrored({{-half, make.grip}, {-0.6 * half, 1.06, true}, {0, 1.09, true}}), r));
}

}  // namespace

constinit const FittingType weld_type{"Weld", TubeEnds::butted,
                                      [](const Fitting& fitting) { return 0.13 * fitting.radius; }, make_weld};

}  // namespace tubewright
