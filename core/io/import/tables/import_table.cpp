#include "core/io/import/tables/import_table.hpp"

#include "core/io/import/document_of.hpp"
#include "core/io/import/tables/bend_import.hpp"
#include "core/io/import/tables/find_layout.hpp"
#include "core/io/import/tables/point_list.hpp"
#include "core/io/import/tables/vague_columns.hpp"

namespace tubewright {

Result<OpenedDocument> import_table(std::string_view text, const ImportOptions& options, const Progress& progress) {
    Result<TableLayout> layout = find_layout(text, options, progress.stage(0, 0.2));
    if (!layout) return fail(layout.error());
    const Progress reading = progress.stage(0.2, 1);
    const auto as_document = [&](Drawing drawing) { return document_of(std::move(drawing), options); };
    Result<OpenedDocument> opened = layout->kind == TableKind::bends
                                        ? import_bends(text, *layout, options, reading)
                                        : read_point_list(text, *layout, reading).and_then(as_document);
    if (!opened) return opened;
    if (auto warning = vague_radius_warning(*layout)) opened->warnings.push_back(std::move(*warning));
    opened->layout = std::move(*layout);
    return opened;
}

}  // namespace tubewright
