#pragma once

#include "core/io/import/drawings/drawing.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/opened_document.hpp"

namespace tubewright {

/// Makes a document of what a reader found. The paths are turned upright and scaled as the options say, closed if
/// they return to their start, and given a tube that suits their size unless their nodes state one.
[[nodiscard]] Result<OpenedDocument> document_of(Drawing drawing, const ImportOptions& options);

}  // namespace tubewright
