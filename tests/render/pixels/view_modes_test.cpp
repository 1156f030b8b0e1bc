#include "tests/render/support/render_test.hpp"

namespace tubewright::test {
namespace {

/// Each is checked in full and as a draft.
class ViewModes : public RenderTest, public testing::WithParamInterface<bool> {
protected:
    void show(ViewMode mode, std::optional<SectionPlane> section = {}) {
        draw({.mode = mode, .section = section, .interacting = GetParam()});
    }

    /// The pixels of the picture's middle column that pass a test.
    int count_down_middle(const std::function<bool(const Vec3&)>& passes) const {
        int count = 0;
        for (int y = 0; y < picture.height; ++y) count += passes(colour_at(picture, {picture.width / 2, y}));
        return count;
    }
};

bool is_cut_face(const Vec3& colour) {
    return colour.g > 2.5 * colour.r && colour.b > 2.2 * colour.r && colour.g > colour.b;
}

TEST_P(ViewModes, WireframeDrawsEdgesOverTheSurface) {
    Path path = pipe({{-1, 0, 1}, {1, 0, 1}}, 0.3, paint({255, 0, 0}));
    path.style.tube.section.sides = 8;
    add(path);
    look(NamedView::front, {0.5, 0, 1.001}, 1.5);
    const auto is_wire = [](const Vec3& colour) { return colour.b > 115 && colour.b > 1.4 * colour.g; };
    show(ViewMode::shaded);
    EXPECT_EQ(count_down_middle(is_wire), 0);
    show(ViewMode::wireframe);
    EXPECT_GE(count_down_middle(is_wire), 3);
    EXPECT_GT(count_down_middle(is_red), 100);
}

TEST_P(ViewModes, UvCheckerIsTheCheckerMaterialWhateverTheTint) {
    const PathId id = add(pipe({{-1, 0, 1}, {1, 0, 1}}, 0.3, paint({255, 0, 0})));
    look(NamedView::front, {0, 0, 1}, 1.5);
    show(ViewMode::uv_checker);
    const Image as_mode = picture;
    edit(id, [](Path& path) { path.style.material = {MaterialPreset::uv_checker}; });
    show(ViewMode::shaded);
    EXPECT_EQ(part_differing(as_mode, picture, 1), 0);
}

TEST_P(ViewModes, BendTightnessColoursBendsAndLeavesTheStraightBetweenThemGrey) {
    Path path = pipe({{-1, -1, 1}, {-1, 0, 1}, {1, 0, 1}, {1, -1, 1}});
    path.nodes[1].set_settings({.bend_radius = 0.105});
    path.nodes[2].set_settings({.bend_radius = 0.4});
    add(path);
    look(NamedView::top, {0, -0.3, 1}, 2.6);
    show(ViewMode::bend_tightness);
    const double cut_off = 1 - std::sqrt(0.5);
    EXPECT_TRUE(is_red(colour({-1 + 0.105 * cut_off, -0.105 * cut_off, 1})));
    EXPECT_TRUE(is_green(colour({1 - 0.4 * cut_off, -0.4 * cut_off, 1})));
    for (const double x : {-0.85, 0.0, 0.55})
        EXPECT_LT(largest_part(colour({x, 0, 1}) - brightness({x, 0, 1})), 6) << x;
}

TEST_P(ViewModes, XRayShowsAPipeInsideAnother) {
    add(pipe({{-1, 0, 1}, {1, 0, 1}}, 0.3));
    look(NamedView::front, {0, 0, 1}, 1.5);
    show(ViewMode::x_ray);
    const double alone = brightness({0, 0, 1});
    add(pipe({{-1, 0, 1}, {1, 0, 1}}, 0.05));
    show(ViewMode::x_ray);
    EXPECT_GT(brightness({0, 0, 1}), alone + 8);
}

TEST_P(ViewModes, ASectionShowsTheWallSolidAndTheBoreOpen) {
    Path path = pipe({{-1, 0, 1}, {1, 0, 1}}, 0.3, paint({255, 0, 0}));
    path.style.tube.section.wall = 0.1;
    add(path);
    add(pipe({{0, -1, 0}, {0, -1, 2}}, 0.2));
    const SectionPlane plane{{0, 0, 0}, -y_axis};
    look(NamedView::front, {0, 0, 1}, 1.5);
    show(ViewMode::shaded, plane);
    EXPECT_TRUE(is_red(colour({0, 0, 1})));
    EXPECT_NEAR(count_down_middle(is_cut_face), 2 * 0.1 / camera.metres_per_pixel({}), 3);

    look({{0.5, 0, 1}, 1.5, 180, 0});
    show(ViewMode::shaded, plane);
    EXPECT_EQ(count_down_middle(is_cut_face), 0) << "from behind, the kept half hides the cut";
}

TEST_P(ViewModes, SelectionAndHoverAreOutlinedEvenBehindAnotherPipe) {
    const PathId back = add(pipe({{-1, 1, 1}, {1, 1, 1}}));
    add(pipe({{0, 0, 0}, {0, 0, 2}}, 0.2));
    look(NamedView::front, {0, 0, 1}, 1.5);
    const auto is_orange = [](const Vec3& colour) { return colour.r > colour.b + 100; };
    const auto is_blue = [](const Vec3& colour) { return colour.b > colour.r + 50; };
    renderer.set_highlights(std::array{back, ObjectId{99}}, back);
    show(ViewMode::shaded);
    EXPECT_NEAR(count_down_middle(is_orange), 4, 2);
    EXPECT_EQ(count_down_middle(is_blue), 0);
    renderer.set_highlights({}, back);
    show(ViewMode::shaded);
    EXPECT_EQ(count_down_middle(is_orange), 0);
    EXPECT_NEAR(count_down_middle(is_blue), 4, 2);
}

INSTANTIATE_TEST_SUITE_P(, ViewModes, testing::Bool(), [](const auto& test) { return test.param ? "Draft" : "Full"; });

}  // namespace
}  // namespace tubewright::test
