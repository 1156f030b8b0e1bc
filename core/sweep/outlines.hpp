#pragma once

#include "core/base/result.hpp"
#include "core/sweep/polygon.hpp"
#include "core/sweep/tube_options.hpp"

namespace tubewright {

/// The outside of the section, in units of its nominal radius, starting at the seam.
[[nodiscard]] Result<Polygon> outline_of(const SectionOptions& options);

/// The height of an ellipse or a rectangle, whether it is set or automatic.
[[nodiscard]] double section_height(const SectionOptions& options);
/// The radius of a rectangle's corners, whether it is set or automatic.
[[nodiscard]] double section_corner_radius(const SectionOptions& options);

}  // namespace tubewright
