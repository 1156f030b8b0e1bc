#include "core/io/export.hpp"

#include <fmt/format.h>

#include "core/document/attachments.hpp"
#include "core/document/parameters.hpp"
#include "core/document/text.hpp"
#include "core/io/export/export_job.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

/// A project keeps one set of settings, and an engine's fewer sides must not reach a print.
ExportSettings settings_taken_by(const ExportFormat& format, const ExportSettings& settings) {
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
        return is_hollow(item) && (is_hollow(scene.find(parent_at(*item->body.path, 0))) ||
                                   is_hollow(scene.find(parent_at(*item->body.path, 1))));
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

Result<ExportReport> export_scene(const Scene& scene, const std::filesystem::path& file, const Progress& progress,
                                  const ExportOptions& options) {
    const auto refuse = [&](const std::string& cause) { return fail(in_file(file, {cause})); };
    const ExportFormat* const format = export_format_of(file);
    if (!format)
        return refuse(fmt::format("an export's name must end in one of {}", fmt::join(export_extensions(), ", ")));

    if (const Result<> free = check_not_protected(file, options.protect); !free) return fail(free.error());

    ExportJob job(file, options, progress);
    const ExportPlan::Request request{settings_taken_by(*format, options.settings), options.only, options.unit,
                                      one_line(file.stem().string()), format->layout};
    if (const Result<> planned = job.plan.make(scene, request, job.report); !planned) {
        return refuse("not written: " + planned.error().message);
    }
    if (format->use == ExportFormat::Use::print) {
        warn_of_open_ends(job);
        warn_of_closed_branches(scene, job);
    }
    if (format->use == ExportFormat::Use::centreline) job.report.triangles = 0;
    if (const Result<> opened = job.main_file().status(); !opened) return fail(opened.error());
    if (const Result<> written = format->write(job); !written) return refuse(written.error().message);
    return job.commit().transform([&] { return std::move(job.report); });
}

std::vector<Problem> problems_of_export(std::vector<Problem> problems, const ExportOptions& options) {
    if (!options.only) return problems;
    const auto is_exported = [&](const PathPtr& path) { return path && options.only->contains(path->id); };
    std::erase_if(problems, [&](const Problem& problem) {
        return problem.path && !is_exported(problem.path) && !is_exported(problem.other_path);
    });
    return problems;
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
    if (!report.outside_images.empty()) text += "; it includes " + describe_outside_images(report.outside_images);
    return text;
}

}  // namespace tubewright
