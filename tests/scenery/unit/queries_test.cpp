#include "core/scenery/queries.hpp"

#include <gtest/gtest.h>

#include "core/checks/scenery_clashes.hpp"
#include "core/io/import/models/load_model.hpp"
#include "core/problems/kinds/clash.hpp"
#include "core/scene/scene.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

Ray ray_to(const Vec3& from, const Vec3& to) {
    return {from, glm::normalize(to - from)};
}

class RoomTest : public testing::Test {
protected:
    [[nodiscard]] Vec3 clicked(const Vec3& target) const {
        return stand_off(models, raycast(models, ray_to({0, 0, 1.5}, target)).value(), 0.06);
    }

    [[nodiscard]] std::vector<Problem> clashes(const std::vector<Node>& nodes, const std::stop_token& stop = {}) const {
        Document document;
        document.add({.style = style, .nodes = nodes});
        Scene scene;
        scene.update(document.paths);
        return find_scenery_clashes(scene.bodies(), models, stop);
    }

    std::vector<ModelPtr> models{load_model(reference_to(ROOM)).value()};
    Style style;
};

TEST_F(RoomTest, ARayGivesThePointAndTheNormalThatFacesIt) {
    const SceneryHit inner = raycast(models, {{0, 0, 1}, x_axis}).value();
    EXPECT_EQ(inner.point, Vec3(2.5, 0, 1));
    EXPECT_EQ(inner.normal, -x_axis);
    EXPECT_EQ(inner.distance, 2.5);
    EXPECT_FALSE(raycast(models, {{0, 0, 1}, x_axis}, 2.4));
    EXPECT_FALSE(raycast(models, {{1, 0, 1.5}, y_axis})) << "through the window";

    const Camera camera({.target = {0, 0, 1}, .distance = 9, .yaw = 90, .pitch = 0}, {2, 2});
    EXPECT_NEAR(raycast(models, camera.ray_through({1, 1})).value().point.x, 2.7, 1e-6);
    const SceneryHit far_wall = raycast(models, camera.ray_through({1, 1}), camera).value();
    EXPECT_NEAR(far_wall.point.x, -2.5, 1e-6);
    EXPECT_EQ(far_wall.normal, x_axis);
}

TEST_F(RoomTest, NoClickEndsUpInsideAWall) {
    const Box air = Box{{-2.5, -2, 0}, {2.5, 2, 2.7}}.grown(-0.0599);
    const Box window{{0.1, 1.9, 0.8}, {1.7, 2.3, 2.2}};
    const Box doorway{{-2, -2.3, 0}, {-0.9, -1.9, 2.2}};
    int clicks = 0;
    for (const double yaw : {0, 30, 200}) {
        const Camera camera({.target = {0, 0, 1.3}, .distance = 10, .yaw = yaw, .pitch = 30}, {100, 100});
        for (int pixel = 0; pixel < 100 * 100; ++pixel) {
            const auto hit = raycast(models, camera.ray_through(glm::ivec2(pixel % 100, pixel / 100)), camera);
            if (!hit || (hit->point.z < 1e-6 && hit->normal.z == 0 && largest_part(hit->point) > 2.1 &&
                         glm::dot(hit->normal, hit->point) > 0)) {
                continue;  // Nothing, or the outside of the floor slab.
            }
            const Vec3 point = stand_off(models, *hit, 0.06);
            const Box at{point, point};
            ASSERT_TRUE(air.overlaps(at) || window.overlaps(at) || doorway.overlaps(at))
                << point.x << ", " << point.y << ", " << point.z;
            ++clicks;
        }
    }
    EXPECT_GT(clicks, 10'000);
}

TEST_F(RoomTest, AClickStandsOffEverySurfaceNearby) {
    EXPECT_LT(glm::distance(clicked({1, 1, 0}), {1, 1, 0.06}), 1e-12);
    EXPECT_LT(glm::distance(clicked({2.48, 1, 0}), {2.44, 1, 0.06}), 1e-9);
    EXPECT_LT(glm::distance(clicked({2.5, 1.99, 2.68}), {2.44, 1.94, 2.64}), 1e-6);
    EXPECT_LT(glm::distance(clicked({2.5, -2, 0}), {2.44, -1.94, 0.06}), 1e-9) << "exactly in the corner";
}

TEST(StandOff, InAWedgeAndInANarrowGap) {
    Triangles wedge;
    add_sheet(wedge, {0, -1, 0}, {3, 0, 0}, {0, 2, 0});
    add_sheet(wedge, {0, -1, 0}, {2, 0, 2}, {0, 2, 0});
    const std::vector<ModelPtr> models = models_of(wedge);
    const Vec3 point = stand_off(models, raycast(models, ray_to({3, 0, 1}, {0.02, 0, 0})).value(), 0.1);
    EXPECT_NEAR(point.z, 0.1, 1e-6);
    EXPECT_NEAR((point.x - point.z) / std::sqrt(2), 0.1, 1e-6);

    Triangles slot;
    add_box(slot, {0, 0, 0}, {2, 2, 0.04});
    const std::vector<ModelPtr> narrow = models_of(slot);
    EXPECT_NEAR(stand_off(narrow, raycast(narrow, {{1, 1.2, 0.03}, -z_axis}).value(), 0.1).z, 0.02, 1e-6);
}

TEST_F(RoomTest, RunningIntoSceneryIsOneClash) {
    const std::vector<Problem> found = clashes({Vec3(0, -1, 1), Vec3(0, 0, 1), Vec3(2.4, 0, 1), Vec3(4, 0, 1)});
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].kind->name, "clash");
    EXPECT_EQ(found[0].as<Clash>()->model, "room.obj");
    EXPECT_NEAR(found[0].position.x, 2.6, 0.101);
    EXPECT_TRUE(clashes({Vec3(1, 0, 1.5), Vec3(1, 4, 1.5)}).empty()) << "through the window";
    EXPECT_EQ(clashes({Vec3(1, 0, 2.06), Vec3(1, 4, 2.06)}).size(), 1U) << "grazing its top";

    std::stop_source stop;
    stop.request_stop();
    EXPECT_TRUE(clashes({Vec3(0, 0, 1), Vec3(4, 0, 1)}, stop.get_token()).empty());
}

