// A weld bead round the line where a branch meets its parent.

#include "core/pipework/fittings/shape_maker.hpp"
#include "core/pipework/sizes.hpp"
#include "core/sweep/sweeper.hpp"

namespace tubewright {
namespace {

void make_saddle(const Fitting& fitting, ShapeMaker& make) {
    const double r = fitting.radius;
    const Vec3 toward = branch_direction(fitting);
    const double own = std::min(r, 0.95 * fitting.parent_radius);
    const Vec3 aside = glm::cross(y_axis, toward);
    std::vector<Vec3> seam;
    for (int i = 0; i < make.sides; ++i) {
        const double angle = 2 * pi * i / make.sides;
        const Vec3 start = (aside * std::cos(angle) + y_axis * std::sin(angle)) * own;
        const double height = std::sqrt(fitting.parent_radius * fitting.parent_radius - start.y * start.y);
        seam.push_back(start + toward * ((height - start.z) / toward.z));
    }
    TubeOptions bead{.curve = {.smoothing = Smoothing::spline, .closed = true, .span_segments = 2},
                     .section = {.radius = 0.1 * own, .sides = 6}};
    bead.texture.tile = 2 * pi * r;
    make.shape.body = sweep_tube(seam, bead).value_or(Mesh());
    for (Vertex& vertex : make.shape.body.vertices) vertex.position += glm::vec3(make.shape.body.origin);
}

}  // namespace

constinit const FittingType saddle_type{
    "Saddle", TubeEnds::unbroken, [](const Fitting& fitting) { return sizes::arms_of(fitting).branch; }, make_saddle};

}  // namespace tubewright
