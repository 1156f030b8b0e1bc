#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/scene/scene.hpp"
#include "render/renderer.hpp"

namespace tubewright {

/// Brings the renderer's objects up to date with the paths that `Scene::update` said had changed.
void mirror_scene(const Scene& scene, std::span<const PathId> changed, Renderer& renderer);

/// The most pixels along a side of a picture.
inline constexpr int largest_picture_side = 16384;

struct PictureOptions {
    Viewpoint viewpoint;
    int width = 1280;
    int height = 720;
    DrawOptions draw;
};

struct Picture {
    std::string png;                    ///< the file's bytes
    std::vector<std::string> warnings;  ///< about images that could not be used
};

/// Draws what a renderer holds, such as the editor's, as a PNG.
[[nodiscard]] Result<Picture> take_picture(Renderer& renderer, const PictureOptions& options);

/// Draws a scene with no display, in a context of its own. Do not call it on a thread that has a current context.
[[nodiscard]] Result<Picture> take_picture(const Scene& scene, std::span<const SceneryMesh> scenery,
                                           const PictureOptions& options);

}  // namespace tubewright
