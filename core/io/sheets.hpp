#pragma once

#include <filesystem>

#include "core/base/progress.hpp"
#include "core/fabrication/job_sheet.hpp"

/// A job as a shop reads it. docs/fabrication.md describes each form. None gives the table of a blocked part,
/// and each prints the problems that do not block.
namespace tubewright {

/// For a terminal. A part that cannot be made has the reasons in place of its table.
[[nodiscard]] std::string text_sheet(const JobSheet& sheet);
/// These fail if any part cannot be made.
[[nodiscard]] Result<std::string> csv_sheet(const JobSheet& sheet);
[[nodiscard]] Result<std::string> html_sheet(const JobSheet& sheet, std::string_view title,
                                             const Progress& progress = {});

/// Fails, naming the file, unless its extension is a sheet's.
[[nodiscard]] Result<> check_sheet_name(const std::filesystem::path& file);
/// HTML or CSV, by the extension. Atomic; errors name the file.
[[nodiscard]] Result<> write_sheet(const JobSheet& sheet, std::string_view title, const std::filesystem::path& file,
                                   const Progress& progress = {});

/// Such as "left out 2 hidden paths"; empty if there are none.
[[nodiscard]] std::string describe_left_out(const JobSheet& sheet);
/// Such as "Wrote hoop.html: 3 parts; left out 1 hidden path".
[[nodiscard]] std::string describe_written(const JobSheet& sheet, const std::filesystem::path& file);

/// The tape to use if the user chooses none: the shop's for HTML, and otherwise decimals of the document's unit.
[[nodiscard]] Tape usual_tape(const std::filesystem::path& file, Unit unit);

}  // namespace tubewright
