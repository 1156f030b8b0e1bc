#pragma once

#include <limits>
#include <vector>

#include "core/base/result.hpp"
#include "core/curve/centreline.hpp"
#include "core/document/path.hpp"

namespace tubewright {

inline constexpr NodeIndex no_node = std::numeric_limits<NodeIndex>::max();
/// A turn of fewer degrees than this is the rounding of points that were meant to be in line, and counts as straight.
inline constexpr double slightest_bend = 0.02;

/// One step at the bender: it feeds the straight, rotates the tube, and bends it.
struct BendRow {
    double straight = 0;       ///< before the bend, between tangent points; negative where the bends on it do not fit
    double rotation = 0;       ///< degrees from the plane of the bend before, in (-180, 180]
    double angle = 0;          ///< degrees
    double radius = 0;         ///< as it was asked for, even if the bend had to shrink
    NodeIndex node = no_node;  ///< the first and last of its corners; a return has two
    NodeIndex last_node = no_node;
    bool pinned = false;  ///< its corners are to keep the radius as their own, even if it is the path's

    [[nodiscard]] double arc_length() const { return radius * to_radians(angle); }
};

/// The place and the attitude of a part's end A, from which its table gives the rest.
struct Stance {
    Vec3 start{};
    Vec3 forward = x_axis;
    Vec3 normal = z_axis;  ///< of the plane that the first rotation is measured from
};

/// A part as a bender makes it, from end A, where the path starts, to end B.
struct BendTable {
    std::vector<BendRow> bends;
    double last_straight = 0;
    RotationSign sign = RotationSign::right_handed;
    Stance stance;

    /// Gives the straight before a bend, or at `bends.size()` the last straight.
    [[nodiscard]] double straight(std::size_t index) const {
        return index < bends.size() ? bends[index].straight : last_straight;
    }
    [[nodiscard]] double& straight(std::size_t index) {
        return index < bends.size() ? bends[index].straight : last_straight;
    }
    [[nodiscard]] double length() const;
    /// Whether all the bends lie in one plane, so that the sign of rotation makes no difference.
    [[nodiscard]] bool is_flat() const;
};

/// Rotations have the sign of the path's bender. A loop is opened in the middle of its longest straight.
/// It fails for a path that is not one tube of straights and arcs, with a reason such as "it is a rope".
[[nodiscard]] Result<BendTable> bend_table(const Path& path, const Centreline& centreline);

/// The exact centreline that a table describes.
struct BentShape {
    std::vector<Arc> arcs;
    Vec3 start{};
    Vec3 end{};
    Vec3 first_direction{};  ///< of travel
    Vec3 last_direction{};

    /// The two ends of a straight, numbered as in the table.
    [[nodiscard]] std::pair<Vec3, Vec3> straight(std::size_t index) const {
        return {index == 0 ? start : arcs[index - 1].point(1), index < arcs.size() ? arcs[index].start : end};
    }
};

[[nodiscard]] BentShape shape_of(const BendTable& table);

/// Brings degrees into (-180, 180].
[[nodiscard]] double signed_rotation(double degrees);

/// Returns true if two radii differ by no more than a drawing's rounding.
[[nodiscard]] inline bool is_same_radius(double a, double b) {
    return std::abs(a - b) <= 1e-4 * b;
}

}  // namespace tubewright
