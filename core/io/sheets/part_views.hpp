#pragma once

#include <array>

#include "core/fabrication/bend_table.hpp"

/// The directions that a part is best seen from.
namespace tubewright {

/// An orthographic view. The eye is along `right` x `up`, so no view is a mirror image.
struct PartView {
    Vec3 right;
    Vec3 up;

    [[nodiscard]] Vec3 toward_eye() const { return glm::cross(right, up); }
};

/// The drawing's X, Y and Z are the world's if the part is square to them, and otherwise those of a bench that it lies
/// on, along its longest straight.
using PartAxes = std::array<Vec3, 3>;
[[nodiscard]] PartAxes axes_for(const BendTable& table, const BentShape& shape);

/// Looks square on to a flat part.
[[nodiscard]] PartView flat_view(const BendTable& table, const PartAxes& axes);
/// Looks from above and in front, at the angle that hides least of the straights and bends.
[[nodiscard]] PartView oblique_view(const BentShape& shape, const PartAxes& axes);

/// How far the surface of a round tube reaches along a direction, from its start, and where on its centreline.
struct Reach {
    double distance = -infinity;
    Vec3 point{};
};

[[nodiscard]] Reach reach_along(const BentShape& shape, double tube_radius, const Vec3& direction);

}  // namespace tubewright
