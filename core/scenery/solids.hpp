#pragma once

#include "core/scenery/model.hpp"

/// Which of a model's closed objects are solid, and which are rooms or hollows.
namespace tubewright {

/// Whether closed objects surround the point, and it is neither in a room nor in the hollow of a solid.
[[nodiscard]] bool is_inside_solid(const Model& model, const Vec3& point);

/// Whether something is taken as a room that could as well be a solid block: closed, empty and facing outward.
[[nodiscard]] bool has_doubtful_room(const Model& model);

}  // namespace tubewright
