#include "tests/render/support/render_test.hpp"

namespace tubewright::test {
namespace {

class SceneryPixels : public RenderTest {
protected:
    /// A closed room 4 m square and 2 m high, with its floor's middle at `centre`.
    void add_room(bool cut_away) {
        std::vector<glm::vec3> corners(8);
        for (int i = 0; i < 8; ++i) corners[i] = {i & 1 ? 2 : -2, i & 2 ? 2 : -2, i & 4 ? 2 : 0};
        std::vector<std::uint32_t> indices;
        std::vector<glm::vec3> outward;
        for (unsigned face = 0; face < 6; ++face) {
            const unsigned axis = face / 2;
            const unsigned first = face % 2 << axis;
            const unsigned u = 1 << (axis + 1) % 3;
            const unsigned v = 1 << (axis + 2) % 3;
            indices.insert(indices.end(), {first, first + u, first + u + v, first, first + u + v, first + v});
            glm::vec3 normal(0);
            normal[axis] = face % 2 == 1 ? 1 : -1;
            if (cut_away) outward.insert(outward.end(), 2, normal);
        }
        renderer.set_scenery(std::array{SceneryMesh{centre, corners, indices, outward}});
    }

    const Vec3 centre{400'000, 5'000'000, 0};
};

TEST_F(SceneryPixels, NearWallsAreCutAwayAndTheInsideIsLit) {
    add(pipe({centre + Vec3(-1, 0, 1), centre + Vec3(1, 0, 1)}, 0.2, paint({0, 255, 0})));
    for (const bool orthographic : {false, true}) {
        for (const double yaw : {30, 210}) {
            look({centre + z_axis, 7, yaw, 30, orthographic});
            add_room(false);
            draw();
            EXPECT_FALSE(is_green(colour(centre + z_axis)));
            add_room(true);
            draw();
            EXPECT_TRUE(is_green(colour(centre + z_axis)));
            EXPECT_GT(brightness(centre + Vec3(-1, -1, 0)), 130);
        }
    }
}

TEST_F(SceneryPixels, FacesThatMeetHaveDifferentTones) {
    add_room(true);
    look({centre + z_axis, 7, 30, 30});
    draw();
    const double floor = brightness(centre);
    const double back = brightness(centre + Vec3(0, 2, 1));
    const double side = brightness(centre + Vec3(-2, 0, 1));
    EXPECT_GT(std::min({std::abs(floor - back), std::abs(back - side), std::abs(floor - side)}), 10);
}

TEST_F(SceneryPixels, APipeShadesWhicheverWallItRunsAlong) {
    add_room(true);
    for (const double yaw : {0, 90, 180, 270}) {
        look({centre + z_axis, 3, yaw, 0, true});
        const Vec3 on_wall = centre + camera.forward() * 1.92 + z_axis * 1.4;
        const PathId id = add(pipe({on_wall - camera.right(), on_wall + camera.right()}, 0.06));
        draw();
        EXPECT_LT(brightness(on_wall - z_axis * 0.16), 0.9 * brightness(on_wall + z_axis * 0.2)) << yaw;
        erase(id);
    }
}

TEST_F(SceneryPixels, AFloorsShadowFollowsADraggedPipe) {
    add_room(true);
    const PathId id = add(pipe({centre + Vec3(-1, -1, 0.1), centre + Vec3(-1, 1, 0.1)}));
    look(NamedView::top, centre, 5);
    for (int step = 0; step < 4; ++step) {
        edit(id, [](Path& path) {
            for (Node& node : path.nodes) node.position.x += 0.5;
        });
        draw({.interacting = true});
    }
    const double bare = brightness(centre + Vec3(0, -1.6, 0));
    EXPECT_LT(brightness(centre + Vec3(1.12, 0, 0)), 0.85 * bare);
    EXPECT_NEAR(brightness(centre + Vec3(0.1, 0, 0)), bare, 3);
}

}  // namespace
}  // namespace tubewright::test
