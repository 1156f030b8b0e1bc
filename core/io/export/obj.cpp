#include <fmt/core.h>

#include <charconv>

#include "core/document/text.hpp"
#include "core/io/export/decimals.hpp"
#include "core/io/export/export_job.hpp"
#include "core/io/export/material_list.hpp"
#include "core/io/export/piece_writer.hpp"

namespace tubewright {
namespace {

/// OBJ has no quoting: a space ends a name, "#" starts a comment, and a backslash joins two lines.
std::string one_word(std::string_view name) {
    std::string word = one_line(name);
    std::ranges::replace_if(word, [](char c) { return c == ' ' || c == '#' || c == '\\'; }, '_');
    return word;
}

/// Writes a line for each of `total` items. `line(out, item)` writes at most as much as nine indices and returns its
/// end.
template <class Line>
void write_lines(PieceWriter& writer, std::string_view keyword, std::size_t total, const Line& line) {
    writer.write_each(total, 6 * longest_number, [=](char* out, std::size_t item) {
        for (const char letter : keyword) *out++ = letter;
        out = line(out, item);
        *out = '\n';
        return out + 1;
    });
}

void write_mesh(const PlacedPart& placed, const Vec3& origin, std::size_t first_vertex, std::string_view material,
                PieceWriter& writer) {
    const std::span<const Vertex> vertices = placed.mesh().vertices;
    const std::span<const std::uint32_t> indices = placed.mesh().indices;
    const Decimals fine = Decimals::for_positions(placed.mesh(), origin, 1);
    const Decimals coarse(5);
    write_lines(writer, "v", vertices.size(), [=](char* out, std::size_t i) {
        const Vec3 point = to_y_up(placed.position(i, origin));
        return fine.put(out, {point.x, point.y, point.z});
    });
    write_lines(writer, "vt", vertices.size(),
                [=](char* out, std::size_t i) { return coarse.put(out, {vertices[i].uv.x, 1.0 - vertices[i].uv.y}); });
    write_lines(writer, "vn", vertices.size(), [=](char* out, std::size_t i) {
        const glm::vec3 normal = to_y_up(placed.turned(vertices[i].normal));
        return coarse.put(out, {normal.x, normal.y, normal.z});
    });
    writer.write(fmt::format("usemtl {}\n", material));
    write_lines(writer, "f", indices.size() / 3, [=](char* out, std::size_t triangle) {
        for (const std::uint32_t index : indices.subspan(triangle * 3, 3)) {
            std::array<char, 16> digits{};
            const auto length = std::to_chars(digits.begin(), digits.end(), first_vertex + index).ptr - digits.begin();
            for (const char before : {' ', '/', '/'}) {
                *out++ = before;
                std::ranges::copy(digits, out);
                out += length;
            }
        }
        return out;
    });
}

/// Returns the library's file name. Pr, Pm and their maps are the usual extension for metallic and roughness.
std::string write_materials(ExportJob& job, const MaterialList& materials) {
    SideFile& file = job.side_file(one_word(job.main_file().file().stem().string()), ".mtl");
    std::map<std::string, std::pair<std::string, float>> roughness_by_map;
    for (const auto& [name, surface] : materials.entries()) {
        const auto [entry, added] = roughness_by_map.try_emplace(surface.metallic_roughness_map.key);
        if (added) entry->second = {job.image_file(grey_roughness_map(surface)), mean_roughness(surface)};
        const auto& [roughness_file, roughness] = entry->second;
        // Blender shows the colour map in place of Kd, and three.js multiplies them, so the map holds the tint.
        file.write(fmt::format("\nnewmtl {}\nKd 1 1 1\nKs 0.5 0.5 0.5\nNs {:.1f}\nd 1\nillum 2\n", name,
                               1000 * (1 - roughness) * (1 - roughness)));
        file.write(fmt::format("Pr {:.4f}\nPm {:.4f}\nmap_Kd {}\n", roughness, surface.metallic,
                               job.image_file(tinted_colour_map(surface))));
        // Blender takes a normal map from map_Bump, and most other programs from norm.
        file.write(
            fmt::format("map_Pr {0}\nmap_Bump {1}\nnorm {1}\n", roughness_file, job.image_file(surface.normal_map)));
    }
    return file.output().file().filename().string();
}

}  // namespace

Result<> write_obj(ExportJob& job) {
    const MaterialList materials(job);
    PieceWriter writer(job, PieceWriter::send_to(job.main_file()));
    writer.write(fmt::format("# Tubewright, metres, Y up\nmtllib {}\n", write_materials(job, materials)));
    job.expect_items(job.plan.vertex_count() * 3 + job.plan.triangle_count());
    DistinctNames names;
    std::size_t first_vertex = 1;
    for (const ExportShape& shape : job.plan.shapes) {
        writer.write(fmt::format("o {}\ns 1\n", names.take(one_word(shape.name))));
        for (const PlacedPart& placed : shape.parts) {
            const std::string& material = materials.entries()[materials.index_of(placed.part->material)].name;
            write_mesh(placed, job.plan.origin, first_vertex, material, writer);
            first_vertex += placed.mesh().vertices.size();
        }
    }
    writer.finish();
    return {};
}

}  // namespace tubewright
