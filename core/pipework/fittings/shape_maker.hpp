#pragma once

#include "core/pipework/fitting.hpp"
#include "core/pipework/lathe.hpp"

/// What the fitting types make their meshes and colliders with.
namespace tubewright {

using LatheOutline = std::vector<LathePoint>;

[[nodiscard]] LatheOutline scaled(LatheOutline outline, double size);
/// Returns the half, which runs up to the middle, and then its mirror image.
[[nodiscard]] LatheOutline mirrored(LatheOutline half);
[[nodiscard]] LatheOutline bar(double from, double to, double radius);
/// Adds points of an ellipse between two angles in degrees, where 0 is behind its centre and 90 is over the top.
void add_ellipse_arc(LatheOutline& outline, Vec2 centre, Vec2 radii, double from, double to, int steps);

/// Returns the direction of a branch in its joint's own frame.
[[nodiscard]] Vec3 branch_direction(const Fitting& joint);
/// Returns a cylinder between two distances from a fitting's position.
[[nodiscard]] Collider collider_along(const Fitting& fitting, const Vec3& way, double from, double to, double radius);

/// Turns the parts of one fitting at a level of detail that suits its pipe.
class ShapeMaker {
public:
    ShapeMaker(double pipe_radius, int pipe_sides);

    FittingShape shape;
    const int sides;
    const double grip;  ///< in pipe radii: a bore this size is inside the pipe's flat faces, so that no gap shows

    /// A lathe with six sides or fewer gives flat faces.
    void turn(Mesh& mesh, const LatheOutline& outline, Lathe lathe = {}, std::optional<int> own_sides = {}) const;
    /// These two add nothing for a pipe with few sides, which is a distant level of detail or is meant to be light.
    void nut(const Lathe& place, double from, double to, double radius);
    void stud(const Lathe& place, double from, double to, double radius);

    /// Returns the start of a sleeve over a pipe, with a lip.
    [[nodiscard]] LatheOutline socket(double half, double radius) const;
    [[nodiscard]] int arc_steps() const { return std::max(2, sides / 5); }
    /// This keeps the joints of two branches that leave from one point from sharing their surfaces.
    [[nodiscard]] Vec3 off_centre(const Vec3& toward) const { return toward * (0.003 * pipe_radius_); }

private:
    double pipe_radius_;
    bool bolted_;
};

/// `pipe_sides` sets the detail. A bracket is only its clamp.
[[nodiscard]] FittingShape shape_of(const Fitting& fitting, int pipe_sides);

}  // namespace tubewright
