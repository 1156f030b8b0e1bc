#include "core/io/sheets/part_views.hpp"

namespace tubewright {
namespace {

bool is_along_an_axis(const Vec3& direction) {
    return largest_part(direction) > 1 - 1e-8;
}

}  // namespace

PartAxes axes_for(const BendTable& table, const BentShape& shape) {
    const std::vector<Arc>& arcs = shape.arcs;
    if (arcs.empty())
        return {table.stance.forward, glm::cross(table.stance.normal, table.stance.forward), table.stance.normal};
    std::size_t longest = 0;
    bool square = false;
    const auto direction = [&](std::size_t i) { return i < arcs.size() ? arcs[i].forward : arcs.back().tangent(1); };
    for (std::size_t i = 0; i <= arcs.size(); ++i) {
        if (table.straight(i) > table.straight(longest)) longest = i;
        square = square || is_along_an_axis(direction(i));
    }
    if (square && (!table.is_flat() || is_along_an_axis(table.stance.normal))) return {x_axis, y_axis, z_axis};
    const Vec3 normal = arcs[std::min(longest, arcs.size() - 1)].normal();
    return {direction(longest), glm::cross(normal, direction(longest)), normal};
}

PartView flat_view(const BendTable& table, const PartAxes& axes) {
    const auto faces = [&](const Vec3& axis) { return std::abs(glm::dot(table.stance.normal, axis)) > 0.9; };
    if (faces(axes[2])) return {axes[0], axes[1]};
    return {faces(axes[1]) ? axes[0] : axes[1], axes[2]};
}

PartView oblique_view(const BentShape& shape, const PartAxes& axes) {
    PartView best{};
    double best_score = -infinity;
    for (const double pitch : {30, 45, 20}) {
        for (const double yaw : {35, -35, 55, -55, 20, -20}) {
            const Vec3 right = rotated(axes[0], axes[2], to_radians(yaw));
            const PartView view{right, rotated(axes[2], right, to_radians(-pitch))};
            // A bend that is seen edge on looks straight, and one that is seen well has two straights that are.
            double score = 0;
            for (const Arc& arc : shape.arcs)
                score += std::log(std::clamp(std::abs(glm::dot(arc.normal(), view.toward_eye())), 0.01, 0.45));
            if (score > best_score + 1e-6) best = view, best_score = score;
        }
    }
    return best;
}

Reach reach_along(const BentShape& shape, double tube_radius, const Vec3& direction) {
    Reach furthest;
    const auto add = [&](const Vec3& point, const Vec3& tangent) {
        const double distance =
            glm::dot(point - shape.start, direction) + tube_radius * glm::length(glm::cross(tangent, direction));
        if (distance > furthest.distance) furthest = {distance, point};
    };
    add(shape.start, shape.first_direction);
    add(shape.end, shape.last_direction);
    for (const Arc& arc : shape.arcs) {
        // An arc reaches furthest at its ends, or where it runs square to the direction.
        const double square = std::atan2(-glm::dot(arc.forward, direction), glm::dot(arc.inward, direction));
        for (const double angle : {0.0, arc.angle, square, square + pi, square + 2 * pi}) {
            if (angle >= 0 && angle <= arc.angle) add(arc.point(angle / arc.angle), arc.tangent(angle / arc.angle));
        }
    }
    return furthest;
}

}  // namespace tubewright
