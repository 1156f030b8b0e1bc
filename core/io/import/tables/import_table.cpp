#include "core/io/import/tables/import_table.hpp"

#include "core/io/import/document_of.hpp"
#include "core/io/import/tables/bend_import.hpp"
#include "core/io/import/tables/point_list.hpp"

namespace tubewright {

Result<OpenedDocument> import_table(std::string_view text, const ImportOptions& options, const Progress& progress) {
    if (const std::optional<BendLayout> layout = find_bend_layout(text, options.columns))
        return import_bends(text, *layout, options, progress);
    return read_point_list(text, options, progress).and_then([&](Drawing drawing) {
        return document_of(std::move(drawing), options);
    });
}

}  // namespace tubewright
