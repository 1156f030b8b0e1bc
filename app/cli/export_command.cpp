#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/report.hpp"
#include "core/document/text.hpp"
#include "core/io/export.hpp"
#include "core/io/files/files.hpp"
#include "core/io/project.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {
namespace {

/// The project's settings, then an engine's preset, and then the other options.
ExportSettings settings_for(const Arguments& arguments, ExportSettings settings) {
    for (const auto& [parameter, value] : arguments.export_options) {
        if (parameter->name == "engine") settings = with_preset(settings, static_cast<Engine>(std::get<int>(value)));
    }
    for (const auto& [parameter, value] : arguments.export_options) parameter->set(settings, value);
    return settings;
}

Result<int> write_project(Document document, const ExportOptions& options, const std::filesystem::path& file,
                          bool is_input, Console& console) {
    document.export_settings = options.settings;
    // A copy must not export over the original's file.
    if (!is_input) document.export_settings.target = {};
    for (const PathPtr& path : document.paths.list()) {
        if (options.only && !options.only->contains(path->id)) document.paths.erase(path->id);
    }
    HeldSignals signals;
    if (const Result<> saved = save_project(document, file, signals.progress()); !saved) return fail(saved.error());
    console.print_line(
        fmt::format("Wrote {}: {}", one_line(file.string()), format_count(document.paths.size(), "path")));
    return 0;
}

}  // namespace

Result<int> run_export(const Arguments& arguments, Console& console) {
    const std::filesystem::path& file = arguments.output;
    std::vector<std::string_view> extensions = export_extensions();
    extensions.push_back(project_extension);
    if (!std::ranges::contains(extensions, extension_of(file))) {
        return fail(in_file(file, {fmt::format("the name must end in one of {}", fmt::join(extensions, ", "))}));
    }
    const bool is_project = extension_of(file) == project_extension;
    const bool is_input = same_file(*arguments.input, file);
    if (is_input && !is_project) return fail(in_file(file, {"is the input, which the export would replace"}));
    if (is_input && !arguments.only.empty())
        return fail(in_file(file, {"is the input, and --only would delete its other paths: write to another file"}));
    Result<Input> input = read_input(arguments, console);
    if (!input) return fail(input.error());

    const auto only = paths_named(arguments.only, input->document.paths);
    if (!only) return fail(only.error());
    const ExportOptions options{settings_for(arguments, input->document.export_settings), input->document.unit, *only,
                                project_folder(*arguments.input), protected_files(input->document)};
    input->problems = problems_of_export(std::move(input->problems), options);
    warn_of_problems(*input, console);
    if (is_project) return write_project(input->document, options, file, is_input, console);

    HeldSignals signals;
    const Result<ExportReport> report = export_scene(input->scene, file, signals.progress(), options);
    if (!report) return fail(report.error());
    console.warn_all(report->warnings);
    console.print_line(describe(*report, input->document.unit));
    return 0;
}

}  // namespace tubewright
