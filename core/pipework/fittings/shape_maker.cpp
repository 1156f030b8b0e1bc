#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {

LatheOutline scaled(LatheOutline outline, double size) {
    for (LathePoint& point : outline) point = {point.along * size, point.radius * size, point.smooth};
    return outline;
}

LatheOutline mirrored(LatheOutline half) {
    for (std::size_t i = half.size(); i-- > 0;) {
        if (half[i].along != 0) half.push_back({-half[i].along, half[i].radius, half[i].smooth});
    }
    return half;
}

LatheOutline bar(double from, double to, double radius) {
    return {{from, 0}, {from, radius}, {to, radius}, {to, 0}};
}

void add_ellipse_arc(LatheOutline& outline, Vec2 centre, Vec2 radii, double from, double to, int steps) {
    for (int i = 0; i <= steps; ++i) {
        const double angle = to_radians(std::lerp(from, to, static_cast<double>(i) / steps));
        const double out = centre.y + radii.y * std::sin(angle);
        outline.push_back({centre.x - radii.x * std::cos(angle), out < 1e-9 * radii.y ? 0 : out, true});
    }
}

Vec3 branch_direction(const Fitting& joint) {
    const double cosine = glm::dot(joint.along, joint.toward);
    return {cosine, 0, std::sqrt(std::max(0.0, 1 - cosine * cosine))};
}

Collider collider_along(const Fitting& fitting, const Vec3& way, double from, double to, double radius) {
    return {fitting.position + way * from, fitting.position + way * to, radius};
}

ShapeMaker::ShapeMaker(double pipe_radius, int pipe_sides)
    : sides(std::clamp(pipe_sides, 8, 32)),
      grip(0.995 * std::cos(pi / pipe_sides)),
      pipe_radius_(pipe_radius),
      bolted_(pipe_sides >= 8) {}

void ShapeMaker::turn(Mesh& mesh, const LatheOutline& outline, Lathe lathe, std::optional<int> own_sides) const {
    lathe.sides = own_sides.value_or(sides);
    lathe.faceted = lathe.sides <= 6;
    lathe.tile = 2 * pi * pipe_radius_;
    add_turned(mesh, lathe, outline);
}

void ShapeMaker::nut(const Lathe& place, double from, double to, double radius) {
    if (bolted_) turn(shape.hardware, bar(from, to, radius), place, 6);
}

void ShapeMaker::stud(const Lathe& place, double from, double to, double radius) {
    if (bolted_) turn(shape.hardware, bar(from, to, radius), place, 7);
}

LatheOutline ShapeMaker::socket(double half, double radius) const {
    LatheOutline outline = scaled({{0, grip}, {0, 1.15}, {0.04, 1.19}, {0.24, 1.19}, {0.32, 1.12}}, radius);
    for (LathePoint& point : outline) point.along -= half;
    return outline;
}

FittingShape shape_of(const Fitting& fitting, int pipe_sides) {
    ShapeMaker make(fitting.radius, pipe_sides);
    type_of(fitting.kind).make_shape(fitting, make);
    return std::move(make.shape);
}

}  // namespace tubewright
