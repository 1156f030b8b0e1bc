// Follows the 3MF Core Specification: a ZIP package that holds one XML model.

#include <fmt/format.h>
#include <zip.h>

#include "core/io/writers/decimals.hpp"
#include "core/io/writers/print_origin.hpp"
#include "core/io/writers/weld.hpp"
#include "core/io/writers/writers.hpp"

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

std::string escaped(std::string_view text) {
    std::string xml;
    for (const char c : text) {
        xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : std::string(1, c);
    }
    return xml;
}

void append_vertices(const PlacedPart& placed, const Weld& welded, const Vec3& origin, std::string& xml) {
    const Decimals decimals = Decimals::for_positions(placed.mesh(), origin, 1000);
    for (const std::uint32_t vertex : welded.points) {
        const Vec3 point = placed.position(vertex, origin) * 1000.0;
        for (int axis = 0; axis < 3; ++axis) {
            std::array<char, 2 * longest_number> digits;
            xml += std::array{"<vertex x=\"", "\" y=\"", "\" z=\""}[axis];
            xml.append(digits.data(), decimals.put(digits.data(), point[axis]));
        }
        xml += "\"/>\n";
    }
}

void append_triangles(const Mesh& mesh, const Weld& welded, std::size_t first_point, std::string& xml) {
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return first_point + welded.point_of[mesh.indices[i + k]]; };
        // The format forbids a triangle that repeats a vertex.
        if (corner(0) == corner(1) || corner(1) == corner(2) || corner(2) == corner(0)) continue;
        fmt::format_to(std::back_inserter(xml), "<triangle v1=\"{}\" v2=\"{}\" v3=\"{}\"/>\n", corner(0), corner(1),
                       corner(2));
    }
}

std::string model_of(ExportJob& job) {
    const Vec3 origin = choose_print_origin(job);
    std::string xml(model_start);
    std::string items;
    std::size_t id = 0;
    for (const ExportShape& shape : job.plan.shapes) {
        xml +=
            fmt::format("<object id=\"{}\" type=\"model\" name=\"{}\"><mesh>\n<vertices>\n", ++id, escaped(shape.name));
        items += fmt::format("<item objectid=\"{}\"/>\n", id);
        std::string triangles;
        std::size_t points = 0;
        for (const PlacedPart& placed : shape.parts) {
            if (!job.advance(placed.mesh().triangle_count())) return {};
            const Weld welded = weld(placed.mesh());
            append_vertices(placed, welded, origin, xml);
            append_triangles(placed.mesh(), welded, std::exchange(points, points + welded.points.size()), triangles);
        }
        xml.append("</vertices>\n<triangles>\n").append(triangles).append("</triangles>\n</mesh></object>\n");
    }
    return std::move(xml) + "</resources>\n<build>\n" + items + "</build>\n</model>\n";
}

bool add_entry(zip_t* archive, const char* name, std::string_view bytes) {
    zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    const zip_int64_t index = source ? zip_file_add(archive, name, source, 0) : -1;
    if (index < 0) zip_source_free(source);
    // A fixed date keeps the bytes the same: this is 1 January 1980.
    return index >= 0 && zip_file_set_dostime(archive, index, 0, 1 << 5 | 1, 0) == 0 &&
           zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 2) == 0;
}

}  // namespace

Result<> write_3mf(ExportJob& job) {
    // Compressing takes as long again.
    job.expect_items(2 * job.plan.triangle_count());
    const std::string model = model_of(job);
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> package(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = package ? zip_open_from_source(package.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive) return fail("cannot be written: there is not enough memory");
    zip_source_keep(package.get());
    const auto is_cancelled = [](zip_t*, void* running) {
        return static_cast<ExportJob*>(running)->advance(0) ? 0 : 1;
    };
    zip_register_cancel_callback_with_state(archive, is_cancelled, nullptr, &job);
    if (!add_entry(archive, "[Content_Types].xml", content_types) ||
        !add_entry(archive, "_rels/.rels", relationships) || !add_entry(archive, "3D/3dmodel.model", model) ||
        zip_close(archive) != 0) {
        const std::string cause = zip_strerror(archive);
        zip_discard(archive);
        return job.failed() ? Result<>() : fail("cannot be written: " + cause);
    }
    std::array<char, 1 << 16> block;
    zip_int64_t count = zip_source_open(package.get());
    while (count >= 0 && (count = zip_source_read(package.get(), block.data(), block.size())) > 0) {
        job.main_file().write({block.data(), static_cast<std::size_t>(count)});
    }
    return count == 0 ? Result<>() : fail("cannot be written: its package could not be read back");
}

}  // namespace tubewright
