#include <fmt/core.h>

#include "core/io/export/binary.hpp"
#include "core/io/export/export_job.hpp"
#include "core/io/export/float_range.hpp"
#include "core/io/export/piece_writer.hpp"

namespace tubewright {
namespace {

constexpr std::size_t header_bytes = 80;
constexpr std::size_t facet_bytes = 50;

void write_facets(const PlacedPart& placed, const Vec3& origin, PieceWriter& writer) {
    const std::span<const Vertex> vertices = placed.mesh().vertices;
    const std::span<const std::uint32_t> indices = placed.mesh().indices;
    const Vec3 shift = placed.shift(origin);
    writer.write_each(indices.size() / 3, facet_bytes, [=](char* out, std::size_t triangle) {
        const auto corner = [&](std::size_t k) {
            return glm::vec3((shift + Vec3(placed.turned(vertices[indices[triangle * 3 + k]].position))) * 1000.0);
        };
        const glm::vec3 a = corner(0);
        const glm::vec3 b = corner(1);
        const glm::vec3 c = corner(2);
        const glm::vec3 normal = unit_or(glm::cross(Vec3(b) - Vec3(a), Vec3(c) - Vec3(a)), Vec3(0));
        return put(put(put(put(put(out, normal), a), b), c), std::uint16_t{0});
    });
}

}  // namespace

Result<> write_stl(ExportJob& job) {
    const Result<Vec3> chosen = choose_print_origin(job);
    if (!chosen) return fail(chosen.error());
    const Vec3 origin = *chosen;
    std::string header = "Tubewright, millimetres";
    if (origin != Vec3(0)) header += fmt::format(", origin at {:.12g} {:.12g} {:.12g} m", origin.x, origin.y, origin.z);
    header.resize(header_bytes, '\0');
    const auto count = static_cast<std::uint32_t>(job.report.triangles);
    job.main_file().write(header);
    job.main_file().write(bytes_of(&count));
    job.expect_items(count);
    PieceWriter writer(job, PieceWriter::send_to(job.main_file()));
    for (const ExportShape& shape : job.plan.shapes) {
        for (const PlacedPart& placed : shape.parts) write_facets(placed, origin, writer);
    }
    writer.finish();
    return {};
}

}  // namespace tubewright
