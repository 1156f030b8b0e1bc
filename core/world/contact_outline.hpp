#pragma once

#include <mutex>
#include <span>
#include <vector>

#include <array>
#include <optional>
#include "core/sweep/section.hpp"

namespace tubewright {

/// The outside of a section that is not round, in the form that tests for contact need. It is scaled so that its
/// bounding circle has a radius of 1, and it refers to the section.
class ContactOutline {
public:
    struct Corner {
        Vec2 point;
        Vec2 inward;  ///< how the corner moves when both its sides move inward by 1
    };
    /// Some of the corners, which stand for their convex hull.
    using Hull = std::span<const Corner>;

    explicit ContactOutline(const Section& section);

    [[nodiscard]] Hull hull() const { return corners_; }
    /// The sides can move inward by this much, and still outline the same shape.
    [[nodiscard]] double most_inset() const { return most_inset_; }

    /// Divides `hull()`, or a half that came of it, into two groups of triangles that cover the same part of the
    /// outline. It gives nothing for a triangle or a convex outline, which fill their hulls.
    [[nodiscard]] std::optional<std::array<Hull, 2>> halves(Hull group) const;

    /// The hull's furthest corner in a direction, once the sides have moved inward by `inset`.
    [[nodiscard]] static Vec2 support(Hull hull, Vec2 direction, double inset = 0);

private:
    void cut_into_triangles() const;

    const Section* section_;
    std::vector<Corner> corners_;
    bool convex_ = true;
    double most_inset_;
    mutable std::once_flag cut_;
    mutable std::vector<Corner> triangles_;  ///< made on demand, because most hulls never come near anything
};

}  // namespace tubewright
