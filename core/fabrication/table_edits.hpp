#pragma once

#include "core/document/parameters.hpp"
#include "core/fabrication/bend_table.hpp"

/// Turns a bend table back into a path.
namespace tubewright {

/// What may be typed in, or read into, each column.
namespace bend_columns {
inline constexpr ParameterInfo straight{
    "straight", "Straight", "The straight before the bend, between tangent points.", ValueKind::length, 0, 1e5};
inline constexpr ParameterInfo rotation{"rotation",       "Rotation", "From the plane of the bend before.",
                                        ValueKind::angle, -360,       360};
inline constexpr ParameterInfo angle{"angle",          "Angle", "How far the tube turns. 180 is a return.",
                                     ValueKind::angle, 0.05,    360};
inline constexpr ParameterInfo radius{"radius", "Radius", "Of the bend's centreline.", ValueKind::length, 1e-5, 1e5};
}  // namespace bend_columns

/// Makes the path an open one of elbows with the table's shape. Its ends, the corners that the rows name, and nodes
/// in line between them keep their ids and settings. An end that moves leaves the path that it was attached to.
void apply_bend_table(Path& path, const BendTable& table);

/// What a new bend of the path gets.
[[nodiscard]] double usual_bend_radius(const Style& style);

}  // namespace tubewright
