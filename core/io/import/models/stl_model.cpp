#include <numeric>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/models/model_bytes.hpp"
#include "core/io/import/models/model_file.hpp"

namespace tubewright {
namespace {

constexpr std::size_t stl_header_bytes = 84;
constexpr std::size_t stl_facet_bytes = 50;

Result<ModelFile> read_binary_stl(std::string_view bytes) {
    const std::size_t count = number_at<std::uint32_t>(bytes, stl_header_bytes - 4);
    // Bytes to spare are harmless, unless they are enough for a facet that the count leaves out.
    if (bytes.size() < stl_header_bytes || (bytes.size() - stl_header_bytes) / stl_facet_bytes != count)
        return fail("is damaged or not a model: its size does not match the number of triangles that it states");
    if (const Result<> allowed = check_triangle_count(count); !allowed) return fail(allowed.error());
    ModelFile file{.meshes = {ModelFile::Mesh(count * 3)}, .objects = {{}}, .has_float_positions = true};
    std::iota(file.meshes[0].begin(), file.meshes[0].end(), 0);
    file.positions.reserve(count * 3);
    for (std::size_t facet = 0; facet < count; ++facet) {
        // A facet starts with its normal.
        const auto vectors = number_at<std::array<glm::vec3, 4>>(bytes, stl_header_bytes + facet * stl_facet_bytes);
        file.positions.insert(file.positions.end(), vectors.begin() + 1, vectors.end());
    }
    return file;
}

Result<ModelFile> read_text_stl(std::string_view text, const Progress& progress) {
    ModelFile file;
    bool in_solid = false;
    for (std::string_view rest = text; !rest.empty();) {
        if (progress.stop.stop_requested()) return fail("cancelled");
        const std::string_view word = take_model_word(rest);
        const std::string keyword = lower_case(word);
        if (keyword == "solid") {
            file.objects.push_back({.name = std::string(trimmed(take_line(rest))), .mesh = file.meshes.size()});
            file.meshes.emplace_back();
            in_solid = true;
        } else if (keyword == "endsolid") {
            std::ignore = take_line(rest);
            in_solid = false;
        } else if (keyword == "vertex") {
            const std::optional<Vec3> vertex = take_model_vertex(rest);
            if (!vertex) return fail(on_line_of(text, word, "is damaged: a vertex needs three numbers"));
            file.meshes.back().push_back(static_cast<std::uint32_t>(file.positions.size()));
            file.positions.push_back(*vertex);
        } else if (keyword == "endloop" && file.meshes.back().size() % 3 != 0) {
            return fail(on_line_of(text, word, "is damaged: a facet needs three vertices"));
        }
    }
    if (in_solid) return fail("is damaged: it ends before its endsolid");
    return file;
}

}  // namespace

Result<ModelFile> read_stl_model(const std::filesystem::path& /*file*/, std::string_view bytes,
                                 const Progress& progress) {
    // A binary STL may start with "solid" too, but it has a zero byte in its count of triangles if nowhere else.
    const bool has_zero = bytes.substr(0, stl_header_bytes).contains('\0');
    const std::string_view text = bytes.substr(bytes.starts_with("\ufeff") ? 3 : 0);
    std::string_view start = text;
    const bool is_text = !has_zero && lower_case(take_model_word(start)) == "solid";
    return is_text ? read_text_stl(text, progress) : read_binary_stl(bytes);
}

}  // namespace tubewright
