#include "core/pipework/dressings.hpp"
#include "tests/render/support/render_test.hpp"

namespace tubewright::test {
namespace {

using Instancing = RenderTest;

TEST_F(Instancing, LooksLikeTheSameLinksInOneMesh) {
    look({{0, 0, 0.3}, 3, 20, 40});
    Path path = pipe({{-1, 0, 0.2}, {0, 0.5, 0.6}, {1, 0, 0.3}}, 0.1, paint({255, 0, 0}));
    path.style.rope.construction = Construction::chain;
    const PathId id = add(path);
    add(pipe({{-1, -0.5, 0.1}, {1, -0.5, 0.1}}, 0.1, path.style.material));
    renderer.set_highlights({&id, 1}, std::nullopt);
    EXPECT_EQ(draw().triangles, scene.triangle_count());
    const Image instanced = picture;

    const Part& part = scene.find(id)->parts.at(0);
    Mesh links{part.mesh.origin, part.mesh.bounds};
    for (const Instance& link : part.instances) {
        for (const std::uint32_t index : part.mesh.indices) {
            const auto& [position, normal, uv] = part.mesh.vertices[index];
            links.indices.push_back(static_cast<std::uint32_t>(links.vertices.size()));
            links.vertices.push_back({glm::vec3(link.offset) + link.rotation * position, link.rotation * normal, uv});
        }
    }
    renderer.set_object(id, std::array{ObjectPart{links, 1000, part.material}}, *scene.find(id)->body.skeleton);
    draw();
    EXPECT_LT(part_differing(instanced, picture, 8), 0.001);
    erase(id);
    draw();
    EXPECT_GT(part_differing(instanced, picture, 8), 0.03);
}

Path flanged(double y, Colour colour) {
    Path path = pipe({{-1, y, 0.4}, {1, y, 0.4}});
    apply_dressing(path.style, Dressing::industrial);
    path.style.material = paint(colour);
    return path;
}

TEST_F(Instancing, PipesShareTheCallsForTheirFittingsAndKeepTheirOwnColours) {
    look(NamedView::top, {0, 0, 0}, 5);
    add(flanged(0, {255, 0, 0}));
    const std::size_t calls = draw().draw_calls;
    add(flanged(0.6, {0, 255, 0}));
    add(flanged(-0.6, {0, 255, 0}));
    EXPECT_EQ(draw().draw_calls, calls);
    // On the rim of a flange, beside the pipe.
    EXPECT_TRUE(is_red(colour({0.99, 0.13, 0.5})));
    EXPECT_TRUE(is_green(colour({0.99, 0.73, 0.5})));
}

TEST_F(Instancing, EditsLeaveThePictureOfAFreshRenderer) {
    look({{0, 0, 0.3}, 4, 20, 40});
    const PathId moved = add(flanged(0, {255, 0, 0}));
    const PathId erased = add(flanged(0.6, {0, 255, 0}));
    const PathId stripped = add(flanged(-0.6, {0, 0, 255}));
    draw();
    edit(moved, [](Path& path) { path.nodes[1].position.z = 1; });
    draw();
    erase(erased);
    edit(stripped, [](Path& path) { path.style.fittings = {}; });
    add(pipe({{-1, 1, 0.2}, {1, 1, 0.2}}));
    edit(moved, [](Path& path) { path.style.material = paint({255, 255, 0}); });
    draw();
    EXPECT_LT(part_differing(picture, drawn_afresh({}), 2), 0.0005);
}

}  // namespace
}  // namespace tubewright::test
