#pragma once

#include "tests/support/tubes.hpp"

namespace tubewright {

/// True if nothing is wrong with the tube, other than elbows that shrank to fit.
[[nodiscard]] bool is_sound(const std::vector<Problem>& problems);

/// The first rule that the tube breaks, or nothing. Every mesh is finite, within its bounds and closed, and every
/// problem can be shown. A sound one also has paired edges, no flat triangle, and the Euler number of its kind.
[[nodiscard]] std::string broken_invariant(const Tube& tube, const std::vector<Problem>& problems);

}  // namespace tubewright
