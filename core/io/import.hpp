#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/base/progress.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/opened_document.hpp"

namespace tubewright {

/// Loads a project or imports any other file, chosen by its extension. Errors name the file.
[[nodiscard]] Result<OpenedDocument> open_document(const std::filesystem::path& file, const ImportOptions& options = {},
                                                   const Progress& progress = {});

/// The points in rows copied from a spreadsheet, in order and with no ids. They are read as a point list is.
[[nodiscard]] Result<std::vector<Node>> read_pasted_rows(std::string_view text, Unit unit);

/// The axis that points up in files of this kind: Y for an OBJ, and otherwise Z.
[[nodiscard]] UpAxis usual_up_axis(const std::filesystem::path& file);

/// Whether the file is an OBJ with lines and no faces.
[[nodiscard]] bool is_obj_of_lines(const std::filesystem::path& file);

}  // namespace tubewright
