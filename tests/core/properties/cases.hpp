#pragma once

#include <functional>
#include <string>

#include "tests/support/random_path.hpp"

namespace tubewright {

/// Returns what is wrong, or nothing; or no string at all if the property does not apply to the path.
using Property = std::function<std::optional<std::string>(const Path& path, Dice& dice)>;

/// Checks the property on `rounds` paths of every kind, half of them from the grid. It fails if it applied to under
/// `least_share` of them. TUBEWRIGHT_ROUNDS multiplies the rounds, and TUBEWRIGHT_SEED runs the one case.
void check_on_random_paths(int rounds, double least_share, const Property& property);

/// The same tube after a turn about the origin, a change of scale and then a shift.
[[nodiscard]] Path moved(Path path, const Vec3& axis, double radians, double scale, const Vec3& shift);

/// The same centreline with a thicker or thinner tube round it, unless its bends follow its radius.
[[nodiscard]] Path thickened(Path path, double factor);

}  // namespace tubewright
