#include "tests/render/support/render_test.hpp"

#include <glad/gl.h>

namespace tubewright::test {
namespace {

void GLAD_API_PTR report(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                         const GLchar* message, const void* /*user*/) {
    if (type != GL_DEBUG_TYPE_OTHER && type != GL_DEBUG_TYPE_PERFORMANCE) ADD_FAILURE() << "OpenGL: " << message;
}

}  // namespace

Path pipe(std::initializer_list<Vec3> points, double radius, Material material) {
    Path path;
    path.nodes.assign(points.begin(), points.end());
    path.style.tube.section.radius = radius;
    path.style.material = std::move(material);
    return path;
}

Material paint(Colour colour) {
    return {MaterialPreset::painted, colour};
}

bool is_red(const Vec3& colour) {
    return colour.r > 1.6 * std::max(colour.g, colour.b);
}

bool is_green(const Vec3& colour) {
    return is_red({colour.g, colour.r, colour.b});
}

RenderTest::RenderTest() {
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(report, nullptr);
}

PathId RenderTest::add(Path path) {
    const PathId id = document.add(std::move(path));
    mirror();
    return id;
}

void RenderTest::edit(PathId id, const std::function<void(Path&)>& change) {
    Path path = *document.paths.find(id);
    change(path);
    document.paths.put(std::move(path));
    mirror();
}

void RenderTest::erase(PathId id) {
    document.paths.erase(id);
    mirror();
}

FrameReport RenderTest::draw(const DrawOptions& options) {
    const FrameReport frame = renderer.draw(camera, options);
    picture = renderer.read_picture();
    return frame;
}

Image RenderTest::drawn_afresh(const DrawOptions& options) const {
    Renderer fresh = Renderer::create(HeadlessContext::find_function).value();
    Scene whole;
    mirror_scene(whole, whole.update(document.paths), fresh);
    fresh.draw(camera, options);
    return fresh.read_picture();
}

}  // namespace tubewright::test
