#pragma once

#include <optional>

#include "core/scenery/model.hpp"
#include "core/view/camera.hpp"

namespace tubewright {

/// Where a ray meets a model.
struct SceneryHit {
    Vec3 point{};
    Vec3 normal{};     ///< unit length, on the side that the ray came from
    Vec3 direction{};  ///< of the ray
    double distance = 0;
    const Model* model = nullptr;
    std::uint32_t triangle = 0;  ///< of `model`
};

/// A point on one triangle of a model.
struct ModelPoint {
    Vec3 point{};
    const Model* model = nullptr;
    std::uint32_t triangle = 0;
};

/// Returns the first surface that the camera sees along the ray: triangles that are cut away are skipped. A ray that
/// ends in the cut edge of a thick wall gives the nearest surface of the room instead, which is a little off the ray.
[[nodiscard]] std::optional<SceneryHit> raycast(Models models, const Ray& ray, const Camera& camera);

/// Returns the first surface along the ray and within `reach`, cut away or not.
[[nodiscard]] std::optional<SceneryHit> raycast(Models models, const Ray& ray, double reach = infinity);

/// Returns the nearest point of any surface, cut away or not, if there is one within `reach`.
[[nodiscard]] std::optional<ModelPoint> nearest_surface(Models models, const Vec3& point, double reach);

/// Returns the point `distance` off the surface that was hit, and no nearer than that to any other surface, cut away or
/// not. In a gap that is too narrow, it is the point with the most room that was found.
[[nodiscard]] Vec3 stand_off(Models models, const SceneryHit& hit, double distance);

}  // namespace tubewright
