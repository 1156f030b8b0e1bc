#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/editor/view_control.hpp"
#include "app/workbench/import_preview.hpp"
#include "app/workbench/transfers.hpp"
#include "core/io/files/files.hpp"
#include "core/io/import/import_settings.hpp"
#include "core/io/import/importers.hpp"
#include "core/io/import/models/load_model.hpp"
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

void add_imported(Workbench& bench, ImportPreview& preview) {
    if (preview.error) return bench.dialogs.report("The file cannot be imported", *preview.error);
    if (preview.paths.empty())
        return bench.dialogs.report("The file cannot be imported", in_file(preview.file, {"holds no paths"}));
    Editor& editor = bench.editor;
    bench.toolbox.use(select_tool);
    const SectionOptions section = preview.paths.front().style.tube.section;
    // An empty project takes on the file's scale, so that lengths read well and the next tube suits it.
    const auto take_scale = [&](Document& document) {
        if (!document.paths.empty() || !document.references.empty()) return;
        document.unit = preview.unit;
        document.next_style.tube.section = section;
    };
    if (!add_paths(editor, "Import", std::move(preview.paths), take_scale)) return;
    bench.project.remember_table(preview.layout, editor.selection.paths());
    editor.notify(Notice::Level::done,
                  fmt::format("Imported {} from {}", format_count(editor.selection.entries().size(), "path"),
                              preview.file.filename().string()));
    for (const std::string& warning : preview.warnings) editor.notify(Notice::Level::warning, warning);
    frame_selection(editor);
}

/// `unstated` is the unit that the file is read in if it states none, and none was chosen.
void read_import(Workbench& bench, const fs::path& file, const ImportChoices& choices, Unit unstated) {
    bench.dialogs.start("Reading " + file.filename().string(), [=, &bench](const Progress& progress) -> Job::Ending {
        const bool is_project = extension_of(file) == project_extension;
        const auto preview = std::make_shared<ImportPreview>(preview_import(file, choices, progress));
        if (!is_project && !preview->error && !preview->states_unit && unstated != Unit::m) {
            *preview = preview_import(file, {{.unit = unstated}}, progress);
        }
        if (progress.stop.stop_requested()) return [] {};
        if (is_project) return [&bench, preview] { add_imported(bench, *preview); };
        return [&bench, preview] {
            bench.dialogs.import_preview = preview;
            bench.dialogs.sheet = Sheet::import_preview;
        };
    });
}

}  // namespace

void ask_to_import(Workbench& bench) {
    std::vector<FileKind> kinds{{"All kinds", {project_extension}}};
    for (const Importer& importer : importers()) {
        std::ranges::copy(importer.extensions, std::back_inserter(kinds.front().extensions));
        kinds.push_back({std::string(importer.label), importer.extensions});
    }
    kinds.push_back({"Projects", {project_extension}});
    bench.dialogs.file_request = {.title = "Import Paths",
                                  .verb = "Import",
                                  .kinds = std::move(kinds),
                                  .folder = bench.project.folder(),
                                  .chosen = [&bench](const fs::path& file) { import_paths(bench, file); }};
}

void import_paths(Workbench& bench, const fs::path& file) {
    const Importer* importer = importer_for(file);
    const std::optional<Unit> usual = importer ? importer->usual_unit : std::nullopt;
    read_import(bench, file, {}, usual.value_or(bench.editor.document().unit));
}

void show_import(Workbench& bench, const fs::path& file, const ImportChoices& choices) {
    read_import(bench, file, choices, Unit::m);
}

void end_import(Workbench& bench, bool accepted) {
    const std::shared_ptr<ImportPreview> preview = std::move(bench.dialogs.import_preview);
    bench.dialogs.sheet = Sheet::none;
    if (accepted) add_imported(bench, *preview);
}

void ask_for_reference(Workbench& bench, std::optional<std::size_t> replacing) {
    bench.dialogs.file_request = {
        .title = "Reference Model",
        .verb = "Link",
        .kinds = {{"Models", listed(model_extensions)}},
        .folder = bench.project.folder(),
        .chosen = [&bench, replacing](const fs::path& file) { link_reference(bench, file, replacing); }};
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
    } else if (std::ranges::count(model_extensions, extension) > 0 && !is_obj_of_lines(file)) {
        link_reference(bench, file, {});
    } else {
        import_paths(bench, file);
    }
}

}  // namespace tubewright
