#include <fmt/core.h>

#include "core/io/writers/binary.hpp"
#include "core/io/writers/writers.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

constexpr std::size_t header_bytes = 80;
constexpr std::size_t facet_bytes = 50;

/// The shortest edge or wall of any section.
double finest_detail(const ExportJob& job) {
    double finest = infinity;
    for (const ExportObject& object : job.objects) {
        const Skeleton& skeleton = *object.item->body.skeleton;
        const double in_radii = std::min(skeleton.section->shortest_side, skeleton.section->thinnest);
        for (const Ring& ring : skeleton.rings) finest = std::min(finest, ring.radius * in_radii);
    }
    return finest;
}

double reach_from(const Vec3& origin, const Box& box) {
    return std::max(largest_part(box.low - origin), largest_part(box.high - origin));
}

/// Moves the origin if the mesh is far from it and that gains digits, and warns if floats are still too coarse.
Vec3 choose_origin(ExportJob& job) {
    const Box box = job.scene.bounds();
    const double size = largest_part(box.size());
    const double fine_reach = finest_detail(job) / 20 / std::numeric_limits<float>::epsilon();
    Vec3 origin{};
    if (reach_from(origin, box) > std::max(4 * size, std::min(100.0, fine_reach))) {
        const double step = std::pow(10, std::floor(std::log10(size)));
        origin = glm::round(box.centre() / step) * step + 0.0;
        job.report.local_origin = origin;
    }
    if (reach_from(origin, box) > fine_reach) {
        job.report.warnings.emplace_back(
            "STL's numbers are too coarse for so thin a tube over so large a distance: GLB and OBJ keep more detail");
    }
    return origin;
}

void write_facets(ExportJob& job, const Mesh& mesh, const Vec3& origin) {
    const Vec3 shift = mesh.origin - origin;
    job.write_pieces(job.main_file(), mesh.triangle_count(), [&](std::size_t first, std::size_t count, auto& bytes) {
        bytes.resize(count * facet_bytes);
        char* out = bytes.data();
        for (std::size_t index = first * 3; index < (first + count) * 3; index += 3) {
            std::array<glm::vec3, 3> corners;
            for (std::size_t k = 0; k < 3; ++k) {
                corners[k] = (shift + Vec3(mesh.vertices[mesh.indices[index + k]].position)) * 1000.0;
            }
            const Vec3 area = glm::cross(Vec3(corners[1]) - Vec3(corners[0]), Vec3(corners[2]) - Vec3(corners[0]));
            out = put(put(put(out, glm::vec3(unit_or(area, Vec3(0)))), corners), std::uint16_t{0});
        }
    });
}

}  // namespace

Result<> write_stl(ExportJob& job) {
    const Vec3 origin = choose_origin(job);
    std::string header = "Tubewright, millimetres";
    if (origin != Vec3(0)) header += fmt::format(", origin at {:.12g} {:.12g} {:.12g} m", origin.x, origin.y, origin.z);
    header.resize(header_bytes, '\0');
    const auto count = static_cast<std::uint32_t>(job.report.triangles);
    job.main_file().write(header);
    job.main_file().write(bytes_of(&count));
    job.expect_items(count);
    for (const ExportObject& object : job.objects) {
        for (const Part& part : object.item->parts) write_facets(job, part.mesh, origin);
    }
    return {};
}

}  // namespace tubewright
