#include "core/io/export.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/document/parameters.hpp"
#include "core/document/text.hpp"
#include "core/io/export/writers.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

using Use = ExportFormat::Use;

constexpr std::array<ExportFormat, 8> formats{{
    {".glb", "GLB", Use::engine},
    {".gltf", "glTF", Use::engine},
    {".fbx", "FBX", Use::engine},
    {".obj", "OBJ", Use::engine},
    {".stl", "STL", Use::print},
    {".3mf", "3MF", Use::print},
    {".csv", "Centreline CSV", Use::centreline},
    {".dxf", "Centreline DXF", Use::centreline},
}};
/// In the order of the formats.
constexpr std::array writers{write_glb, write_gltf,           write_fbx,           write_obj, write_stl,
                             write_3mf, write_centreline_csv, write_centreline_dxf};

/// A project keeps one set of settings, and an engine's fewer sides must not reach a print.
ExportSettings taken_by(const ExportFormat& format, const ExportSettings& settings) {
    ExportSettings taken;
    for (const Parameter<ExportSettings>& parameter : export_parameters()) {
        if (format.takes(parameter.name)) parameter.set(taken, parameter.get(settings));
    }
    return taken;
}

/// A print of hollow pipes is expected to carry a flow, and a branch only overlaps its parent.
void warn_of_closed_branches(const Scene& scene, ExportJob& job) {
    const auto is_hollow = [](const SceneItem* item) {
        return item && !item->tubes().empty() && item->tubes().front().skeleton->section->hollow();
    };
    const auto closed = std::ranges::count_if(job.plan.items, [&](const SceneItem* item) {
        const auto [first, second] = item->body.path->parents;
        return is_hollow(item) && (is_hollow(scene.find(first)) || is_hollow(scene.find(second)));
    });
    if (closed == 0) return;
    job.report.warnings.push_back(
        fmt::format("no hole is cut where a branch joins its pipe, so the bore of {} is shut off",
                    format_count(static_cast<std::size_t>(closed), "path")));
}

void warn_of_open_ends(ExportJob& job) {
    const auto open = std::ranges::count_if(job.plan.items, [](const SceneItem* item) {
        const Style& style = item->body.path->style;
        return style.tube.caps == Caps::none && !style.tube.curve.closed &&
               style.rope.construction != Construction::chain;
    });
    if (open == 0) return;
    job.report.warnings.push_back(
        fmt::format("a slicer needs a closed mesh, and {} no caps",
                    format_count(static_cast<std::size_t>(open), "path") + (open == 1 ? " has" : " have")));
}

}  // namespace

bool ExportFormat::takes(std::string_view parameter) const {
    if (parameter == "selection-only" || parameter == "pivot") return true;
    if (parameter == "merge") return use == Use::engine || extension == ".3mf";
    return use == (parameter == "on-bed" ? Use::print : Use::engine);
}

std::span<const ExportFormat> export_formats() {
    return formats;
}

const ExportFormat* export_format_of(const std::filesystem::path& file) {
    const auto* const format = std::ranges::find(formats, extension_of(file), &ExportFormat::extension);
    return format == formats.end() ? nullptr : format;
}

const ExportFormat& usual_format(Engine engine) {
    return *std::ranges::find(formats, engine == Engine::unity || engine == Engine::unreal ? ".fbx" : ".glb",
                              &ExportFormat::extension);
}

std::vector<std::string_view> export_extensions() {
    std::vector<std::string_view> extensions(formats.size());
    std::ranges::transform(formats, extensions.begin(), &ExportFormat::extension);
    return extensions;
}

Result<ExportReport> export_scene(const Scene& scene, const std::filesystem::path& file, const Progress& progress,
                                  const ExportOptions& options) {
    const auto refuse = [&](const std::string& cause) { return fail(in_file(file, {cause})); };
    const ExportFormat* const format = export_format_of(file);
    if (!format)
        return refuse(fmt::format("an export's name must end in one of {}", fmt::join(export_extensions(), ", ")));

    ExportJob job(file, options.unit, progress);
    const ExportPlan::Request request{taken_by(*format, options.settings), options.only, options.unit,
                                      one_line(file.stem().string()),
                                      format->use == Use::engine && format->extension != ".obj"};
    if (const Result<> planned = job.plan.make(scene, request, job.report); !planned) {
        return refuse("not written: " + planned.error().message);
    }
    if (format->use == Use::print) {
        warn_of_open_ends(job);
        warn_of_closed_branches(scene, job);
    }
    if (format->use == Use::centreline) job.report.triangles = 0;
    if (const Result<> opened = job.main_file().status(); !opened) return fail(opened.error());
    if (const Result<> written = writers[format - formats.data()](job); !written)
        return refuse(written.error().message);
    return job.commit().transform([&] { return std::move(job.report); });
}

bool is_an_export(const std::filesystem::path& file) {
    std::error_code ignored;
    std::string start(512, '\0');
    if (std::filesystem::is_regular_file(file, ignored))
        std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start.find("Tubewright") != std::string::npos;
}

std::string describe(const ExportReport& report, Unit unit) {
    std::string text = "Wrote " + one_line(report.files.front().string());
    if (report.files.size() > 1) text += " and " + format_count(report.files.size() - 1, "side file");
    text += ": " + format_count(report.paths, "path");
    if (report.triangles > 0) text += ", " + format_count(report.triangles, "triangle");
    if (!report.lod_triangles.empty()) {
        text += fmt::format(", {} down to {}", format_count(report.lod_triangles.size(), "extra LOD"),
                            format_count(report.lod_triangles.back(), "triangle"));
    }
    if (report.colliders > 0) text += ", " + format_count(report.colliders, "collider");
    text += ", " + format_bytes(report.bytes);
    if (report.hidden_paths > 0) text += "; left out " + format_count(report.hidden_paths, "hidden path");
    if (report.unselected_paths > 0) text += "; left out " + format_count(report.unselected_paths, "unselected path");
    if (const std::optional<Vec3> origin = report.local_origin) {
        const auto coordinate = [&](double metres) {
            return format_number(from_metres(std::round(metres * 1e7) / 1e7, unit), 15);
        };
        text += fmt::format("; its local origin is at {}, {}, {} {}", coordinate(origin->x), coordinate(origin->y),
                            coordinate(origin->z), symbol_of(unit));
    }
    return text;
}

}  // namespace tubewright