TEST_F(RoomTest, ATubeInsideASolidIsAClash) {
    const std::vector<Problem> found = clashes({Vec3(2.6, -1, 1), Vec3(2.6, 0, 1), Vec3(2.6, 1, 1)});
    ASSERT_EQ(found.size(), 1U) << "in a wall";
    EXPECT_EQ(found[0].last_node, 2U);
    EXPECT_EQ(found[0].as<Clash>()->clearance, 0);

    const auto is_buried = [&](const Triangles& triangles, const Vec3& start) {
        models = models_of(triangles);
        return !clashes({start, start + Vec3(0.2, 0, 0)}).empty();
    };
    Triangles block;
    add_box(block, Vec3(0), Vec3(1), 2);
    EXPECT_TRUE(is_buried(block, {0.4, 0.5, 0.5}));
    EXPECT_FALSE(is_buried({block.begin() + 8, block.end()}, {0.4, 0.5, 0.5})) << "open at one side";
    Triangles hollow = block;
    add_box(hollow, Vec3(0.2), Vec3(0.8));
    EXPECT_FALSE(is_buried(hollow, {0.4, 0.5, 0.5}));
    EXPECT_TRUE(is_buried(hollow, {0.4, 0.5, 0.1}));

    Triangles room = block;
    add_box(room, Vec3(-0.5, -0.5, -0.01), Vec3(5, 4, 3));
    for (const bool thick_walls : {false, true}) {
        if (thick_walls) add_box(room, Vec3(-0.8, -0.8, -0.3), Vec3(5.3, 4.3, 3.3));
        EXPECT_TRUE(is_buried(room, {0.4, 0.5, 0.5})) << "in the furniture";
        EXPECT_FALSE(is_buried(room, {2, 2, 1}));
        EXPECT_FALSE(is_buried(room, {4.79, 3.949, 2.949})) << "in a corner";
        EXPECT_FALSE(is_buried(room, {0.4, -0.449, 0.041})) << "behind the furniture";
        EXPECT_EQ(is_buried(room, {2, 4.15, 1}), thick_walls);
        EXPECT_EQ(is_buried(room, {2, 2, 3.15}), thick_walls);
    }
}

TEST_F(RoomTest, RestingOnASurfaceIsNoClash) {
    const auto round_the_corner = [](double off) {
        return std::vector<Node>{Vec3(0, off - 2, off), Vec3(2.5 - off, off - 2, off), Vec3(2.5 - off, 0, off),
                                 Vec3(2.5 - off, 0, 2.7 - off), Vec3(0, 0, 2.7 - off)};
    };
    EXPECT_TRUE(clashes(round_the_corner(0.05)).empty());
    EXPECT_EQ(clashes(round_the_corner(0.049)).size(), 2U)
        << "the last elbow leaves the wall before it meets the ceiling";

    style.clearance = 0.02;
    EXPECT_TRUE(clashes(round_the_corner(0.07)).empty());
    EXPECT_EQ(clashes(round_the_corner(0.069)).at(0).as<Clash>()->clearance, 0.02);
    EXPECT_EQ(clashes(round_the_corner(0.04)).at(0).as<Clash>()->clearance, 0);
}

TEST_F(RoomTest, AnEndThatLandsIsNoClash) {
    for (const Caps caps : {Caps::flat, Caps::round}) {
        for (const double clearance : {0.0, 0.1}) {
            style.tube.caps = caps;
            style.clearance = clearance;
            EXPECT_TRUE(clashes({Vec3(1, 0, 0), Vec3(1, 0, 1), Vec3(2.5, 0, 1)}).empty());
            EXPECT_TRUE(clashes({Vec3(0, 0, 0), Vec3(1, 0, 2.7)}).empty()) << "20 degrees from square";
            EXPECT_FALSE(clashes({Vec3(0, 0, 0), Vec3(2, 0, 1)}).empty()) << "too slanted";
            EXPECT_FALSE(clashes({Vec3(1, 0, 1), Vec3(1, 0, -0.03)}).empty()) << "sunk into the floor";
            EXPECT_FALSE(clashes({Vec3(2.47, 0, 0), Vec3(2.47, 0, 0.08)}).empty()) << "landed, but cutting a wall";
        }
    }
}

}  // namespace
}  // namespace tubewright
