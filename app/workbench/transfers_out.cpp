#include <fmt/core.h>

#include "app/workbench/transfers.hpp"
#include "core/io/atomic_file.hpp"
#include "core/io/export.hpp"
#include "core/io/files.hpp"
#include "core/scenery/all_problems.hpp"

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

void save_picture(Workbench& bench, const PictureOptions& options, const fs::path& file) {
    const Result<Picture> picture = bench.host.take_picture(options);
    const Result<> written = picture.and_then([&](const Picture& taken) { return write_file(file, taken.png); });
    if (!written) return bench.dialogs.report("The picture was not saved", written.error());
    bench.editor.notify(Notice::Level::done, fmt::format("Wrote {}: {}x{}, {}", file.string(), options.width,
                                                         options.height, format_bytes(picture->png.size())));
    for (const std::string& warning : picture->warnings) bench.editor.notify(Notice::Level::warning, warning);
}

}  // namespace

void ask_to_export(Workbench& bench) {
    const fs::path last = bench.project.export_settings().target.path;
    const fs::path proposed = last.empty() ? bench.project.folder() / (bench.project.name() + ".glb") : last;
    FileRequest request{"Export",
                        "Export",
                        true,
                        {},
                        proposed.parent_path(),
                        proposed.filename().string(),
                        [&bench](const fs::path& file) { export_mesh(bench, file); }};
    for (const std::string_view extension : export_extensions())
        request.kinds.push_back({std::string(extension), {extension}});
    bench.dialogs.file_request = std::move(request);
}

void export_mesh(Workbench& bench, const fs::path& file) {
    const Models shown = bench.editor.scenery.shown();
    // The job has a scene of its own: the editor's holds the stretch that is being sketched, and may change.
    const auto work = [&bench, file, document = bench.editor.history.committed(),
                       models = std::vector(shown.begin(), shown.end())](const Progress& progress) -> Job::Ending {
        Scene scene;
        scene.update(document.paths);
        const std::vector<Problem> problems = find_all_problems(scene.bodies(), models, progress.stop);
        const Result<ExportReport> report = export_scene(scene, file, progress.stage(0.2, 1));
        if (!report && progress.stop.stop_requested()) return [] {};
        if (!report) return [&bench, error = report.error()] { bench.dialogs.report("Nothing was exported", error); };
        const Notice notice{problems.empty() ? Notice::Level::done : Notice::Level::warning,
                            describe(*report, document.unit) + "\n" + describe_problems(problems, document.unit)};
        return [&bench, file, notice, warnings = report->warnings] {
            bench.last_export = file;
            bench.project.set_export_settings({.target = {file.string()}});
            bench.editor.notices.push_back(notice);
            for (const std::string& warning : warnings) bench.editor.notify(Notice::Level::warning, warning);
        };
    };
    bench.dialogs.start("Exporting " + file.filename().string(), work);
}

void ask_to_save_picture(Workbench& bench, const PictureOptions& options) {
    bench.dialogs.file_request = {"Save Picture",
                                  "Save",
                                  true,
                                  {{"PNG picture", {".png"}}},
                                  bench.project.folder(),
                                  bench.project.name() + ".png",
                                  [&bench, options](const fs::path& file) { save_picture(bench, options, file); }};
}

}  // namespace tubewright
