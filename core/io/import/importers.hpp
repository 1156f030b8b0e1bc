#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/opened_document.hpp"

namespace tubewright {

/// A file format that paths can be imported from. The file dialog, the preview, `--help` and the messages all read
/// these rows, so a new format is one file that defines its reader, and one row in importers.cpp.
struct Importer {
    /// The text is valid UTF-8, and `options.up` is set. An error does not name the file.
    using Reader = Result<OpenedDocument>(std::string_view text, const ImportOptions& options, const Progress&);

    std::string_view label;                    ///< says what the files hold, in the plural, as a menu would
    std::vector<std::string_view> extensions;  ///< in lower case, with their dots
    Reader* read = nullptr;
    UpAxis usual_up = UpAxis::z;
    std::optional<Unit> usual_unit;  ///< if unset, the editor offers the project's unit for a file that states none
    bool has_columns = false;        ///< `ImportOptions::columns` applies to it
    bool may_be_binary = false;      ///< a file with zero bytes still goes to the reader, which knows what it is
};

[[nodiscard]] std::span<const Importer> importers();

/// The importer for the file's extension, or null. A file with no extension, such as a pipe, is a table.
[[nodiscard]] const Importer* importer_for(const std::filesystem::path& file);

/// Lists the importable extensions for a message: ".csv, .tsv, ...".
[[nodiscard]] std::string importable_extensions();

}  // namespace tubewright
