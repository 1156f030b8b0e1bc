#pragma once

#include "core/base/progress.hpp"
#include "core/fabrication/bend_table.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/opened_document.hpp"
#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

/// A document of the parts in a table of length, rotation and angle. The first starts at the origin along X, with its
/// first bend turning toward Y, and the others stand in a row beside it. If a radius had to be assumed, the bends
/// that have it are those whose nodes have none of their own.
[[nodiscard]] Result<OpenedDocument> import_bends(std::string_view text, const TableLayout& layout,
                                                  const ImportOptions& options, const Progress& progress);

/// The one part in rows copied from a spreadsheet. With no header, they are length, rotation, angle and any radius.
/// What the rows do not state is taken from the style, and the table is in the sign that they were written in.
[[nodiscard]] Result<BendTable> read_pasted_bends(std::string_view text, Unit unit, const Style& style);

}  // namespace tubewright
