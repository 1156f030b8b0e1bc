#include "core/view/camera.hpp"

namespace tubewright {

Camera::Camera(const Viewpoint& viewpoint, Vec2 size) : viewpoint_(viewpoint), size_(glm::max(size, 1.0)) {
    // Rounding makes the axes exact in the top, front and side views, so that a click there keeps its depth.
    const auto tidy = [](double value) { return std::abs(value) < 1e-15 ? 0 : value; };
    const double yaw = to_radians(viewpoint.yaw);
    const double pitch = to_radians(viewpoint.pitch);
    right_ = {tidy(std::cos(yaw)), tidy(std::sin(yaw)), 0};
    forward_ = glm::cross(z_axis, right_) * tidy(std::cos(pitch)) - z_axis * std::sin(pitch);
    up_ = glm::cross(right_, forward_);
    eye_ = viewpoint.target - forward_ * viewpoint.distance;
}

double Camera::metres_per_pixel(const Vec3& point) const {
    const double depth = viewpoint_.orthographic ? viewpoint_.distance : glm::dot(point - eye_, forward_);
    return 2 * half_view * depth / size_.y;
}

std::optional<Vec2> Camera::project(const Vec3& point) const {
    const double scale = metres_per_pixel(point);
    if (scale <= 0) return std::nullopt;
    return size_ / 2.0 + Vec2(glm::dot(point - eye_, right_), -glm::dot(point - eye_, up_)) / scale;
}

Ray Camera::ray_through(Vec2 pixel) const {
    const Vec2 slope = (pixel - size_ / 2.0) * (2 * half_view / size_.y);
    const Vec3 across = right_ * slope.x - up_ * slope.y;
    if (!viewpoint_.orthographic) return {eye_, glm::normalize(forward_ + across)};
    return {eye_ + (across - forward_ * 1000.0) * viewpoint_.distance, forward_};
}

Viewpoint Camera::framing(const Box& box) const {
    if (box.empty()) return viewpoint_;
    constexpr double margin = 1.12;
    Viewpoint framed = viewpoint_;
    framed.target = box.centre();
    framed.distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 offset = box.size() * (Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5);
        const double half_height =
            std::max(std::abs(glm::dot(offset, up_)), std::abs(glm::dot(offset, right_)) * size_.y / size_.x);
        const double nearer = framed.orthographic ? 0 : -glm::dot(offset, forward_);
        framed.distance = std::max(framed.distance, half_height * margin / half_view + nearer);
    }
    if (framed.distance == 0) framed.distance = viewpoint_.distance;
    return framed;
}

Viewpoint turned_to(NamedView view, Viewpoint from) {
    constexpr std::array<Vec2, 4> yaw_and_pitch{{{30, 28}, {0, 90}, {0, 0}, {90, 0}}};
    const Vec2 angles = yaw_and_pitch[static_cast<std::size_t>(view)];
    from.yaw = angles.x;
    from.pitch = angles.y;
    from.orthographic = view != NamedView::iso;
    return from;
}

}  // namespace tubewright
