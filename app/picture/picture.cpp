#include "app/picture/picture.hpp"

#include <fmt/core.h>

#include "app/picture/headless_context.hpp"

namespace tubewright {

void mirror_scene(const Scene& scene, std::span<const PathId> changed, Renderer& renderer) {
    std::vector<ObjectPart> parts;
    for (const PathId id : changed) {
        const SceneItem* item = scene.find(id);
        if (!item) {
            renderer.remove_object(id);
            continue;
        }
        parts.clear();
        for (const Part& part : item->parts) parts.push_back({part.mesh, part.revision, part.material, part.instances});
        renderer.set_object(id, parts, *item->body.skeleton);
    }
}

Result<Picture> take_picture(Renderer& renderer, const PictureOptions& options) {
    if (std::min(options.width, options.height) < 1 || std::max(options.width, options.height) > largest_picture_side) {
        return fail(fmt::format("a picture must be from 1 to {} pixels a side, not {}x{}", largest_picture_side,
                                options.width, options.height));
    }
    const Camera camera(options.viewpoint, {options.width, options.height});
    return renderer.snapshot(camera, options.draw).transform([&](const Image& image) {
        return Picture{encode_png(image), renderer.image_messages()};
    });
}

Result<Picture> take_picture(const Scene& scene, std::span<const SceneryMesh> scenery, const PictureOptions& options) {
    const Result<HeadlessContext> context = HeadlessContext::create();
    if (!context) return fail(context.error());
    Result<Renderer> renderer = Renderer::create(HeadlessContext::find_function);
    if (!renderer) return fail(renderer.error());
    std::vector<PathId> ids;
    for (const auto& [id, item] : scene.items()) ids.push_back(id);
    mirror_scene(scene, ids, *renderer);
    renderer->set_scenery(scenery);
    return take_picture(*renderer, options);
}

}  // namespace tubewright
