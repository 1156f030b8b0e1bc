#pragma once

#include "core/scenery/queries.hpp"

/// Converts between points in the world and seats on the objects of reference models.
namespace tubewright {

/// Returns the loaded model that stands for a link as it now is, or null.
[[nodiscard]] const Model* model_for(std::span<const Reference> references, ReferenceId id, Models models);

/// Makes the seat for a node that stands off a triangle. `normal` is the triangle's, on the node's side.
[[nodiscard]] ModelSeat seat_on(const Model& model, std::uint32_t triangle, const Vec3& normal, const Vec3& node);
/// Makes the seat on the nearest surface, if there is one within reach.
[[nodiscard]] std::optional<ModelSeat> seat_near(Models models, const Vec3& node, double reach);

/// Returns where a seat puts its node, or nothing if the object, or that part of its surface, has gone.
[[nodiscard]] std::optional<Vec3> position_of(const Model& model, const ModelSeat& seat);
/// Returns the seat for a node that has been moved, or nothing if it has left the surface that it was on.
[[nodiscard]] std::optional<ModelSeat> seat_after_move(const Model& model, const ModelSeat& seat, const Vec3& node);

}  // namespace tubewright
