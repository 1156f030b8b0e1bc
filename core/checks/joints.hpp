#pragma once

#include "core/problems/problem.hpp"
#include "core/world/strip.hpp"

/// Contact that is meant, and so is no clash.
namespace tubewright {

/// True if a strip of a branch meets a strip of its parent, or of another path that ends at the same place, only as the
/// joint makes it. A branch that has not come clear a little way on is a clash after all. `touching` is the distance
/// between two centrelines that touch.
[[nodiscard]] bool meets_at_joint(const Body& branch, const Strip& strip, const Body& other, const Strips& other_strips,
                                  std::size_t other_index, double touching);

/// True if two strips of one path, the second of its fittings, overlap only because of how those are mounted.
[[nodiscard]] bool is_mounted_on(const Body& body, const Strip& strip, std::size_t index, const Body& fittings,
                                 const Strip& fitting, std::size_t fitting_index);

}  // namespace tubewright
