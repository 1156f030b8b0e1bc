#include <random>

#include "tests/render/support/render_test.hpp"

namespace tubewright::test {
namespace {

class Work : public RenderTest {
protected:
    Work() { look({{0, 0, 0}, 4, 20, 40}); }

    PathId first = add(pipe({{-1, 0, 0.1}, {1, 0, 0.1}}, 0.1, paint({255, 0, 0})));
    PathId second = add(pipe({{0, -1, 0.4}, {0, 1, 0.4}, {1, 1, 0.4}}));
};

TEST_F(Work, NothingIsDrawnWhileNothingChanges) {
    EXPECT_TRUE(draw().drawn);
    EXPECT_FALSE(draw().drawn);
    edit(first, [](Path& path) { path.name = "Renamed"; });
    renderer.set_highlights({}, std::nullopt);
    const FrameReport report = draw({.interacting = true});
    EXPECT_FALSE(report.drawn);
    EXPECT_FALSE(report.draft);
}

TEST_F(Work, OnlyChangedVerticesAreUploaded) {
    draw();
    edit(first, [](Path& path) { path.nodes[0].position.y = 0.2; });
    EXPECT_EQ(draw().uploaded_bytes, scene.find(first)->parts[0].mesh.vertices.size() * sizeof(Vertex));
    edit(first, [](Path& path) { path.style.material = paint({0, 255, 0}); });
    const FrameReport report = draw();
    EXPECT_EQ(report.uploaded_bytes, 0U);
    EXPECT_FALSE(report.shadows_drawn);
    EXPECT_TRUE(is_green(colour({0.8, 0, 0.1})));
}

TEST_F(Work, AnOrbitKeepsShadowsAndAHoverKeepsTheScene) {
    EXPECT_TRUE(draw().shadows_drawn);
    look({{0, 0, 0}, 4, 75, 30});
    EXPECT_FALSE(draw().shadows_drawn);
    renderer.set_highlights({}, first);
    const FrameReport report = draw();
    EXPECT_TRUE(report.drawn);
    EXPECT_EQ(report.triangles, 0U);
}

TEST_F(Work, PipesOffScreenAreSkipped) {
    const std::size_t in_view = scene.triangle_count();
    add(pipe({{20, 0, 0}, {21, 0, 0}}));
    add(pipe({camera.eye() - camera.forward(), camera.eye() - camera.forward() * 2.0}));
    EXPECT_EQ(draw().triangles, in_view);
}

TEST_F(Work, AThousandTintsTakeAFewCalls) {
    for (int i = 0; i < 1000; ++i) {
        const Vec3 foot(0.002 * i - 1, -0.8, 0);
        const Colour tint{0, static_cast<std::uint8_t>(200 + i % 50), static_cast<std::uint8_t>(i / 50)};
        add(pipe({foot, foot + z_axis * 0.2}, 0.01, paint(tint)));
    }
    draw();
    look({{0, 0, 0}, 4, 21, 40});
    const FrameReport report = draw();
    EXPECT_EQ(report.triangles, scene.triangle_count());
    EXPECT_LE(report.draw_calls, 4U);
    EXPECT_TRUE(is_green(colour({0.9, -0.8, 0.1})));
}

TEST_F(Work, ADragRedrawsOnlyWhatMovesAndEndsInAFullFrame) {
    draw();
    FrameReport report;
    for (int step = 0; step < 3; ++step) {
        edit(first, [](Path& path) { path.nodes[0].position.y += 0.2; });
        report = draw({.interacting = true});
    }
    if (!report.draft) GTEST_SKIP() << "this GPU is too quick to need drafts";
    EXPECT_EQ(report.triangles, scene.find(first)->triangle_count());
    EXPECT_EQ(part_differing(picture, drawn_afresh({.interacting = true}), 1), 0);
    EXPECT_LT(part_differing(picture, drawn_afresh({}), 40), 0.02) << "a draft must look much like the real thing";
    report = draw();
    EXPECT_TRUE(report.drawn && !report.draft);
    EXPECT_EQ(part_differing(picture, drawn_afresh({}), 1), 0);
}

TEST_F(Work, ACrowdedPictureAsksForNoSecondFrame) {
    Path dense = pipe({{-1, -1, 0.1}, {1, -1, 0.1}, {1, 0, 0.1}});
    dense.style.tube.section.sides = 400;
    dense.style.tube.curve.elbow.segments = 1000;
    const PathId id = add(dense);
    EXPECT_FALSE(draw().draft);
    EXPECT_FALSE(draw().drawn);
    erase(id);
    EXPECT_TRUE(draw().shadows_drawn);
}

TEST_F(Work, AnyHistoryOfEditsGivesThePictureOfAFreshStart) {
    std::mt19937 random(7);
    const auto place = [&] { return static_cast<double>(random() % 2001) / 1000 - 1; };
    const auto reshape = [&](Path& path) {
        path.nodes.assign(2 + random() % 4, {});
        for (Node& node : path.nodes) node.position = {place(), place(), place()};
        path.style.tube.section.sides = 3 + static_cast<int>(random() % 60);
        path.style.material = paint({static_cast<std::uint8_t>(random()), 90, 90});
        path.style.rope.construction = random() % 8 == 0 ? Construction::chain : Construction::none;
        path.style.fittings.joints = random() % 4 == 0 ? JointStyle::flange : JointStyle::none;
        path.hidden = random() % 8 == 0;
    };
    for (int step = 0; step < 300; ++step) {
        const std::vector<PathPtr> paths = document.paths.list();
        const PathId chosen = paths[random() % paths.size()]->id;
        if (step % 3 == 0) edit(add(pipe({}, 0.01)), reshape);
        if (step % 3 == 1) edit(chosen, reshape);
        if (step % 3 == 2 && random() % 2 == 0) erase(chosen);
        if (step % 50 == 0) draw({.mode = ViewMode::bend_tightness, .interacting = true});
    }
    for (const ViewMode mode : {ViewMode::shaded, ViewMode::bend_tightness}) {
        draw({.mode = mode});
        // Where two pipes meet at exactly one depth, the order of drawing shows.
        EXPECT_LT(part_differing(picture, drawn_afresh({.mode = mode}), 2), 0.0002);
    }
}

TEST_F(Work, AProjectThatShrinksAndGrowsGivesThePictureOfAFreshStart) {
    for (const int count : {600, 3, 1100}) {
        for (const PathPtr& path : document.paths.list()) erase(path->id);
        for (int i = 0; i < count; ++i) {
            const Vec3 foot(2.0 * i / count - 1, 0.1 * (i % 7), 0);
            add(pipe({foot, foot + z_axis * 0.2}, 0.004, paint({static_cast<std::uint8_t>(i), 200, 0})));
        }
        draw();
        EXPECT_LT(part_differing(picture, drawn_afresh({}), 2), 0.0002) << count;
    }
}

}  // namespace
}  // namespace tubewright::test
