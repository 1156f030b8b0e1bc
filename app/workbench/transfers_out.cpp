#include <fmt/core.h>

#include "app/workbench/linked_models.hpp"
#include "app/workbench/transfers.hpp"
#include "core/checks/all_problems.hpp"
#include "core/document/text.hpp"
#include "core/io/export.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/linked_files.hpp"
#include "core/io/project.hpp"
#include "core/scene/left_out.hpp"
#include "core/scene/surfaces.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

std::string describe_problems(const std::vector<Problem>& problems, Unit unit) {
    constexpr std::size_t most_listed = 3;
    if (problems.empty()) return "No problems.";
    std::string text = "It has " + format_count(problems.size(), "problem") + ":";
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), most_listed))) {
        text += fmt::format("\n{}: {}", describe_place(problem), describe(problem, size_unit(unit)));
    }
    return problems.size() > most_listed ? text + "\nThe Problems panel lists the rest." : text;
}

void save_picture(Workbench& bench, const Camera& camera, const DrawOptions& options, const fs::path& file) {
    bench.editor.set_sketch({});
    bench.editor.refresh();
    // The watcher may not have seen a change to an image yet.
    bench.host.reload_images();
    const Result<std::string> png = keep_linked_files(bench.editor.document(), file).and_then([&] {
        return bench.host.take_picture(camera, options);
    });
    const Result<> written = png.and_then([&](const std::string& bytes) { return write_file(file, bytes); });
    if (!written) return bench.dialogs.report("The picture was not saved", written.error());
    bench.editor.notify(Notice::Level::done, fmt::format("Wrote {}: {}x{}, {}", file.string(), camera.size().x,
                                                         camera.size().y, format_bytes(png->size())));
    for (const std::string& message : bench.host.image_messages()) bench.editor.notify(Notice::Level::warning, message);
}

void start_export(Workbench& bench, const fs::path& file) {
    const Models shown = bench.editor.scenery.shown();
    ExportOptions options{bench.project.export_settings(), bench.editor.document().unit};
    options.settings.target = {file.string()};
    if (!bench.project.file().empty()) options.project_folder = project_folder(bench.project.file());
    const std::vector<PathId> selected = bench.editor.selection.paths();
    if (options.settings.selection_only) options.only.emplace(selected.begin(), selected.end());
    // The job has a scene of its own: the editor's holds the stretch that is being sketched, and may change.
    const auto work = [&bench, file, options, document = bench.editor.history.committed(),
                       surfaces = surfaces_of(bench.editor.scenery.all()),
                       models = std::vector(shown.begin(), shown.end()),
                       left_out = bench.editor.scenery.problems()](const Progress& progress) -> Job::Ending {
        Scene scene;
        scene.set_surfaces(surfaces);
        scene.update(document.paths);
        // Paths that are left out are still in the way, so all are searched.
        std::vector<Problem> problems = left_out;
        problems.append_range(find_all_problems(scene.bodies(), models, progress.stop));
        problems = problems_of_export(std::move(problems), options);
        ExportOptions protecting = options;
        protecting.protect = protected_files(document);
        const Result<ExportReport> report = export_scene(scene, file, progress.stage(0.2, 1), protecting);
        if (!report && progress.stop.stop_requested()) return [] {};
        if (!report) return [&bench, error = report.error()] { bench.dialogs.report("Nothing was exported", error); };
        const Notice notice{problems.empty() ? Notice::Level::done : Notice::Level::warning,
                            describe(*report, document.unit) + "\n" + describe_problems(problems, document.unit)};
        std::vector<std::string> warnings = report->warnings;
        std::ranges::move(fittings_left_out(scene), std::back_inserter(warnings));
        return [&bench, file, notice, settings = options.settings, warnings] {
            bench.project.remember_export(file);
            bench.project.set_export_settings(settings);
            bench.editor.notices.push_back(notice);
            for (const std::string& warning : warnings) bench.editor.notify(Notice::Level::warning, warning);
        };
    };
    bench.dialogs.start("Exporting " + file.filename().string(), work);
}

}  // namespace

void ask_to_export(Workbench& bench, const ExportSettings& settings, std::string_view extension) {
    bench.project.set_export_settings(settings);
    const fs::path last = settings.target.path;
    std::error_code ignored;
    FileRequest request{"Export",
                        "Export",
                        true,
                        {},
                        fs::is_directory(last.parent_path(), ignored) ? last.parent_path() : bench.project.folder(),
                        (last.empty() ? bench.project.name() : last.stem().string()) + std::string(extension),
                        [&bench](const fs::path& file) { export_mesh(bench, file); }};
    for (const ExportFormat& format : export_formats())
        request.kinds.push_back({std::string(format.label), {format.extension}});
    bench.dialogs.file_request = std::move(request);
}

void export_again(Workbench& bench) {
    const fs::path file = bench.project.export_settings().target.path;
    std::error_code ignored;
    const auto open_options = [&bench] { bench.dialogs.sheet = Sheet::export_options; };
    if (!export_format_of(file) || !fs::is_directory(file.parent_path(), ignored)) return open_options();

    const ExportRecord now = ExportRecord::of(file);
    const std::optional<ExportRecord> last = bench.project.last_export();
    const bool is_chosen = last && last->file == now.file;
    const bool exists = fs::exists(file, ignored);
    if (is_chosen && (!exists || *last == now)) return export_mesh(bench, file);

    const std::string place = one_line(now.file.string());
    const std::string text = is_chosen
                                 ? fmt::format("{} has been changed by something else since you exported it.", place)
                                 : fmt::format("This project asks to export to {}, which you have not chosen for it.{}",
                                               place, exists ? " A file is already there." : "");
    // Enter takes the first answer, so that one writes nothing.
    bench.dialogs.prompt = {exists ? "Replace the file?" : "Export to this file?",
                            text,
                            {{"Choose another…", open_options},
                             {exists ? "Replace" : "Export", [&bench, file] { export_mesh(bench, file); }},
                             {"Cancel"}}};
}

void export_mesh(Workbench& bench, const fs::path& file) {
    with_current_models(bench, [&bench, file] { start_export(bench, file); });
}

void ask_to_save_picture(Workbench& bench, const Camera& camera, const DrawOptions& options) {
    bench.dialogs.file_request = {"Save Picture",
                                  "Save",
                                  true,
                                  {{"PNG picture", {".png"}}},
                                  bench.project.folder(),
                                  bench.project.name() + ".png",
                                  [=, &bench](const fs::path& file) {
                                      with_current_models(bench,
                                                          [=, &bench] { save_picture(bench, camera, options, file); });
                                  }};
}

}  // namespace tubewright
