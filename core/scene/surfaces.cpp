#include "core/scene/surfaces.hpp"

#include "core/world/world.hpp"

namespace tubewright {

Surfaces surfaces_of(Models models) {
    if (models.empty()) return {};
    World world;
    world.set_models(models);
    return [world = std::move(world)](const Ray& ray, double reach) {
        return world.raycast(ray, reach).transform([](const WorldHit& hit) {
            return SurfaceHit{hit.distance, hit.normal};
        });
    };
}

}  // namespace tubewright
