#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/editor/editor.hpp"
#include "core/scenery/queries.hpp"

/// Turns a pointer position into the point in space that the user most likely means.
namespace tubewright {

struct Plane {
    Vec3 point{};
    Vec3 normal = z_axis;

    /// Returns nothing if the ray runs away from the plane, or so nearly along it that the point would be far off.
    [[nodiscard]] std::optional<Vec3> hit(const Ray& ray) const;
};

/// The unit vector of axis 0, 1 or 2.
[[nodiscard]] Vec3 axis_vector(int axis);

/// How far along the line it comes nearest to the ray. It returns nothing if the line is seen end on, or that is behind
/// the eye.
[[nodiscard]] std::optional<double> along_line(const Vec3& origin, const Vec3& direction, const Ray& ray);

/// The tube under the pointer, unless scenery hides it. `reach` is in nominal pixels, and `passed` is looked through.
[[nodiscard]] std::optional<TubeHit> visible_tube_at(const Editor& editor, Vec2 pixel, double reach, PathId passed = 0);

struct SnapQuery {
    Vec2 pixel{};
    /// The node that the leg starts from, or where a move started. The work plane passes through it.
    std::optional<Vec3> anchor;
    std::optional<int> locked_axis;   ///< needs an anchor
    std::optional<int> locked_plane;  ///< by the axis that it is square to; needs an anchor
    bool snapping = true;
    bool infers_vertical = true;  ///< whether pointing above or below the anchor means straight up or down
    bool lands_on_scenery = true;
    bool lands_on_tubes = false;  ///< for a path's end, or an anchor, which is then attached
    double rest_height = 0;       ///< of the work plane, where there is no anchor
    double stand_off = 0;         ///< from scenery to the centreline
    PathId path = 0;              ///< its nodes come first as ones to line up with
    NodeTest can_snap_to;
    NodeTest can_line_up_with;
};

/// A line that shows why the point is where it is.
struct Guide {
    Vec3 from;
    Vec3 to;
    std::optional<int> axis;
};

struct Snap {
    Vec3 point{};
    Plane work_plane;
    std::optional<int> axis;        ///< that the point lies along, from the anchor
    std::optional<Vec3> axes_from;  ///< the anchor, if pointing along an axis from it would snap
    std::optional<NodeHit> node;
    PathId parent = 0;                  ///< the path whose centreline the point has landed on
    std::optional<SceneryHit> surface;  ///< of the model that the point stands off
    std::vector<Guide> guides;
    std::string_view reason;  ///< such as "On node"
};

[[nodiscard]] Snap snap(const Editor& editor, const SnapQuery& query);

/// Attaches a node that is at the snapped point to what the point landed on, if anything. An anchor is tied to a path,
/// and an end becomes a branch of one.
void attach_as_snapped(Path& path, NodeIndex node, const Snap& snap);

}  // namespace tubewright
