#include "core/io/export/binary.hpp"
#include "core/io/export/export_job.hpp"
#include "core/io/export/float_range.hpp"
#include "core/io/export/gltf_layout.hpp"
#include "core/io/export/piece_writer.hpp"
#include "core/io/export/tangents.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

void write_vertices(const PlacedPart& placed, const Vec3& pivot, const std::shared_ptr<const Tangents>& finder,
                    PieceWriter& writer) {
    static_assert(PieceWriter::piece == Tangents::window);
    const std::span<const Vertex> vertices = placed.mesh().vertices;
    writer.write_pieces(vertices.size(), sizeof(GltfVertex), [=](char* out, std::size_t first, std::size_t count) {
        std::array<glm::vec4, Tangents::window> tangents;
        finder->find(first, std::span(tangents).first(count));
        for (std::size_t i = 0; i < count; ++i) {
            const Vertex& vertex = vertices[first + i];
            out = put(put(out, to_y_up(glm::vec3(placed.position(first + i, pivot)))),
                      to_y_up(placed.turned(vertex.normal)));
            out = put(put(put(out, vertex.uv), to_y_up(placed.turned(tangents[i]))), tangents[i].w);
        }
        return out;
    });
}

void write_primitive(const GltfPrimitive& primitive, PieceWriter& writer) {
    const Part* last = nullptr;
    std::shared_ptr<const Tangents> tangents;
    for (const PlacedPart& placed : primitive.parts) {
        if (std::exchange(last, placed.part) != placed.part) tangents = std::make_shared<const Tangents>(placed.mesh());
        write_vertices(placed, primitive.pivot, tangents, writer);
    }
    std::uint32_t first_vertex = 0;
    for (const PlacedPart& placed : primitive.parts) {
        const std::span<const std::uint32_t> indices = placed.mesh().indices;
        writer.write_each(indices.size() / 3, 3 * sizeof(std::uint32_t), [=](char* out, std::size_t triangle) {
            for (std::size_t k = 0; k < 3; ++k) out = put(out, first_vertex + indices[triangle * 3 + k]);
            return out;
        });
        first_vertex += static_cast<std::uint32_t>(placed.mesh().vertices.size());
    }
}

void write_meshes(ExportJob& job, const GltfLayout& layout, PieceWriter::Send send) {
    job.expect_items(job.plan.vertex_count() + job.plan.triangle_count());
    PieceWriter writer(job, std::move(send));
    for (const GltfPrimitive& primitive : layout.primitives) {
        if (!job.failed()) write_primitive(primitive, writer);
    }
    writer.finish();
}

std::size_t padding_after(std::uint64_t bytes) {
    return (4 - bytes % 4) % 4;
}

}  // namespace

Result<> write_glb(ExportJob& job) {
    if (Result<> fine = check_merged_floats(job); !fine) return fine;
    const MaterialList materials(job);
    GltfLayout layout = lay_out_gltf(job, materials, nullptr);
    std::uint64_t json_bytes = 0;
    for (const std::string& piece : layout.json) json_bytes += piece.size();
    json_bytes += layout.json.emplace_back(padding_after(json_bytes), ' ').size();
    const std::string padding(padding_after(layout.buffer_bytes), '\0');
    const std::uint64_t buffer_bytes = layout.buffer_bytes + padding.size();
    const std::uint64_t total = 12 + 8 + json_bytes + 8 + buffer_bytes;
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
    write_number(json_bytes);
    file.write("JSON");
    for (const std::string& piece : layout.json) file.write(piece);
    write_number(buffer_bytes);
    file.write({"BIN\0", 4});
    write_meshes(job, layout, PieceWriter::send_to(file));
    for (const std::string_view image : layout.images) file.write(image);
    file.write(padding);
    return {};
}

Result<> write_gltf(ExportJob& job) {
    if (Result<> fine = check_merged_floats(job); !fine) return fine;
    const MaterialList materials(job);
    SideFile& buffer = job.side_file(job.main_file().file().stem().string(), ".bin");
    const GltfLayout layout = lay_out_gltf(job, materials, &buffer.output());
    for (const std::string& piece : layout.json) job.main_file().write(piece);
    write_meshes(job, layout, [&buffer](std::string_view bytes) {
        buffer.write(bytes);
        return buffer.output().status();
    });
    return {};
}

}  // namespace tubewright
