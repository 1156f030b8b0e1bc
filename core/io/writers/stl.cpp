#include <fmt/core.h>

#include "core/io/writers/binary.hpp"
#include "core/io/writers/print_origin.hpp"
#include "core/io/writers/writers.hpp"

namespace tubewright {
namespace {

constexpr std::size_t header_bytes = 80;
constexpr std::size_t facet_bytes = 50;

void write_facets(ExportJob& job, const PlacedPart& placed, const Vec3& origin) {
    const Mesh& mesh = placed.mesh();
    job.write_pieces(job.main_file(), mesh.triangle_count(), [&](std::size_t first, std::size_t count, auto& bytes) {
        bytes.resize(count * facet_bytes);
        char* out = bytes.data();
        for (std::size_t index = first * 3; index < (first + count) * 3; index += 3) {
            std::array<glm::vec3, 3> corners;
            for (std::size_t k = 0; k < 3; ++k) {
                corners[k] = placed.position(mesh.indices[index + k], origin) * 1000.0;
            }
            const Vec3 area = glm::cross(Vec3(corners[1]) - Vec3(corners[0]), Vec3(corners[2]) - Vec3(corners[0]));
            out = put(put(put(out, glm::vec3(unit_or(area, Vec3(0)))), corners), std::uint16_t{0});
        }
    });
}

}  // namespace

Result<> write_stl(ExportJob& job) {
    const Vec3 origin = choose_print_origin(job);
    std::string header = "Tubewright, millimetres";
    if (origin != Vec3(0)) header += fmt::format(", origin at {:.12g} {:.12g} {:.12g} m", origin.x, origin.y, origin.z);
    header.resize(header_bytes, '\0');
    const auto count = static_cast<std::uint32_t>(job.report.triangles);
    job.main_file().write(header);
    job.main_file().write(bytes_of(&count));
    job.expect_items(count);
    for (const ExportShape& shape : job.plan.shapes) {
        for (const PlacedPart& placed : shape.parts) write_facets(job, placed, origin);
    }
    return {};
}

}  // namespace tubewright
