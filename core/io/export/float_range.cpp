#include "core/io/export/float_range.hpp"

namespace tubewright {
namespace {

/// Returns the distance within which floats step by under a twentieth of the shortest edge or wall of any section.
double precise_range_of(const ExportPlan& plan) {
    double finest = infinity;
    for (const SceneItem* item : plan.items) {
        const Skeleton& skeleton = *item->tubes().front().skeleton;
        const double in_radii = std::min(skeleton.section->shortest_side, skeleton.section->thinnest);
        for (const Ring& ring : skeleton.rings) finest = std::min(finest, ring.radius * in_radii);
    }
    return finest / 20 / std::numeric_limits<float>::epsilon();
}

Box bounds_of(const ExportPlan& plan) {
    Box box;
    for (const SceneItem* item : plan.items) {
        for (const Part& part : item->parts) box.add(part.mesh.bounds);
    }
    return box;
}

double reach_from(const Vec3& origin, const Box& box) {
    return std::max(largest_part(box.low - origin), largest_part(box.high - origin));
}

Result<> check_reach(double reach, double precise_range, const std::string& cause, ExportReport& report) {
    if (reach > 20 * precise_range) return fail("not written: " + cause);
    if (reach > precise_range) report.warnings.push_back(cause);
    return {};
}

}  // namespace

Result<Vec3> choose_print_origin(ExportJob& job) {
    const Box box = bounds_of(job.plan);
    const double size = largest_part(box.size());
    const double precise_range = precise_range_of(job.plan);
    Vec3 origin = job.plan.origin;
    if (reach_from(origin, box) > std::max(4 * size, std::min(100.0, precise_range))) {
        const double step = std::pow(10, std::floor(std::log10(size)));
        origin = glm::round(box.centre() / step) * step + 0.0;
        job.report.local_origin = origin;
    }
    const std::string cause =
        "a slicer's numbers are too coarse for so thin a tube over so large a distance: export fewer or shorter paths, "
        "or GLB or OBJ";
    return check_reach(reach_from(origin, box), precise_range, cause, job.report).transform([&] { return origin; });
}

Result<> check_merged_floats(ExportJob& job) {
    const ExportPlan& plan = job.plan;
    if (!plan.merges_paths()) return {};
    return check_reach(
        reach_from(plan.nodes.front().pivot, bounds_of(plan)), precise_range_of(plan),
        "one object's numbers are too coarse for so thin a tube over so large a distance: do not merge the paths",
        job.report);
}

}  // namespace tubewright
