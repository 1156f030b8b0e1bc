#pragma once

#include <vector>

#include "core/document/path.hpp"

namespace tubewright {

enum class Starter { coil, wrapped_post, torus_knot, overhand_knot, figure_eight_knot };

/// Ordinary paths to start from, which stand on the ground at a place and do not clash. They are sized for the style,
/// which they take; a knot or a wrap takes the usual rope unless the style is a rope already.
[[nodiscard]] std::vector<Path> make_starter(Starter starter, const Style& style, Vec2 place);

}  // namespace tubewright
