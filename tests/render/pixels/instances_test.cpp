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
    renderer.set_object(id, std::array{ObjectPart{links, 1000, part.material}}, scene.find(id)->body.skeleton.get());
    draw();
    EXPECT_LT(part_differing(instanced, picture, 8), 0.001);
    erase(id);
    draw();
    EXPECT_GT(part_differing(instanced, picture, 8), 0.03);
}

}  // namespace
}  // namespace tubewright::test
