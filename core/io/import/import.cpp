#include "core/io/import.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/linked_files.hpp"
#include "core/io/import/drawings/drawings.hpp"
#include "core/io/import/importers.hpp"
#include "core/io/import/tables/find_layout.hpp"
#include "core/io/import/tables/point_list.hpp"
#include "core/io/project.hpp"

namespace tubewright {
namespace {

Error not_importable(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (is_one_of(extension, {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"}))
        return {"is a spreadsheet's workbook: save the sheet as CSV UTF-8, and import that"};
    if (extension == ".dwg") return {"is a DWG: save it as ASCII DXF, and import that"};
    return {fmt::format("is not a project ({}) or a file that can be imported ({})", project_extension,
                        importable_extensions())};
}

Result<OpenedDocument> import_file(const std::filesystem::path& file, ImportOptions options, const Progress& progress) {
    const Importer* importer = importer_for(file);
    if (!importer) return fail(not_importable(file));
    if (!importer->has_columns && !options.columns.empty()) return fail("is not a table, so --columns does not apply");
    const Result<std::string> text = importer->may_be_binary ? read_file(file).transform(decode_text) : read_text(file);
    if (!text) return fail(text.error());
    options.up = options.up.value_or(importer->usual_up);
    Result<OpenedDocument> opened = importer->read(*text, options, progress);
    if (opened && options.unit.value_or(opened->document.unit) != opened->document.unit) {
        opened->warnings.push_back(fmt::format("the file states its own unit, so the document is in {}, not {}",
                                               symbol_of(opened->document.unit), symbol_of(*options.unit)));
    }
    return opened;
}

}  // namespace

Result<OpenedDocument> open_document(const std::filesystem::path& file, const ImportOptions& options,
                                     const Progress& progress) {
    if (extension_of(file) != project_extension) {
        return import_file(file, options, progress).transform_error([&](const Error& error) {
            return in_file(file, error);
        });
    }
    Result<Document> document = load_project(file, progress);
    if (!document) return fail(document.error());
    OpenedDocument opened{std::move(*document)};
    if (auto warning = outside_images_warning(opened.document, project_folder(file)))
        opened.warnings.push_back(std::move(*warning));
    if (options.unit.value_or(opened.document.unit) != opened.document.unit || options.up == UpAxis::y ||
        !options.columns.empty() || options.scale != 1) {
        opened.warnings.push_back(
            fmt::format("--unit, --up, --scale and --columns do not apply to a project; this one is in {}",
                        symbol_of(opened.document.unit)));
    }
    return opened;
}

Result<std::vector<Node>> read_pasted_rows(std::string_view text, Unit unit) {
    // The unit is only for rows that state none, so the y of "x [mm], y" is millimetres in any project.
    Result<TableLayout> layout = find_layout(text, {});
    if (!layout || !layout->states_unit) layout = find_layout(text, {.unit = unit});
    if (!layout) return fail(layout.error());
    if (layout->kind == TableKind::bends) return fail("these rows are bends, not points: paste them in the Bends tab");
    const Result<Drawing> drawing = read_point_list(text, *layout, {});
    if (!drawing) return fail(drawing.error());
    std::vector<Node> nodes;
    for (const Path& path : drawing->paths) nodes.append_range(path.nodes);
    return nodes;
}

UpAxis usual_up_axis(const std::filesystem::path& file) {
    const Importer* importer = importer_for(file);
    return importer ? importer->usual_up : UpAxis::z;
}

bool is_obj_of_lines(const std::filesystem::path& file) {
    return extension_of(file) == ".obj" && read_file(file).transform(holds_only_lines).value_or(false);
}

}  // namespace tubewright
