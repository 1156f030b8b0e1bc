#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/document/document.hpp"

namespace tubewright {

/// What a file may leave unsaid. A project says all of it.
struct ImportOptions {
    std::optional<Unit> unit;  ///< of numbers that state none; metres if unset
    std::optional<UpAxis> up;  ///< z if unset, but y for OBJ
    std::string columns;       ///< a table's columns in order, such as "-,x,y,depth[ft]", in place of its header
    double scale = 1;
    std::optional<double> bend_radius;          ///< for a table of bends that has no radii
    std::optional<RotationSign> rotation_sign;  ///< for one that states no sign; right-handed if unset
};

/// A point in a file's frame, in the document's.
[[nodiscard]] inline Vec3 to_z_up(const Vec3& point, UpAxis up) {
    return up == UpAxis::z ? point : Vec3(point.x, 0 - point.z, point.y);
}

}  // namespace tubewright
