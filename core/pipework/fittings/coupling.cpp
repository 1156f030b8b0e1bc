// A sleeve over two pipe ends.

#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {
namespace {

void make_coupling(const Fitting& fitting, ShapeMaker& make) {
    const double r = fitting.radius;
    make.turn(make.shape.body, mirrored(make.socket(half_length(fitting), r)));
}

}  // namespace

constinit const FittingType coupling_type{"Coupling", TubeEnds::butted,
                                          [](const Fitting& fitting) { return 0.85 * fitting.radius; }, make_coupling};

}  // namespace tubewright
