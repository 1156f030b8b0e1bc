#pragma once

#include <optional>

#include "core/document/document.hpp"

namespace tubewright {

/// A viewpoint and the picture that it is seen in. Pixels count from the picture's top left corner.
/// All of it is in double precision, so it works as well at survey coordinates as at the origin.
class Camera {
public:
    /// The tangent of half the vertical field of view.
    static constexpr double half_view = 0.36;

    Camera() : Camera({}, {1, 1}) {}
    Camera(const Viewpoint& viewpoint, Vec2 size);

    [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
    [[nodiscard]] Vec2 size() const { return size_; }
    [[nodiscard]] const Vec3& right() const { return right_; }
    [[nodiscard]] const Vec3& up() const { return up_; }
    [[nodiscard]] const Vec3& forward() const { return forward_; }
    /// An orthographic camera also sees what is behind this point.
    [[nodiscard]] const Vec3& eye() const { return eye_; }

    /// Returns nothing for a point behind a perspective camera.
    [[nodiscard]] std::optional<Vec2> project(const Vec3& point) const;
    /// An orthographic ray starts far behind the eye.
    [[nodiscard]] Ray ray_through(Vec2 pixel) const;
    [[nodiscard]] double metres_per_pixel(const Vec3& point) const;

    /// The same direction of view, moved so that the box fills the picture with a margin.
    [[nodiscard]] Viewpoint framing(const Box& box) const;

    bool operator==(const Camera&) const = default;

private:
    Viewpoint viewpoint_;
    Vec2 size_;
    Vec3 right_;
    Vec3 up_;
    Vec3 forward_;
    Vec3 eye_;
};

enum class NamedView { iso, top, front, side };
inline constexpr std::array<std::string_view, 4> named_view_names{"iso", "top", "front", "side"};

/// `from`, turned to the named direction. All but `iso` are orthographic.
[[nodiscard]] Viewpoint turned_to(NamedView view, Viewpoint from = {});

}  // namespace tubewright
