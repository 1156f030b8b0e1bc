#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/progress.hpp"
#include "core/io/import/tables/table_layout.hpp"

namespace tubewright {

/// Gives each column in the role `either_radius` or `label` its real role, by looking at the rows.
///
/// - "Radius" is the bends' if it is empty in the first and last rows, since an end has no bend. Otherwise it is the
///   tube's. A 0 at both ends may be either, and is refused unless another column is the tube's.
/// - "Name" or "ID" names paths if any value repeats, and otherwise labels points and is ignored.
/// - "Part" is read as "Path" is, unless it plainly labels points.
/// - If none of those names the paths, a column of text under an unknown heading does so by the rule for "Name", with
///   a warning. Such a column never has a file refused.
[[nodiscard]] Result<> settle_vague_columns(std::string_view text, TableLayout& layout, const Progress& progress);

/// Says that a column was read as the tube's radius, if its heading does not say which radius it is.
[[nodiscard]] std::optional<std::string> vague_radius_warning(const TableLayout& layout);

/// The end of a refusal, which tells the user how to say what a column headed "Radius" holds.
inline constexpr std::string_view say_which_radius = R"(head it "Bend radius" or "Tube radius")";

}  // namespace tubewright
