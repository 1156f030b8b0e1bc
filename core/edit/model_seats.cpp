// A seat is held in its object's own frame, so it follows an object that is moved, turned or scaled as a whole. Many
// files move an object's vertices instead, so the seat also follows the object's bounds. It then looks for the surface
// along its normal, no further away than the bounds have changed, so that it never jumps to some other wall.

#include "core/edit/model_seats.hpp"

#include <glm/matrix.hpp>

#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

/// A surface that has turned by more than 25 degrees is not the one that the node was on.
constexpr double same_surface_cosine = 0.9;

Vec3 transformed(const glm::dmat4& matrix, const Vec3& point) {
    return Vec3(matrix * glm::dvec4(point, 1));
}

/// Takes a normal through the transform whose inverse is given.
Vec3 normal_through(const glm::dmat4& inverse, const Vec3& normal) {
    return unit_or(glm::transpose(glm::dmat3(inverse)) * normal, z_axis);
}

/// How far two readings of one surface can differ through the rounding of the model's floats.
double rounding_in(const Model& model) {
    return 1e-9 + 8 * model.reach() * std::numeric_limits<float>::epsilon();
}

/// Finds the object's triangle that is square to a ray, or nearly, and is nearest to the ray's origin, ahead or behind.
std::optional<ModelPoint> surface_along(const Model& model, const NamedObject& object, const Ray& ray, double reach) {
    const Box near = Box{glm::min(ray.at(-reach), ray.at(reach)), glm::max(ray.at(-reach), ray.at(reach))};
    const double rounding = rounding_in(model);
    std::optional<ModelPoint> found;
    double least = reach;
    model.tree.search(
        [&](const BoxTree::Branch& branch) { return branch.box.grown(rounding).overlaps(near); },
        [&](std::uint32_t index) {
            const Triangle triangle = model.triangle(index);
            const Vec3 normal = glm::normalize(area_vector(triangle));
            const double cosine = glm::dot(normal, ray.direction);
            if (std::abs(cosine) < same_surface_cosine || &model.object_of(index) != &object) return true;
            // The test is by distance, so that a seat on the very edge of a surface is not lost to rounding.
            const double distance = glm::dot(triangle[0] - ray.origin, normal) / cosine;
            const Vec3 point = ray.at(distance);
            if (std::abs(distance) > least || glm::distance(nearest_point(triangle, point), point) > rounding)
                return true;
            least = std::abs(distance);
            found = {point, &model, index};
            return true;
        });
    return found;
}

/// Where the seat's point goes in the object's frame when the object's bounds change.
Vec3 point_in_bounds(const ModelSeat& seat, const Box& bounds) {
    Vec3 point = seat.point;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = seat.bounds_were[0][axis];
        const double high = seat.bounds_were[1][axis];
        const double low_shift = bounds.low[axis] - low;
        const double high_shift = bounds.high[axis] - high;
        if (std::abs(seat.normal[axis]) > 0.5) {
            // A face goes with the side that it is on.
            point[axis] += std::lerp(low_shift, high_shift, high > low ? (point[axis] - low) / (high - low) : 0);
        } else {
            // Making a wall longer moves nothing along it, so only a shift that both sides share counts.
            point[axis] += std::clamp(0.0, std::min(low_shift, high_shift), std::max(low_shift, high_shift));
        }
    }
    return point;
}

}  // namespace

const Model* model_for(std::span<const Reference> references, ReferenceId id, Models models) {
    const auto link = std::ranges::find(references, id, &Reference::id);
    if (link == references.end()) return nullptr;
    const auto found = std::ranges::find_if(models, [&](const ModelPtr& model) {
        const Reference& loaded = model->reference;
        return loaded.id == id && loaded.file == link->file && loaded.unit == link->unit && loaded.up == link->up &&
               loaded.offset == link->offset;
    });
    return found == models.end() ? nullptr : found->get();
}

ModelSeat seat_on(const Model& model, std::uint32_t triangle, const Vec3& normal, const Vec3& node) {
    const NamedObject& object = model.object_of(triangle);
    const double gap = glm::dot(node - model.triangle(triangle)[0], normal);
    return {.reference = model.reference.id,
            .object = object.name,
            .point = transformed(glm::inverse(object.to_world), node - normal * gap),
            .normal = normal_through(object.to_world, normal),
            .gap = gap,
            .bounds_were = {object.bounds.low, object.bounds.high},
            .node_was = node};
}

std::optional<ModelSeat> seat_near(Models models, const Vec3& node, double reach) {
    const std::optional<ModelPoint> surface = nearest_surface(models, node, reach);
    if (!surface) return std::nullopt;
    const Vec3 normal = glm::normalize(area_vector(surface->model->triangle(surface->triangle)));
    const Vec3 toward = glm::dot(node - surface->point, normal) < 0 ? -normal : normal;
    const ModelSeat seat = seat_on(*surface->model, surface->triangle, toward, node);
    // A node that is beyond the edge of a surface is not on it.
    return position_of(*surface->model, seat) ? std::optional(seat) : std::nullopt;
}

std::optional<Vec3> position_of(const Model& model, const ModelSeat& seat) {
    const NamedObject* object = model.find_object(seat.object);
    if (!object) return std::nullopt;
    const Vec3 normal = normal_through(glm::inverse(object->to_world), seat.normal);
    const Vec3 expected = transformed(object->to_world, point_in_bounds(seat, object->bounds));
    const Vec3 growth = object->bounds.size() - (seat.bounds_were[1] - seat.bounds_were[0]);
    const double rounding = rounding_in(model);
    const double reach = glm::length(glm::dmat3(object->to_world) * glm::abs(growth)) + rounding;
    const std::optional<ModelPoint> surface = surface_along(model, *object, {expected, normal}, reach);
    if (!surface) return std::nullopt;
    const Vec3 node =
        (glm::distance(surface->point, expected) <= rounding ? expected : surface->point) + normal * seat.gap;
    return glm::distance(node, seat.node_was) <= rounding ? seat.node_was : node;
}

std::optional<ModelSeat> seat_after_move(const Model& model, const ModelSeat& seat, const Vec3& node) {
    const NamedObject* object = model.find_object(seat.object);
    if (!object) return std::nullopt;
    const Vec3 normal = normal_through(glm::inverse(object->to_world), seat.normal);
    // It may have come nearer, as an end does when it lands.
    const double half = std::abs(seat.gap) / 2;
    const std::optional<ModelPoint> surface =
        surface_along(model, *object, {node - normal * (seat.gap / 2), normal}, 1.01 * half + rounding_in(model));
    if (!surface) return std::nullopt;
    const Vec3 own = glm::normalize(area_vector(model.triangle(surface->triangle)));
    return seat_on(model, surface->triangle, glm::dot(own, normal) < 0 ? -own : own, node);
}

}  // namespace tubewright
