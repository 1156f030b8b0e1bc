#pragma once

#include <gtest/gtest.h>

#include "app/picture/headless_context.hpp"
#include "app/picture/picture.hpp"
#include "tests/render/support/images.hpp"

namespace tubewright::test {

[[nodiscard]] Path pipe(std::initializer_list<Vec3> points, double radius = 0.1,
                        Material material = {MaterialPreset::pvc});
/// Paint of this colour.
[[nodiscard]] Material paint(Colour colour);
[[nodiscard]] bool is_red(const Vec3& colour);
[[nodiscard]] bool is_green(const Vec3& colour);

/// A renderer on the real driver, with a document. Any OpenGL error fails the test.
class RenderTest : public ImageTest {
protected:
    RenderTest();

    PathId add(Path path);
    void edit(PathId id, const std::function<void(Path&)>& change);
    void erase(PathId id);

    void look(const Viewpoint& viewpoint) { camera = Camera(viewpoint, {320, 240}); }
    void look(NamedView view, const Vec3& target, double distance) { look(turned_to(view, {target, distance})); }
    /// Draws, and reads the picture back.
    FrameReport draw(const DrawOptions& options = {});
    /// The document as a renderer that has no history draws it.
    [[nodiscard]] Image drawn_afresh(const DrawOptions& options) const;
    /// Of the last picture, where a point of the world is seen.
    [[nodiscard]] Vec3 colour(const Vec3& point) const { return colour_at(picture, camera.project(point).value()); }
    [[nodiscard]] double brightness(const Vec3& point) const { return glm::dot(colour(point), Vec3(1.0 / 3)); }

    HeadlessContext context = HeadlessContext::create().value();
    Renderer renderer = Renderer::create(HeadlessContext::find_function).value();
    Document document;
    Scene scene;
    Camera camera;
    Image picture;

private:
    void mirror() { mirror_scene(scene, scene.update(document.paths), renderer); }
};

}  // namespace tubewright::test
