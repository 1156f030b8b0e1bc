#pragma once

#include <string_view>

#include "core/base/progress.hpp"
#include "core/io/import/drawings/drawing.hpp"

/// The readers of drawings. docs/drawings.md gives their rules. Errors name the line, and there is at least one path.
namespace tubewright {

[[nodiscard]] Result<Drawing> read_obj_lines(std::string_view text, Unit unit, const Progress& progress);
/// Whether an OBJ has lines and no faces.
[[nodiscard]] bool holds_only_lines(std::string_view obj_text);

[[nodiscard]] Result<Drawing> read_svg(std::string_view text, const Progress& progress);

/// The unit is for a file that states none.
[[nodiscard]] Result<Drawing> read_dxf(std::string_view text, Unit unit, const Progress& progress);

}  // namespace tubewright
