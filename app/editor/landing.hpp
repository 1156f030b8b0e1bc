#pragma once

#include "app/editor/editor.hpp"

/// How a tube of a given style sits on the ground and on scenery.
namespace tubewright {

/// The height of the centreline of a tube that lies on the ground.
[[nodiscard]] double rest_height(const Style& style);
/// Returns the distance from a surface to the centreline of a tube that runs along it.
[[nodiscard]] double stand_off_distance(const Editor& editor, const Style& style);

/// If an end (0 or 1) is held off a surface that its leg, heading that way, meets squarely, this moves the end onto the
/// surface and attaches it there.
void land(const Editor& editor, Path& path, std::size_t end, const Vec3& heading);
/// Lands an end of an open path, in the direction of its own leg.
void land_end(const Editor& editor, Path& path, std::size_t end);

}  // namespace tubewright
