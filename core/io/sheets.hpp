#pragma once

#include <filesystem>

#include "core/base/progress.hpp"
#include "core/fabrication/job_sheet.hpp"

/// A job as a shop reads it. docs/fabrication.md describes each form. None gives the table of a blocked part,
/// and each prints the problems that do not block.
namespace tubewright {

/// The text is for a terminal. A part that cannot be made has the reasons in place of its table.
[[nodiscard]] std::string text_sheet(const JobSheet& sheet);
/// These fail if any part cannot be made.
[[nodiscard]] Result<std::string> csv_sheet(const JobSheet& sheet);
[[nodiscard]] Result<std::string> html_sheet(const JobSheet& sheet, std::string_view title,
                                             const Progress& progress = {});

/// Fails, naming the file, unless its extension is a sheet's.
[[nodiscard]] Result<> check_sheet_name(const std::filesystem::path& file);
/// Writes HTML or CSV, by the extension. A failure leaves the file as it was, and its error names the file.
[[nodiscard]] Result<> write_sheet(const JobSheet& sheet, std::string_view title, const std::filesystem::path& file,
                                   const Progress& progress = {});

/// Gives words such as "left out 2 hidden paths", or nothing if there are none.
[[nodiscard]] std::string describe_left_out(const JobSheet& sheet);
/// Gives words such as "Wrote hoop.html: 3 parts; left out 1 hidden path".
[[nodiscard]] std::string describe_written(const JobSheet& sheet, const std::filesystem::path& file);
/// Says which pipes are listed by length only, and why. Of very many, it names the first few and counts the rest.
[[nodiscard]] std::vector<std::string> length_only_warnings(const JobSheet& sheet);

/// If the user chooses no tape, HTML gets the shop's, and any other form gets decimals of the document's unit.
[[nodiscard]] Tape usual_tape(const std::filesystem::path& file, Unit unit);

}  // namespace tubewright
