#include "core/io/files.hpp"
#include "core/io/writers/binary.hpp"
#include "core/io/writers/gltf_layout.hpp"
#include "core/io/writers/tangents.hpp"
#include "core/io/writers/writers.hpp"

namespace tubewright {
namespace {

/// Marks a .bin file as one that an export may replace. Its length keeps the floats after it aligned.
constexpr std::string_view buffer_signature = "Tubewright mesh\n";
static_assert(buffer_signature.size() % 4 == 0);

void write_vertices(ExportJob& job, const GltfPrimitive& primitive, Buffer<glm::vec4>& tangents, AtomicFile& file) {
    for (const PlacedPart& placed : primitive.parts) {
        if (job.failed()) return;
        const Mesh& mesh = placed.mesh();
        find_tangents(mesh, tangents);
        job.write_pieces(file, mesh.vertices.size(), [&](std::size_t first, std::size_t count, std::string& bytes) {
            bytes.resize(count * sizeof(GltfVertex));
            char* out = bytes.data();
            for (std::size_t i = first; i < first + count; ++i) {
                const Vertex& vertex = mesh.vertices[i];
                const glm::vec4 tangent(to_y_up(placed.turned(tangents[i])), tangents[i].w);
                out = put(out, GltfVertex{primitive.position(placed, i), to_y_up(placed.turned(vertex.normal)),
                                          vertex.uv, tangent});
            }
        });
    }
}

void write_indices(ExportJob& job, const GltfPrimitive& primitive, AtomicFile& file) {
    std::uint32_t first_vertex = 0;
    for (const PlacedPart& placed : primitive.parts) {
        const Mesh& mesh = placed.mesh();
        job.write_pieces(file, mesh.triangle_count(), [&](std::size_t first, std::size_t count, std::string& bytes) {
            bytes.resize(count * 3 * sizeof(std::uint32_t));
            char* out = bytes.data();
            for (const std::uint32_t index : std::span(mesh.indices).subspan(first * 3, count * 3))
                out = put(out, first_vertex + index);
        });
        first_vertex += static_cast<std::uint32_t>(mesh.vertices.size());
    }
}

void write_buffer(ExportJob& job, const GltfLayout& layout, AtomicFile& file) {
    job.expect_items(job.plan.vertex_count() + job.plan.triangle_count());
    Buffer<glm::vec4> tangents;
    for (const GltfPrimitive& primitive : layout.primitives) {
        write_vertices(job, primitive, tangents, file);
        write_indices(job, primitive, file);
    }
    for (const std::string_view image : layout.images) file.write(image);
}

std::size_t padding_after(std::uint64_t bytes) {
    return (4 - bytes % 4) % 4;
}

}  // namespace

Result<> write_glb(ExportJob& job) {
    const MaterialList materials(job);
    GltfLayout layout = lay_out_gltf(job, materials, nullptr);
    layout.json.append(padding_after(layout.json.size()), ' ');
    const std::string padding(padding_after(layout.buffer_bytes), '\0');
    const std::uint64_t buffer_bytes = layout.buffer_bytes + padding.size();
    const std::uint64_t total = 12 + 8 + layout.json.size() + 8 + buffer_bytes;
    if (total > std::numeric_limits<std::uint32_t>::max()) {
        return fail("would be " + format_bytes(total) + ", and a GLB holds 4 GiB: export .gltf, or use fewer sides");
    }
    AtomicFile& file = job.main_file();
    const auto write_number = [&](std::uint64_t number) {
        const auto word = static_cast<std::uint32_t>(number);
        file.write(bytes_of(&word));
    };
    file.write("glTF");
    write_number(2);
    write_number(total);
    write_number(layout.json.size());
    file.write("JSON");
    file.write(layout.json);
    write_number(buffer_bytes);
    file.write({"BIN\0", 4});
    write_buffer(job, layout, file);
    file.write(padding);
    return {};
}

Result<> write_gltf(ExportJob& job) {
    const MaterialList materials(job);
    AtomicFile& buffer = job.side_file(job.main_file().file().stem().string(), ".bin", buffer_signature);
    const GltfLayout layout = lay_out_gltf(job, materials, &buffer);
    job.main_file().write(layout.json);
    write_buffer(job, layout, buffer);
    return {};
}

}  // namespace tubewright
