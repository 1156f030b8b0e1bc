#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/held_signals.hpp"
#include "app/cli/report.hpp"
#include "core/document/text.hpp"
#include "core/io/export.hpp"
#include "core/io/files.hpp"
#include "core/io/project.hpp"

namespace tubewright {

Result<int> run_export(const Arguments& arguments, Console& console) {
    const std::filesystem::path& file = arguments.output;
    std::vector<std::string_view> extensions = export_extensions();
    extensions.push_back(project_extension);
    if (std::ranges::count(extensions, extension_of(file)) == 0) {
        return fail(in_file(file, {fmt::format("the name must end in one of {}", fmt::join(extensions, ", "))}));
    }
    const Result<Input> input = read_input(arguments, console);
    if (!input) return fail(input.error());
    warn_of_problems(*input, console);

    HeldSignals signals;
    if (extension_of(file) == project_extension) {
        if (const Result<> saved = save_project(input->document, file, signals.progress()); !saved) {
            return fail(saved.error());
        }
        console.print_line(
            fmt::format("Wrote {}: {}", one_line(file.string()), format_count(input->document.paths.size(), "path")));
        return 0;
    }
    const Result<ExportReport> report = export_scene(input->scene, file, signals.progress());
    if (!report) return fail(report.error());
    console.warn_all(report->warnings);
    console.print_line(describe(*report, input->document.unit));
    return 0;
}

}  // namespace tubewright
