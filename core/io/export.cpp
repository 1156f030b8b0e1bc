#include "core/io/export.hpp"

#include <fmt/format.h>

#include "core/document/text.hpp"
#include "core/io/files.hpp"
#include "core/io/writers/writers.hpp"

namespace tubewright {
namespace {

struct Format {
    std::string_view extension;
    Result<> (*write)(ExportJob&);
};

constexpr std::array<Format, 4> formats{
    {{".glb", write_glb}, {".gltf", write_gltf}, {".obj", write_obj}, {".stl", write_stl}}};

}  // namespace

std::vector<std::string_view> export_extensions() {
    std::vector<std::string_view> extensions(formats.size());
    std::ranges::transform(formats, extensions.begin(), &Format::extension);
    return extensions;
}

Result<ExportReport> export_scene(const Scene& scene, const std::filesystem::path& file, const Progress& progress) {
    const auto refuse = [&](const std::string& cause) { return fail(in_file(file, {cause})); };
    const auto* const format = std::ranges::find(formats, extension_of(file), &Format::extension);
    if (format == formats.end()) {
        return refuse(fmt::format("a mesh's name must end in one of {}", fmt::join(export_extensions(), ", ")));
    }
    if (const Result<> sound = scene.check(); !sound) return refuse("not written: " + sound.error().message);
    if (scene.triangle_count() == 0) return refuse("not written: no path that is shown has two distinct nodes");

    ExportJob job(scene, file, progress);
    if (const Result<> opened = job.main_file().status(); !opened) return fail(opened.error());
    if (const Result<> written = format->write(job); !written) return refuse(written.error().message);
    return job.commit().map([&] { return std::move(job.report); });
}

std::string describe(const ExportReport& report, Unit unit) {
    std::string text = "Wrote " + one_line(report.files.front().string());
    if (report.files.size() > 1) text += " and " + format_count(report.files.size() - 1, "side file");
    text += fmt::format(": {}, {}, {}", format_count(report.paths, "path"), format_count(report.triangles, "triangle"),
                        format_bytes(report.bytes));
    if (report.hidden_paths > 0) text += "; left out " + format_count(report.hidden_paths, "hidden path");
    if (const std::optional<Vec3> origin = report.local_origin) {
        text += fmt::format("; its local origin is at {}, {}, {}", format_number(from_metres(origin->x, unit), 15),
                            format_number(from_metres(origin->y, unit), 15), format_length(origin->z, unit, 15));
    }
    return text;
}

}  // namespace tubewright
