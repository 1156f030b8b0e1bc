// A bought tee, with a socket for the branch and one each way along the parent.

#include "core/pipework/fittings/shape_maker.hpp"
#include "core/pipework/sizes.hpp"

namespace tubewright {
namespace {

void make_tee(const Fitting& fitting, ShapeMaker& make) {
    const double r = fitting.radius;
    const Vec3 toward = branch_direction(fitting);
    const sizes::Arms arms = sizes::arms_of(fitting);
    const double widest = std::max(r, fitting.parent_radius);
    LatheOutline run = make.socket(arms.run, widest);
    run.front().radius = make.grip * fitting.parent_radius;
    make.turn(make.shape.body, mirrored(run), {make.off_centre(toward)});
    // Its inner end is buried in the parent.
    LatheOutline branch = make.socket(arms.branch, r);
    branch.insert(branch.end(), {{-0.3 * widest, 1.115 * r}, {0, 1.1 * r}, {0, make.grip * r}});
    make.turn(make.shape.body, branch, {{}, -toward, y_axis});
}

}  // namespace

constinit const FittingType tee_type{"Tee", TubeEnds::socketed,
                                     [](const Fitting& fitting) { return sizes::arms_of(fitting).branch; }, make_tee};

}  // namespace tubewright
