#pragma once

#include <optional>

#include "core/base/box_tree.hpp"
#include "core/curve/centreline.hpp"
#include "core/document/path.hpp"

namespace tubewright {

struct CentrelinePoint {
    Vec3 point;
    Vec3 tangent;
    double distance;  ///< along the path: exact on lines and arcs, and on other curves only in the right piece
    double radius;    ///< of the tube
};

/// Finds the nearest points of a centreline, which must outlive it.
class CentrelineSearch {
public:
    explicit CentrelineSearch(const Centreline& centreline);

    /// Nothing if no part is within `reach`.
    [[nodiscard]] std::optional<CentrelinePoint> nearest(const Vec3& point, double reach = infinity) const;
    /// Nothing unless the point is within the tube's own radius.
    [[nodiscard]] std::optional<CentrelinePoint> inside(const Vec3& point) const;

private:
    const Centreline& centreline_;
    double widest_ = 0;
    BoxTree tree_;  ///< over runs of pieces
};

/// A path's centreline, with a search that refers to it.
struct Trace {
    explicit Trace(const Path& path);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    Centreline centreline;
    CentrelineSearch search;
};

/// The node that the leg at a distance along the path leaves. Each half of an elbow goes with its own leg.
[[nodiscard]] NodeIndex leg_at(const Centreline& centreline, double distance, std::size_t node_count);

}  // namespace tubewright
