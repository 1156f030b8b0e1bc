#pragma once

#include <vector>

#include "core/scenery/model.hpp"

namespace tubewright {

/// Works out `Model::outward` from the model's triangles and its plan. The outer walls and the roof of each room point
/// away from it: both their faces, and the edges of their openings. Floors, furniture, walls between rooms and
/// objects that are not rooms get zero.
[[nodiscard]] Result<std::vector<glm::vec3>> find_cutaway(const Model& model, const Progress& progress);

}  // namespace tubewright
