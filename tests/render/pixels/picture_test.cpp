#include <glad/gl.h>

#include "core/material/presets.hpp"
#include "tests/render/support/render_test.hpp"

namespace tubewright::test {
namespace {

using Pictures = RenderTest;

TEST_F(Pictures, TilesJoinWithoutATrace) {
    add(pipe({{-2, 0, 0.1}, {1, 0, 0.1}, {1, 1, 1}}, 0.1, {MaterialPreset::steel}));
    const DrawOptions options{.grid = GridScale{}};
    // Too large to be supersampled, so that it can be compared with one piece.
    camera = Camera({{0, 0, 0.3}, 2, 20, 30}, {2201, 1050});
    const Image tiled = renderer.snapshot(camera, options).value();
    draw(options);
    EXPECT_LT(part_differing(tiled, picture, 3), 0.001);
}

TEST_F(Pictures, AnySizeShowsTheSameViewTheRightWayUp) {
    add(pipe({{-1, 0, 1.5}, {0, 0, 1.5}}, 0.1, paint({255, 0, 0})));
    const Viewpoint front = turned_to(NamedView::front, {z_axis, 3});
    for (const glm::ivec2 size : {glm::ivec2(101, 77), {1301, 700}, {largest_picture_side, 40}}) {
        picture = renderer.snapshot(Camera(front, size), {}).value();
        ASSERT_EQ(glm::ivec2(picture.width, picture.height), size);
        camera = Camera(front, size);
        EXPECT_TRUE(is_red(colour({-0.5, 0, 1.5})));
        EXPECT_FALSE(is_red(colour({0.5, 0, 1.5})) || is_red(colour({-0.5, 0, 0.5})));
    }
}

TEST_F(Pictures, SizesOutOfRangeAreRefused) {
    for (const int width : {0, -5, largest_picture_side + 1}) {
        EXPECT_NE(take_picture(renderer, {.width = width}).error().message.find("16384"), std::string::npos);
    }
    EXPECT_TRUE(take_picture(renderer, {.width = 1, .height = 1}));
}

TEST_F(Pictures, TransparentEdgesKeepTheirColour) {
    add(pipe({{-2, 0, 100}, {2, 0, 100.3}}, 0.3, {MaterialPreset::pvc}));
    const PictureOptions options{{{0, 0, 100}, 3, 0, 60}, 200, 150, {.transparent = true}};
    const Image image = decode_image(take_picture(renderer, options)->png, 4).value();
    EXPECT_EQ(image.pixel(100, 2)[3], 0);
    EXPECT_EQ(image.pixel(100, 75)[3], 255);
    int edges = 0;
    for (int x = 0; x < image.width; ++x) {
        for (int y = 0; y < 75; ++y) {
            if (image.pixel(x, y)[3] < 30 || image.pixel(x, y)[3] > 130) continue;
            ++edges;
            EXPECT_NEAR(brightness_at(image, {x, y}), brightness_at(image, {x, y + 1}), 40);
        }
    }
    EXPECT_GT(edges, 30);
}

TEST_F(Pictures, EverySwatchShowsItsOwnMaterial) {
    std::vector<Image> swatches;
    for (const PresetInfo& preset : material_presets()) {
        Image image(Renderer::swatch_size, Renderer::swatch_size, 4);
        glBindTexture(GL_TEXTURE_2D, renderer.swatch(preset.preset));
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.bytes.data());
        for (const Image& other : swatches) EXPECT_GT(part_differing(image, other, 10), 0.1) << preset.label;
        EXPECT_EQ(image.pixel(40, 40)[3], 255);
        swatches.push_back(image);
    }
    EXPECT_TRUE(is_red(colour_at(swatches[static_cast<int>(MaterialPreset::painted)], {50, 50})));
}

TEST(HeadlessPicture, MakesItsOwnContextAndReportsBadImages) {
    Document document;
    document.add(pipe({{-1, 0, 0}, {1, 0, 0}}, 0.5, {.normal_image = {"/no/such/image.png"}}));
    Scene scene;
    scene.update(document.paths);
    for (int run = 0; run < 2; ++run) {
        const Picture picture = take_picture(scene, {}, {.width = 64, .height = 48}).value();
        EXPECT_EQ(decode_image(picture.png, 3)->width, 64);
        EXPECT_EQ(picture.warnings.size(), 1U);
    }
}

using DriverLimits = RenderTest;

TEST_F(DriverLimits, AViewThatIsTooLargeIsAFailureAndTheNextIsDrawn) {
    add(pipe({{-1, 0, 1}, {1, 0, 1}}, 0.3, paint({255, 0, 0})));
    look(NamedView::front, {0, 0, 1}, 4);
    const FrameReport report = renderer.draw(Camera(camera.viewpoint(), {1'000'000, 2}), {});
    EXPECT_NE(report.failure.value().message.find("1000000x2"), std::string::npos);
    EXPECT_FALSE(draw().failure);
    EXPECT_TRUE(is_red(colour({0, -0.3, 1})));
}

}  // namespace
}  // namespace tubewright::test
