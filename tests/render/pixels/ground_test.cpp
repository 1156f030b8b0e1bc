#include "tests/render/support/render_test.hpp"

namespace tubewright::test {
namespace {

class Ground : public RenderTest {
protected:
    /// Two pipes that cross, on a patch of ground `scale` metres wide. Leaves nothing behind.
    Image crossing(const Vec3& at, double scale, bool orthographic) {
        const auto placed = [&](const Vec3& point) { return at + point * scale; };
        const PathId first = add(pipe({placed({-0.5, 0, 0.05}), placed({0.3, 0, 0.05}), placed({0.3, 0.5, 0.3})},
                                      0.05 * scale, {MaterialPreset::steel}));
        const PathId second =
            add(pipe({placed({0, -0.4, 0.16}), placed({0, 0.4, 0.16})}, 0.05 * scale, paint({255, 0, 0})));
        look({placed({0.013, 0.007, 0.1}), 1.3 * scale, 25, 30, orthographic});
        draw();
        erase(first);
        erase(second);
        return picture;
    }
};

TEST_F(Ground, HidesNothingBelowIt) {
    add(pipe({{-1, 0, -0.5}, {1, 0, -0.5}}, 0.1, paint({0, 255, 0})));
    look({{0, 0, 0}, 3, 20, 40});
    draw();
    const Image plain = picture;
    draw({.grid = GridScale{0.1, 2}});
    for (int step = -20; step <= 20; ++step) {
        const Vec3 point(0.04 * step, 0, -0.5);
        EXPECT_TRUE(is_green(colour(point)));
        EXPECT_EQ(colour(point), colour_at(plain, camera.project(point).value()));
    }
}

TEST_F(Ground, SurveyCoordinatesGiveTheSamePicture) {
    for (const bool orthographic : {false, true}) {
        const Image far = crossing({512'345.678, 6'712'345.912, 0}, 0.5, orthographic);
        EXPECT_LT(part_differing(crossing({}, 0.5, orthographic), far, 12), 0.002);
    }
}

TEST_F(Ground, MillimetresAndKilometresGiveTheSamePicture) {
    for (const bool orthographic : {false, true}) {
        const Image metres = crossing({}, 1, orthographic);
        EXPECT_LT(part_differing(metres, crossing({}, 1.0 / 1024, orthographic), 12), 0.002);
        EXPECT_LT(part_differing(metres, crossing({}, 8192, orthographic), 12), 0.002);
    }
}

TEST_F(Ground, ACloseUpStillSeesAKilometreAway) {
    add(pipe({{-500, 1000, 1}, {500, 1000, 1}}, 50, paint({0, 255, 0})));
    add(pipe({{0, 0, 0}, {0, 0, 2}}, 0.002, paint({255, 0, 0})));
    for (const bool orthographic : {false, true}) {
        look({{0, 0, 1}, 0.05, 0, 0, orthographic});
        draw();
        EXPECT_TRUE(is_red(colour({0, 0, 1})));
        EXPECT_TRUE(is_green(colour({0.01, 0, 1})));
    }
}

TEST_F(Ground, AThinPipeKilometresLongIsAnUnbrokenLine) {
    add(pipe({{-2000, 0, 0}, {2000, 300, 0}}, 0.025, paint({0, 255, 0})));
    look({{0, 150, 0}, 3000, 0, 50});
    for (const bool interacting : {true, false}) {
        draw({.interacting = interacting});
        for (int x = 0; x < picture.width; ++x) {
            double greenest = 0;
            for (int y = 0; y < picture.height; ++y) {
                greenest = std::max(greenest, colour_at(picture, {x, y}).g - colour_at(picture, {x, y}).b);
            }
            ASSERT_GT(greenest, 20) << x;
        }
    }
}

TEST_F(Ground, GridLinesLieOnRoundCoordinatesFarFromTheOrigin) {
    const double foot = 0.3048;
    const Vec3 crossing_point = Vec3(1'700'001, 22'000'003, 0) * foot;
    // Half a pixel off, so that the lines run through the middles of pixels.
    look(NamedView::top, crossing_point + Vec3(0.0015, 0.0015, 0), 1);
    draw({.grid = GridScale{foot, 4}});
    const double between = brightness(crossing_point + Vec3(foot / 8, foot / 8, 0));
    const double minor = brightness(crossing_point + Vec3(foot / 4, foot / 8, 0));
    EXPECT_GT(minor, between + 3);
    EXPECT_GT(brightness(crossing_point + Vec3(0, foot / 8, 0)), minor + 6);
    EXPECT_GT(brightness(crossing_point + Vec3(foot / 8, 0, 0)), minor + 6);
}

TEST_F(Ground, AxesHaveTheirColoursInEachPlane) {
    const auto strongest = [&](const Vec3& point) {
        const Vec3 seen = colour(point) - colour(point + (camera.right() + camera.up()) * 0.2);
        return seen.r > std::max(seen.g, seen.b) ? 0 : seen.g > seen.b ? 1 : 2;
    };
    for (const NamedView view : {NamedView::top, NamedView::front, NamedView::side}) {
        look(view, {}, 4);
        draw({.grid = GridScale{}});
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 point(0);
            point[axis] = 0.55;
            if (axis == grid_normal_axis(camera)) continue;
            EXPECT_EQ(strongest(point), axis);
        }
    }
}

TEST(GridScale, IsTheFinestRoundSpacingThatCanBeSeen) {
    const auto at = [](double metres_per_cell, Unit unit) {
        const double distance = metres_per_cell / smallest_grid_cell * 1000 / (2 * Camera::half_view);
        return grid_scale(Camera({{}, distance}, {1000, 1000}), unit);
    };
    EXPECT_NEAR(at(0.0009, Unit::mm).minor(), 0.001, 1e-12);
    EXPECT_NEAR(at(0.09, Unit::m).major, 1, 1e-12);
    EXPECT_NEAR(at(0.11, Unit::m).major, 10, 1e-12);
    EXPECT_NEAR(at(700, Unit::cm).minor(), 1000, 1e-9);
    EXPECT_NEAR(at(0.001, Unit::in).minor(), 0.0254 / 16, 1e-12);
    EXPECT_NEAR(at(0.02, Unit::in).major, 0.3048, 1e-12);
    EXPECT_EQ(at(0.02, Unit::in).subdivisions, 12);
    EXPECT_NEAR(at(0.03, Unit::ft).minor(), 0.3048, 1e-12);
    EXPECT_NEAR(at(4, Unit::ft).minor(), 30.48, 1e-9);
}

}  // namespace
}  // namespace tubewright::test
