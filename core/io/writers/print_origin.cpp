#include "core/io/writers/print_origin.hpp"

namespace tubewright {
namespace {

/// The shortest edge or wall of any section.
double finest_detail(const ExportPlan& plan) {
    double finest = infinity;
    for (const SceneItem* item : plan.items) {
        const Skeleton& skeleton = *item->tubes().front().skeleton;
        const double in_radii = std::min(skeleton.section->shortest_side, skeleton.section->thinnest);
        for (const Ring& ring : skeleton.rings) finest = std::min(finest, ring.radius * in_radii);
    }
    return finest;
}

double reach_from(const Vec3& origin, const Box& box) {
    return std::max(largest_part(box.low - origin), largest_part(box.high - origin));
}

}  // namespace

Result<Vec3> choose_print_origin(ExportJob& job) {
    Box box;
    for (const SceneItem* item : job.plan.items) {
        for (const Part& part : item->parts) box.add(part.mesh.bounds);
    }
    const double size = largest_part(box.size());
    const double fine_reach = finest_detail(job.plan) / 20 / std::numeric_limits<float>::epsilon();
    Vec3 origin = job.plan.origin;
    if (reach_from(origin, box) > std::max(4 * size, std::min(100.0, fine_reach))) {
        const double step = std::pow(10, std::floor(std::log10(size)));
        origin = glm::round(box.centre() / step) * step + 0.0;
        job.report.local_origin = origin;
    }
    if (reach_from(origin, box) <= fine_reach) return origin;
    const std::string cause =
        "a slicer's numbers are too coarse for so thin a tube over so large a distance: export fewer or shorter paths, "
        "or GLB or OBJ";
    if (reach_from(origin, box) > 20 * fine_reach) return fail("not written: " + cause);
    job.report.warnings.push_back(cause);
    return origin;
}

}  // namespace tubewright
