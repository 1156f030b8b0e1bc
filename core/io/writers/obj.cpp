#include <fmt/core.h>

#include <charconv>

#include "core/document/text.hpp"
#include "core/io/writers/material_list.hpp"
#include "core/io/writers/writers.hpp"

namespace tubewright {
namespace {

constexpr std::size_t longest_number = 24;

/// OBJ has no quoting: a space ends a name, "#" starts a comment, and a backslash joins two lines.
std::string one_word(std::string_view name) {
    std::string word = one_line(name);
    std::ranges::replace_if(word, [](char c) { return c == ' ' || c == '#' || c == '\\'; }, '_');
    return word;
}

/// Prints numbers to a fixed number of decimals by way of integers, which is several times faster than as doubles.
class Decimals {
public:
    explicit Decimals(int count) : count_(count), scale_(std::pow(10.0, count)) {}

    /// Enough to keep apart the floats of a mesh, as far as a double can at its place in the world.
    static Decimals for_positions(const Mesh& mesh) {
        const auto digits = [](double number) { return static_cast<int>(std::ceil(std::log10(number))); };
        const double reach = std::max(largest_part(mesh.bounds.low), largest_part(mesh.bounds.high));
        return Decimals(std::min(std::max(8 - digits(largest_part(mesh.bounds.size())), 7), 17 - digits(reach + 1)));
    }

    /// Writes a space and the number, and returns the place after it.
    char* put(char* out, double number) const {
        *out++ = ' ';
        const auto units = static_cast<std::uint64_t>(std::min(std::abs(number) * scale_ + 0.5, 1e18));
        if (number < 0 && units > 0) *out++ = '-';
        const auto one = static_cast<std::uint64_t>(scale_);
        out = std::to_chars(out, out + longest_number, units / one).ptr;
        if (units % one == 0) return out;
        // The leading 1 keeps the fraction's zeros, and makes way for the point.
        std::to_chars(out, out + longest_number, one + units % one);
        *out = '.';
        for (out += count_; *out == '0';) --out;
        return out + 1;
    }

private:
    int count_;
    double scale_;
};

/// Writes a line for each of `total` items. `line(out, item)` writes up to nine numbers, and returns their end.
template <class Line>
void write_lines(ExportJob& job, std::string_view keyword, std::size_t total, const Line& line) {
    job.write_pieces(job.main_file(), total, [&](std::size_t first, std::size_t count, std::string& bytes) {
        std::array<char, 10 * longest_number> text;
        char* const start = std::ranges::copy(keyword, text.data()).out;
        bytes.clear();
        for (std::size_t item = first; item < first + count; ++item) {
            char* const end = line(start, item);
            *end = '\n';
            bytes.append(text.data(), end + 1);
        }
    });
}

void write_mesh(ExportJob& job, const Mesh& mesh, std::size_t first_vertex, std::string_view material) {
    const Decimals fine = Decimals::for_positions(mesh);
    const Decimals coarse(5);
    const std::size_t vertices = mesh.vertices.size();
    write_lines(job, "v", vertices, [&](char* out, std::size_t i) {
        const Vec3 point = to_y_up(mesh.world_position(i));
        return fine.put(fine.put(fine.put(out, point.x), point.y), point.z);
    });
    write_lines(job, "vt", vertices, [&](char* out, std::size_t i) {
        return coarse.put(coarse.put(out, mesh.vertices[i].uv.x), 1.0 - mesh.vertices[i].uv.y);
    });
    write_lines(job, "vn", vertices, [&](char* out, std::size_t i) {
        const glm::vec3 normal = to_y_up(mesh.vertices[i].normal);
        return coarse.put(coarse.put(coarse.put(out, normal.x), normal.y), normal.z);
    });
    job.main_file().write(fmt::format("usemtl {}\n", material));
    write_lines(job, "f", mesh.triangle_count(), [&](char* out, std::size_t triangle) {
        for (std::size_t corner = triangle * 3; corner < triangle * 3 + 3; ++corner) {
            std::array<char, 16> digits{};
            const auto length =
                std::to_chars(digits.begin(), digits.end(), first_vertex + mesh.indices[corner]).ptr - digits.begin();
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
    const std::filesystem::path main = job.main_file().file().filename();
    AtomicFile& file = job.side_file(one_word(main.stem().string()), ".mtl",
                                     fmt::format("# Tubewright materials for {}\n", one_word(main.string())));
    std::map<std::string, std::pair<std::string, float>> roughness_by_map;
    for (const auto& [name, surface] : materials.entries()) {
        const auto [entry, added] = roughness_by_map.try_emplace(surface.metallic_roughness_map.key);
        if (added) entry->second = {job.image_file(grey_roughness_map(surface)), mean_roughness(surface)};
        const auto& [roughness_file, roughness] = entry->second;
        file.write(fmt::format("\nnewmtl {}\nKd {:.5f} {:.5f} {:.5f}\nKs 0.5 0.5 0.5\nNs {:.1f}\nd 1\nillum 2\n", name,
                               surface.colour.x, surface.colour.y, surface.colour.z,
                               1000 * (1 - roughness) * (1 - roughness)));
        file.write(fmt::format("Pr {:.4f}\nPm {:.4f}\nmap_Kd {}\n", roughness, surface.metallic,
                               job.image_file(surface.colour_map)));
        // Blender takes a normal map from map_Bump, and most other programs from norm.
        file.write(
            fmt::format("map_Pr {0}\nmap_Bump {1}\nnorm {1}\n", roughness_file, job.image_file(surface.normal_map)));
    }
    return file.file().filename().string();
}

}  // namespace

Result<> write_obj(ExportJob& job) {
    const MaterialList materials(job);
    AtomicFile& file = job.main_file();
    file.write(fmt::format("# Tubewright, metres, Y up\nmtllib {}\n", write_materials(job, materials)));
    job.expect_items(job.scene.vertex_count() * 3 + job.scene.triangle_count());
    DistinctNames names;
    std::size_t first_vertex = 1;
    for (const ExportObject& object : job.objects) {
        file.write(fmt::format("o {}\ns 1\n", names.take(one_word(object.name))));
        for (const Part& part : object.item->parts) {
            write_mesh(job, part.mesh, first_vertex, materials.entries()[materials.index_of(part.material)].name);
            first_vertex += part.mesh.vertices.size();
        }
    }
    return {};
}

}  // namespace tubewright
