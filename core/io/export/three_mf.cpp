// Follows the 3MF Core Specification: a ZIP package that holds one XML model.
//
// Paths that are joined arrive here as one shape, and become one mesh. They are not components of one object, because
// PrusaSlicer loads each component as an object of its own and drops it to the bed.

#include <fmt/format.h>

#include "core/io/export/decimals.hpp"
#include "core/io/export/export_job.hpp"
#include "core/io/export/float_range.hpp"
#include "core/io/export/piece_writer.hpp"
#include "core/io/export/weld.hpp"
#include "core/io/export/zip_stream.hpp"
#include "core/io/files/escapes.hpp"

namespace tubewright {
namespace {

constexpr std::string_view content_types = R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>
)";

constexpr std::string_view relationships = R"(<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Target="/3D/3dmodel.model" Id="rel0" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
)";

constexpr std::string_view model_start = R"(<?xml version="1.0" encoding="UTF-8"?>
<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<metadata name="Application">Tubewright</metadata>
<resources>
)";

constexpr std::size_t longest_line = 3 * longest_number + 32;

char* put_text(char* out, std::string_view text) {
    return std::ranges::copy(text, out).out;
}

void write_vertices(const WeldedPart& part, const Vec3& origin, PieceWriter& writer) {
    const Decimals decimals = Decimals::for_positions(part.placed.mesh(), origin, 1000);
    writer.write_each(part.placed.mesh().vertices.size(), longest_line, [=](char* out, std::size_t vertex) {
        if (!part.weld->is_first[vertex]) return out;
        const Vec3 point = part.placed.position(vertex, origin) * 1000.0;
        out = decimals.put(put_text(out, "<vertex x=\""), point.x);
        out = decimals.put(put_text(out, "\" y=\""), point.y);
        out = decimals.put(put_text(out, "\" z=\""), point.z);
        return put_text(out, "\"/>\n");
    });
}

void write_triangles(const WeldedPart& part, PieceWriter& writer) {
    writer.write_each(part.placed.mesh().triangle_count(), longest_line, [=](char* out, std::size_t triangle) {
        const auto corner = [&](std::size_t k) {
            return part.first_point + part.weld->point_of[part.placed.mesh().indices[triangle * 3 + k]];
        };
        const std::array points{corner(0), corner(1), corner(2)};
        // The format forbids a triangle that repeats a vertex.
        if (points[0] == points[1] || points[1] == points[2] || points[2] == points[0]) return out;
        const auto put_point = [](char* at, std::size_t point) {
            return std::to_chars(at, at + longest_number, point).ptr;
        };
        out = put_point(put_text(out, "<triangle v1=\""), points[0]);
        out = put_point(put_text(out, "\" v2=\""), points[1]);
        out = put_point(put_text(out, "\" v3=\""), points[2]);
        return put_text(out, "\"/>\n");
    });
}

void write_model(ExportJob& job, const Vec3& origin, PieceWriter::Send send) {
    PieceWriter writer(job, std::move(send));
    writer.write(std::string(model_start));
    std::string items;
    std::size_t id = 0;
    for (const ExportShape& shape : job.plan.shapes) {
        if (job.failed()) return;
        writer.write(fmt::format("<object id=\"{}\" type=\"model\" name=\"{}\"><mesh>\n<vertices>\n", ++id,
                                 markup_text(shape.name)));
        items += fmt::format("<item objectid=\"{}\"/>\n", id);
        const std::vector<WeldedPart> parts = weld_parts(shape);
        for (const WeldedPart& part : parts) write_vertices(part, origin, writer);
        writer.write("</vertices>\n<triangles>\n");
        for (const WeldedPart& part : parts) write_triangles(part, writer);
        writer.write("</triangles>\n</mesh></object>\n");
    }
    writer.write("</resources>\n<build>\n" + items + "</build>\n</model>\n");
    writer.finish();
}

}  // namespace

Result<> write_3mf(ExportJob& job) {
    const Result<Vec3> chosen = choose_print_origin(job);
    if (!chosen) return fail(chosen.error());
    const Vec3 origin = *chosen;
    // The model is made twice, first for its size alone, which takes little time beside compressing it.
    job.expect_items(2 * (job.plan.vertex_count() + job.plan.triangle_count()));
    std::uint64_t size = 0;
    write_model(job, origin, [&](std::string_view bytes) {
        size += bytes.size();
        return Result<>();
    });
    ZipStream package(job.main_file(), {{"[Content_Types].xml", content_types}, {"_rels/.rels", relationships}},
                      "3D/3dmodel.model", size);
    write_model(job, origin, [&](std::string_view bytes) { return package.write(bytes); });
    job.check(package.finish());
    return {};
}

}  // namespace tubewright
