#pragma once

#include "app/editor/editor.hpp"

/// How a tube of a given style sits on the ground and on scenery.
namespace tubewright {

/// The height of the centreline of a tube that lies on the ground.
[[nodiscard]] double rest_height(const Style& style);
/// From a surface to the centreline of a tube that runs along it.
[[nodiscard]] double stand_off_distance(const Editor& editor, const Style& style);

/// Where a path's end goes if it is held off a surface that its leg, heading that way, meets squarely: onto the
/// surface. Otherwise it stays where it is.
[[nodiscard]] Vec3 landed(const Editor& editor, const Style& style, const Vec3& end, const Vec3& heading);
/// Lands the first or the last node of an open path.
void land_end(const Editor& editor, Path& path, bool first);

}  // namespace tubewright
