#pragma once

#include <optional>

#include "core/base/box_tree.hpp"
#include "core/curve/centreline.hpp"

namespace tubewright {

struct CentrelinePoint {
    Vec3 point;
    Vec3 tangent;
    double distance;  ///< along the path
    double radius;    ///< of the tube
};

/// A stretch of path, as distances along it.
struct PathRange {
    double from = 0;
    double to = 0;
};

/// Finds the nearest points of a centreline, which must outlive it.
class CentrelineSearch {
public:
    explicit CentrelineSearch(const Centreline& centreline);

    /// Returns nothing if no part is within `reach`. Pieces whose middles are in `skipped` do not count.
    [[nodiscard]] std::optional<CentrelinePoint> nearest(const Vec3& point, double reach = infinity,
                                                         const PathRange& skipped = {}) const;
    /// Returns nothing unless the point is within the tube's own radius.
    [[nodiscard]] std::optional<CentrelinePoint> inside(const Vec3& point) const;
    [[nodiscard]] double widest() const { return widest_; }
    /// Returns a box that holds the centreline, grown by the tube's largest radius.
    [[nodiscard]] Box bounds() const { return bounds_.grown(widest_); }

private:
    const Centreline& centreline_;
    double widest_ = 0;
    Box bounds_;
    std::vector<Vec3> joins_;  ///< the start of each piece, and then the end of the last
    BoxTree tree_;             ///< over runs of pieces
};

/// Returns the point at a distance along a centreline that has pieces.
[[nodiscard]] CentrelinePoint point_along(const Centreline& centreline, double distance);

/// Returns the node that the leg at a distance along the path leaves. Each half of an elbow goes with its own leg.
[[nodiscard]] NodeIndex leg_at(const Centreline& centreline, double distance, std::size_t node_count);

}  // namespace tubewright
