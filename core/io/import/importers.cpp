#include "core/io/import/importers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/files/files.hpp"
#include "core/io/import/document_of.hpp"
#include "core/io/import/drawings/drawings.hpp"
#include "core/io/import/tables/import_table.hpp"

namespace tubewright {
namespace {

/// Makes an importer's reader out of a function that returns a `Drawing`.
template <auto read>
Result<OpenedDocument> import_drawing(std::string_view text, const ImportOptions& options, const Progress& progress) {
    return read(text, options.unit.value_or(Unit::m), progress).and_then([&](Drawing drawing) {
        return document_of(std::move(drawing), options);
    });
}

Result<Drawing> read_svg_in_its_own_unit(std::string_view text, Unit /*unstated*/, const Progress& progress) {
    return read_svg(text, progress);
}

}  // namespace

std::span<const Importer> importers() {
    static const Importer rows[] = {
        {.label = "Tables of points or bends",
         .extensions = {".csv", ".tsv", ".txt", ".xyz", ".sldcrv"},
         .read = import_table,
         .has_columns = true},
        {.label = "SVG drawings", .extensions = {".svg"}, .read = import_drawing<read_svg_in_its_own_unit>},
        {.label = "DXF drawings", .extensions = {".dxf"}, .read = import_drawing<read_dxf>, .may_be_binary = true},
        {.label = "OBJ lines",
         .extensions = {".obj"},
         .read = import_drawing<read_obj_lines>,
         .usual_up = UpAxis::y,
         .usual_unit = Unit::m},
    };
    return rows;
}

const Importer* importer_for(const std::filesystem::path& file) {
    const std::string extension = file.has_extension() ? extension_of(file) : ".csv";
    for (const Importer& importer : importers()) {
        if (std::ranges::contains(importer.extensions, extension)) return &importer;
    }
    return nullptr;
}

std::string importable_extensions() {
    std::vector<std::string_view> all;
    for (const Importer& importer : importers()) all.append_range(importer.extensions);
    return fmt::format("{}", fmt::join(all, ", "));
}

}  // namespace tubewright
