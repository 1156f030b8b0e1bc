#include "core/io/sheets.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {

Result<> check_sheet_name(const std::filesystem::path& file) {
    if (extension_of(file) == ".html" || extension_of(file) == ".csv") return {};
    return fail(in_file(file, {"the name must end in .html or .csv"}));
}

Result<> write_sheet(const JobSheet& sheet, std::string_view title, const std::filesystem::path& file,
                     const Progress& progress) {
    if (Result<> named = check_sheet_name(file); !named) return named;
    const Result<std::string> text =
        extension_of(file) == ".html" ? html_sheet(sheet, title, progress) : csv_sheet(sheet);
    if (!text) return fail(in_file(file, text.error()));
    return write_file(file, *text);
}

std::string describe_left_out(const JobSheet& sheet) {
    return sheet.hidden_paths == 0 ? "" : "left out " + format_count(sheet.hidden_paths, "hidden path");
}

std::string describe_written(const JobSheet& sheet, const std::filesystem::path& file) {
    std::string words = fmt::format("Wrote {}: {}", one_line(file.string()), format_count(sheet.plans.size(), "part"));
    if (const std::size_t count = sheet.problems().size(); count > 0)
        words += fmt::format(", with {} printed on it", format_count(count, "problem"));
    return sheet.hidden_paths == 0 ? words : words + "; " + describe_left_out(sheet);
}

std::vector<std::string> length_only_warnings(const JobSheet& sheet) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> warnings;
    std::size_t count = 0;
    for (const BendPlan& plan : sheet.plans) {
        if (plan.table || kind_of(plan.path->style) != PathKind::pipe || ++count > most_named) continue;
        warnings.push_back(
            fmt::format("{} is listed by length only, with no bends: {}", one_line(plan.path->name), plan.reason));
    }
    if (count > most_named) warnings.push_back("the same goes for " + format_count(count - most_named, "more pipe"));
    return warnings;
}

Tape usual_tape(const std::filesystem::path& file, Unit unit) {
    return extension_of(file) == ".html" ? shop_tape(unit) : decimal_tape(unit);
}

}  // namespace tubewright
