#include "core/material/presets.hpp"
#include "render/studio.hpp"
#include "tests/render/support/render_test.hpp"

namespace tubewright::test {
namespace {

using Shading = RenderTest;

/// Its path runs downward, so that its image is upright.
Path upright_pipe(Material material) {
    Path path = pipe({{0, 0, 11}, {0, 0, 9}}, 0.1, std::move(material));
    path.style.tube.section.sides = 96;
    return path;
}

TEST_F(Shading, AShadowFallsAwayFromTheKeyLight) {
    look(NamedView::top, {0, 0, 0}, 5);
    draw();
    const Vec3 thrown(-studio::key_slope.x, 0, 0);
    const double bare = brightness(thrown);
    const double bare_opposite = brightness(-thrown);
    add(pipe({{0, -2, 1}, {0, 2, 1}}));
    draw();
    EXPECT_LT(brightness(thrown), 0.85 * bare);
    EXPECT_GT(brightness(-thrown), 0.95 * bare_opposite);
}

TEST_F(Shading, APipeOnTheGroundIsSeatedOnBothSides) {
    look(NamedView::top, {0, 0, 0}, 2);
    draw();
    const double bare = brightness({0.12, 0, 0});
    add(pipe({{0, -1, 0.1}, {0, 1, 0.1}}));
    draw();
    EXPECT_LT(brightness({0.12, 0, 0}), 0.75 * bare);
    EXPECT_LT(brightness({-0.11, 0, 0}), 0.95 * bare);
}

TEST_F(Shading, AHalfBuriedPipeHasAShadowAndABuriedOneHasNone) {
    look(NamedView::top, {0, 0, 0}, 2);
    draw();
    const Image bare = picture;
    const auto darkening_at = [&](double height) {
        const PathId id = add(pipe({{0, -1, height}, {0, 1, height}}));
        draw();
        erase(id);
        return brightness_at(bare, camera.project({0.11, 0, 0}).value()) - brightness({0.11, 0, 0});
    };
    EXPECT_GT(darkening_at(0), 10);
    EXPECT_EQ(darkening_at(-0.3), 0);
}

TEST_F(Shading, OnePipeShadesAnotherButNotItself) {
    add(pipe({{-2, 0, 0.1}, {2, 0, 0.1}}));
    look(NamedView::top, {0, 0, 0}, 3);
    draw();
    const double lit = brightness({0, 0, 0.2});
    for (int step = -50; step < 50; ++step) EXPECT_NEAR(brightness({0.01 * step, 0, 0.2}), lit, 4);
    add(pipe({{0, -2, 0.5}, {0, 2, 0.5}}, 0.05));
    draw();
    EXPECT_LT(brightness({-studio::key_slope.x * 0.3, 0, 0.2}), 0.8 * lit);
    EXPECT_NEAR(brightness({studio::key_slope.x * 0.3, 0, 0.2}), lit, 4);
}

TEST_F(Shading, AnImageIsUprightAndUnmirrored) {
    // Stripes that run red, green, blue to the right, and down.
    const auto stripe = [](int at) { return glm::ivec3(at / 8 % 3 == 0, at / 8 % 3 == 1, at / 8 % 3 == 2) * 255; };
    look(NamedView::front, {0, 0, 10}, 0.4);
    for (const int axis : {0, 1}) {
        const Image image = painted(96, [&](int x, int y) { return stripe(axis == 0 ? x : y); });
        const PathId id = add(upright_pipe({.colour_image = linked(std::to_string(axis), encode_png(image))}));
        draw();
        std::string order;
        for (int step = -75; step <= 75; ++step) {
            const Vec3 seen = colour_at(picture, glm::ivec2(160, 120) + glm::ivec2(1 - axis, axis) * step);
            const char name = is_red(seen) ? 'r' : is_green(seen) ? 'g' : is_red({seen.b, seen.g, seen.r}) ? 'b' : 0;
            if (name != 0 && !order.ends_with(name)) order += name;
        }
        EXPECT_GE(order.size(), 3U);
        EXPECT_NE(std::string("rgbrgbrgb").find(order), std::string::npos) << order;
        erase(id);
    }
}

// A map that leans every normal by 30 degrees must shade a point as the plain pipe is shaded where it truly leans so.
TEST_F(Shading, ABumpIsLitFromTheCorrectSide) {
    const LinkedFile matt = plain_image("matt.png", glm::ivec3(255));
    const auto leaning = [&](const std::string& name, glm::ivec3 normal) {
        return Material{MaterialPreset::pvc, {}, {}, plain_image(name, normal), matt};
    };
    const Material flat = leaning("flat.png", {128, 128, 255});
    const auto seen = [&](const Path& path, const Vec3& offset) {
        const PathId id = add(path);
        draw();
        erase(id);
        return brightness(Vec3(0, 0, 10) + offset);
    };
    look(NamedView::front, {0, 0, 10}, 0.4);
    const Path level = pipe({{-1, 0, 10}, {1, 0, 10}}, 0.1, flat);
    const double left = seen(upright_pipe(flat), {-0.05, 0, 0});
    const double right = seen(upright_pipe(flat), {0.05, 0, 0});
    const double up = seen(level, {0, 0, 0.05});
    const double down = seen(level, {0, 0, -0.05});
    ASSERT_GT(left, right + 12);
    ASSERT_GT(up, down + 12);
    EXPECT_NEAR(seen(upright_pipe(leaning("left.png", {64, 128, 238})), {}), left, 4);
    EXPECT_NEAR(seen(upright_pipe(leaning("right.png", {191, 128, 238})), {}), right, 4);
    EXPECT_NEAR(seen(upright_pipe(leaning("up.png", {128, 191, 238})), {}), up, 4);
    EXPECT_NEAR(seen(upright_pipe(leaning("down.png", {128, 64, 238})), {}), down, 4);
}

TEST_F(Shading, NoSeamLineShows) {
    // The seam runs along the underside.
    look({{0, 0, 10}, 0.4, 0, -90, true});
    for (const MaterialPreset preset : {MaterialPreset::steel, MaterialPreset::rusty, MaterialPreset::hemp_rope}) {
        Path path = pipe({{0, -1, 10}, {0, 1, 10}}, 0.1, {preset});
        path.style.tube.texture.tile = 0.28;
        const PathId id = add(path);
        draw();
        const auto step_at = [&](int x) {
            double sum = 0;
            for (int y = 0; y < picture.height; ++y) {
                sum += std::abs(brightness_at(picture, {x, y}) - brightness_at(picture, {x - 1, y}));
            }
            return sum / picture.height;
        };
        double elsewhere = 0;
        for (int off = 3; off < 20; ++off) elsewhere = std::max({elsewhere, step_at(160 - off), step_at(160 + off)});
        EXPECT_LE(std::max({step_at(159), step_at(160), step_at(161)}), 1.2 * elsewhere) << preset_info(preset).label;
        erase(id);
    }
}

TEST_F(Shading, AnOpenTubeShowsItsInside) {
    Path path = pipe({{0, 0, 1}, {0, 2, 1}}, 0.3, paint({0, 255, 0}));
    path.style.tube.caps = Caps::none;
    add(path);
    look({{0, 0, 1}, 2, 0, 30});
    draw();
    EXPECT_TRUE(is_green(colour({0, 0, 1})));
}

TEST_F(Shading, AMissingImageIsMagentaUntilItIsReloaded) {
    const PathId id = add(upright_pipe({.colour_image = named("late.png")}));
    look(NamedView::front, {0, 0, 10}, 0.4);
    draw();
    const Vec3 two_squares = colour({0.02, 0, 10}) + colour({0.02, 0, 10 + 0.2 * pi / 8});
    EXPECT_GT(std::min(two_squares.r, two_squares.b), 1.5 * two_squares.g);
    EXPECT_EQ(renderer.image_messages().size(), 1U);

    plain_image("late.png", {0, 200, 0});
    renderer.reload_images();
    EXPECT_TRUE(draw().drawn);
    EXPECT_TRUE(is_green(colour({0, 0, 10})));
    EXPECT_TRUE(renderer.image_messages().empty());

    edit(id, [&](Path& path) { path.style.material.colour_image = named("gone.png"); });
    EXPECT_EQ(renderer.image_messages().size(), 1U);
    erase(id);
    EXPECT_TRUE(renderer.image_messages().empty());
}

}  // namespace
}  // namespace tubewright::test
