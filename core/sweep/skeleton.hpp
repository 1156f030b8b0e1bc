#pragma once

#include <memory>
#include <vector>

#include "core/curve/centreline.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {

/// One placed copy of the section, whose point (x, y) lies at `centre + radius * (x * axis_x + y * axis_y)`.
/// A crease is two rings in one place, and a step in radius is four.
struct Ring {
    Vec3 centre;
    double distance;  ///< along the centreline
    double radius;
    glm::vec3 axis_x;  ///< unit length and square to the path, except where a mitre slants and stretches the ring
    glm::vec3 axis_y;
    glm::vec3 tangent;  ///< with `normal`, the frame that the ring is shaded in
    glm::vec3 normal;   ///< the section's x direction
    float slope;        ///< change of radius by distance; infinite on a step's shoulder
    float twist;        ///< radians of roll by distance
    bool joined;        ///< faces run from the ring before to this one
    bool curved;        ///< and they stand in for a curve
    bool mitred;        ///< the path has a corner here
};

/// A corner whose mitre was cut short, because it would have reached past both legs.
struct BluntCorner {
    double distance;
    bool reversal;
};

/// A tube without its faces: enough to measure it, pick it and find its problems.
struct Skeleton {
    Centreline centreline;
    Buffer<Ring> rings;       ///< on a closed path the last lies exactly on the first
    Buffer<Ring> bore_rings;  ///< set for a hollow tube with steps; otherwise the bore follows `rings`
    std::vector<BluntCorner> blunt_corners;
    Box bounds;
    std::shared_ptr<const Section> section;  ///< set if there are rings
    Caps caps = Caps::flat;
    double reach = 1;      ///< the section's bounding circle, in radii
    double dome = 1;       ///< how far a round cap stands beyond the end, in radii
    bool circular = true;  ///< the bounding circle is the section's true shape
    double tolerance = 0;

    /// How finely its mesh can place a vertex. They are floats about one origin, so this grows with the path's extent.
    [[nodiscard]] double float_step() const {
        return largest_part(bounds.size()) * std::numeric_limits<float>::epsilon();
    }
};

/// Each distinct ring centre, in order.
[[nodiscard]] std::vector<Vec3> ring_centres(const Skeleton& skeleton);

}  // namespace tubewright
