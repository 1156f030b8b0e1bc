#pragma once

#include <string>
#include <vector>

#include "core/scenery/model.hpp"

/// These say which of a model's closed shells are solid, and which are rooms or hollows.
namespace tubewright {

/// Finds the closed shells that hold air, by the rule that the model's reference asks for. The model needs its tree
/// and its shells.
[[nodiscard]] Result<std::vector<Room>> find_rooms(const Model& model, const Progress& progress);

/// Whether closed shells surround the point, and it is neither in a room nor in the hollow of a solid.
[[nodiscard]] bool is_inside_solid(const Model& model, const Vec3& point);

/// Counts the closed shells that are not rooms.
[[nodiscard]] std::size_t count_solids(const Model& model);

/// Says what the rule came to, such as "12 solids and 2 closed rooms (Hall, Office)".
[[nodiscard]] std::string describe_solids(const Model& model);

}  // namespace tubewright
