#pragma once

#include <optional>
#include <vector>

#include "core/curve/shapes.hpp"

namespace tubewright {

/// Level ground, as a tube that lies on it meets it.
struct Ground {
    double level;         ///< the height of the tube's centreline
    double least_radius;  ///< the tightest bend in which the tube may come down to it
};

/// The curve of a cable between two points.
struct HangingShape {
    struct Part {
        SpanShape shape;
        double length;
    };
    std::vector<Part> parts;
    Vec3 belly;  ///< the point that is furthest below the chord
    double sag;  ///< how far below, measured vertically
};

/// A catenary, or a line if it is taut. Where it would pass below the ground it lies along it instead, and any length
/// that is still left over curves out to one side. The points must differ.
[[nodiscard]] HangingShape hanging_shape(const Vec3& from, const Vec3& to, double length,
                                         const std::optional<Ground>& ground = {});

}  // namespace tubewright
