#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/editor/view_control.hpp"
#include "app/workbench/transfers.hpp"
#include "core/io/files.hpp"
#include "core/io/project.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> image_extensions{".png", ".jpg", ".jpeg"};

std::vector<std::string_view> listed(std::span<const std::string_view> extensions) {
    return {extensions.begin(), extensions.end()};
}

void link_reference(Workbench& bench, const fs::path& file, std::optional<std::size_t> replacing) {
    bench.editor.edit(replacing ? "Relink reference" : "Add reference", [&](Document& document) {
        const Reference reference = reference_to(file);
        if (replacing) {
            document.references[*replacing].file = reference.file;
        } else {
            document.references.push_back(reference);
        }
    });
    bench.wants_scenery_shown = true;
}

void link_image(Workbench& bench, std::string_view name, const fs::path& file) {
    const Parameter<Style>& parameter = *find_style_parameter(name);
    preview_style(bench.editor, std::string(parameter.label),
                  [&](Style& style) { parameter.set(style, LinkedFile{file.string()}); });
    bench.editor.history.commit();
    bench.host.reload_images();
}

void take_model(Workbench& bench, const Reference& reference, const Result<ModelPtr>& model) {
    Editor& editor = bench.editor;
    editor.scenery.store(reference, model);
    editor.refresh();
    if (!model) return editor.notify(Notice::Level::error, "A reference model is left out: " + model.error().message);
    for (const std::string& warning : (*model)->warnings) editor.notify(Notice::Level::warning, warning);
    if (std::exchange(bench.wants_scenery_shown, false)) {
        frame(editor, (*model)->bounds);
        bench.panel = Panel::scene;
    }
}

}  // namespace

void ask_to_import(Workbench& bench) {
    bench.dialogs.file_request = {
        .title = "Import Paths",
        .verb = "Import",
        .kinds = {{"Point lists", listed(point_list_extensions)}, {"Projects", {project_extension}}},
        .folder = bench.project.folder(),
        .chosen = [&bench](const fs::path& file) { import_paths(bench, file); }};
}

void import_paths(Workbench& bench, const fs::path& file) {
    const ImportOptions options{.unit = bench.editor.document().unit};
    bench.dialogs.start(
        "Importing " + file.filename().string(), [&bench, file, options](const Progress& progress) -> Job::Ending {
            Result<OpenedDocument> opened =
                open_document(file, extension_of(file) == project_extension ? ImportOptions{} : options, progress);
            if (progress.stop.stop_requested()) return [] {};
            if (!opened)
                return [&bench, error = opened.error()] { bench.dialogs.report("The file cannot be imported", error); };
            return [&bench, file, imported = std::move(*opened)] {
                Editor& editor = bench.editor;
                std::vector<Path> paths;
                for (const PathPtr& path : imported.document.paths.list()) paths.push_back(*path);
                bench.toolbox.use(ToolKind::select);
                editor.notify(
                    Notice::Level::done,
                    fmt::format("Imported {} from {}", format_count(paths.size(), "path"), file.filename().string()));
                for (const std::string& warning : imported.warnings) editor.notify(Notice::Level::warning, warning);
                add_paths(editor, "Import", std::move(paths));
                frame_selection(editor);
            };
        });
}

void ask_for_reference(Workbench& bench, std::optional<std::size_t> replacing) {
    bench.dialogs.file_request = {
        .title = "Reference Model",
        .verb = "Link",
        .kinds = {{"Models", listed(model_extensions)}},
        .folder = bench.project.folder(),
        .chosen = [&bench, replacing](const fs::path& file) { link_reference(bench, file, replacing); }};
}

bool load_next_reference(Workbench& bench) {
    const std::optional<Reference> next =
        bench.editor.scenery.next_to_load(bench.editor.history.committed().references);
    if (!next || bench.editor.history.editing()) return false;
    const std::string name = fs::path(next->file.path).filename().string();
    bench.dialogs.start("Loading " + name, [&bench, reference = *next](const Progress& progress) -> Job::Ending {
        return [&bench, reference, model = load_model(reference, progress)] { take_model(bench, reference, model); };
    });
    return true;
}

void ask_for_image(Workbench& bench, std::string_view parameter) {
    bench.dialogs.file_request = {
        .title = std::string(find_style_parameter(parameter)->label),
        .verb = "Use",
        .kinds = {{"Images", listed(image_extensions)}},
        .folder = bench.project.folder(),
        .chosen = [&bench, parameter](const fs::path& file) { link_image(bench, parameter, file); }};
}

void take_dropped_file(Workbench& bench, const fs::path& file) {
    const std::string extension = extension_of(file);
    if (extension == project_extension) {
        bench.project.open(file);
    } else if (std::ranges::count(image_extensions, extension) > 0) {
        link_image(bench, "colour-image", file);
    } else if (std::ranges::count(model_extensions, extension) > 0) {
        link_reference(bench, file, {});
    } else {
        import_paths(bench, file);
    }
}

}  // namespace tubewright
