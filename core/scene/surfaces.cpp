#include "core/scene/surfaces.hpp"

#include "core/scenery/queries.hpp"

namespace tubewright {

Surfaces surfaces_of(Models models) {
    if (models.empty()) return {};
    return [kept = std::vector(models.begin(), models.end())](const Ray& ray, double reach) {
        const std::optional<SceneryHit> hit = raycast(kept, ray, reach);
        return hit ? std::optional(SurfaceHit{hit->distance, hit->normal}) : std::nullopt;
    };
}

}  // namespace tubewright
