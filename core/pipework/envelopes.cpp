#include "core/pipework/envelopes.hpp"

#include "core/pipework/sizes.hpp"

namespace tubewright {
namespace {

struct Cylinder {
    const Fitting* fitting;
    Vec3 from;
    Vec3 to;
    double radius;
};

void add_cylinders(const Fitting& fitting, std::vector<Cylinder>& cylinders) {
    const auto add = [&](const Vec3& way, double from, double to, double radius) {
        if (from < to)
            cylinders.push_back({&fitting, fitting.position + way * from, fitting.position + way * to, radius});
    };
    const double r = fitting.radius;
    const double rim = flange_rim(r);
    const double plate = sizes::flange_plate * rim;
    const double size = sizes::valve_scale(r);
    switch (fitting.kind) {
        case FittingKind::flanged_joint: return add(fitting.along, -plate, plate, r + rim);
        case FittingKind::end_flange: return add(fitting.along, -plate, -0.04 * rim, r + rim);
        // A rod stops short, because its foot may be on a slant.
        case FittingKind::bracket: return add(fitting.toward, 1.2 * r, fitting.reach - r, sizes::rod_radius(fitting));
        case FittingKind::valve:
            add(fitting.along, -r, r, 1.4 * r);
            add(fitting.toward, 1.1 * r, 1.1 * r + 3.3 * size, 0.8 * size);
            return add(fitting.toward, 1.1 * r + 3.4 * size, 1.1 * r + 3.7 * size, 2 * size);
        default: return;
    }
}

}  // namespace

Skeleton envelopes_of(std::span<const Fitting> fittings, const Skeleton& pipe) {
    std::vector<Cylinder> cylinders;
    for (const Fitting& fitting : fittings) add_cylinders(fitting, cylinders);
    std::ranges::stable_sort(cylinders, {}, [](const Cylinder& cylinder) { return cylinder.fitting->distance; });
    Skeleton skeleton{.section = pipe.section, .caps = Caps::none};
    skeleton.centreline.length = pipe.centreline.length;
    for (const Cylinder& cylinder : cylinders) {
        const Fitting& fitting = *cylinder.fitting;
        const Vec3 axis = glm::normalize(cylinder.to - cylinder.from);
        const Vec3 left = level_left_of(axis);
        for (const bool second : {false, true}) {
            skeleton.rings.push_back({.centre = second ? cylinder.to : cylinder.from,
                                      .distance = fitting.distance,
                                      .radius = cylinder.radius,
                                      .axis_x = left,
                                      .axis_y = glm::cross(axis, left),
                                      .tangent = axis,
                                      .normal = left,
                                      .joined = second});
            skeleton.bounds.add(Box{skeleton.rings.back().centre, skeleton.rings.back().centre}.grown(cylinder.radius));
        }
        const PieceEnd end{fitting.radius, 0, pipe.centreline.node_near(fitting.distance)};
        const Line stem{fitting.position, cylinder.to, axis};
        skeleton.centreline.pieces.push_back({stem, fitting.distance, 0, end, end});
    }
    return skeleton;
}

Mount mount_of(const Skeleton& envelopes, std::size_t cylinder) {
    const Piece& stem = envelopes.centreline.pieces[cylinder];
    return {stem.point(0), envelopes.rings[2 * cylinder].radius <= sizes::stoutest_rod * stem.start.radius};
}

}  // namespace tubewright
