#include "app/editor/commands.hpp"
#include "app/workbench/workbench.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

class Panels : public EditorTest {
protected:
    void SetUp() override { user.add(zigzag()); }
    const TubeOptions& tube(PathId id = 1) { return user.path(id).style.tube; }
    const Mesh& mesh() { return user.editor().scene().find(1)->parts.at(0).mesh; }
};

TEST_F(Panels, TogglingBackRestoresTheElbowsExactly) {
    user.fill("bend-radius", "320");
    const Mesh elbows = mesh();
    user.click_on("Bezier");
    EXPECT_FALSE(identical(mesh(), elbows));
    user.key('B');
    EXPECT_TRUE(identical(mesh(), elbows));
}

TEST_F(Panels, ElbowsRoundADrawingsCornerAndKeepItsArc) {
    const Style drawn{.tube = {.curve = {.smoothing = Smoothing::drawn}}};
    const PathId id = user.add({{0, 0, 2}, {2, 0, 2}, {2, 2, 2}, {4, 2, 2}}, drawn);
    user.editor().preview("Draw an arc", [&](Document& document) {
        change_path(document, id, [&](Path& path) { path.nodes[2].set_settings({.arc_through = Vec3(1, 1, 0)}); });
    });
    user.editor().history.commit();
    const auto length = [&] {
        user.run();
        return user.editor().scene().find(id)->body.skeleton->centreline.length;
    };
    user.click_on("Elbow");
    user.fill("bend-radius", "0.5m");
    EXPECT_NEAR(length(), 3 + 1.25 * pi, 1e-9);
    user.key('B');
    user.key('B');
    EXPECT_NEAR(length(), 3 + 1.25 * pi, 1e-9);
    for (int step = 0; step < 4; ++step) user.key('Z', with_ctrl);
    EXPECT_NEAR(length(), 4 + pi, 1e-9);
}

TEST_F(Panels, SizesAreDiametersWithUnitsAndFractions) {
    user.fill("radius", "1 1/2in");
    EXPECT_NEAR(tube().section.radius, 0.75 * 0.0254, 1e-15);
    user.fill("radius", "-3");
    EXPECT_NEAR(tube().section.radius, 0.75 * 0.0254, 1e-15);
    EXPECT_EQ(user.last_notice(), "Diameter: must be more than 0");
    user.click_on("Setback");
    user.fill("setback", "0.3m");
    EXPECT_EQ(tube().curve.elbow, (ElbowOptions{.setback = 0.3}));
    user.click_on("unset setback");
    EXPECT_EQ(tube().curve.elbow, ElbowOptions());
}

TEST_F(Panels, LeavingAFieldEntersItBeforeTheSelectionChanges) {
    user.click_on("sides");
    user.type("9");
    user.click({1.5, -1.5, 0});
    EXPECT_EQ(tube().section.sides, 9);
    EXPECT_TRUE(user.editor().selection.empty());
}

TEST_F(Panels, AScrubOrASliderIsOneStep) {
    user.drag(user.place("radius"), user.place("radius") + Vec2(70, 0));
    EXPECT_GT(tube().section.radius, 0.06);
    user.key('Z', with_ctrl);
    EXPECT_EQ(tube().section.radius, 0.05);

    user.key('B');
    EXPECT_TRUE(user.shows("2 of 2 joints corrected"));
    user.drag(user.place("check-angle slider"), user.place("check-angle slider") + Vec2(400, 0));
    EXPECT_EQ(tube().curve.bezier.check_angle, 180);
    EXPECT_TRUE(user.shows("0 of 2 joints corrected"));
    user.key('Z', with_ctrl);
    EXPECT_EQ(tube().curve.bezier.check_angle, 15);
}

TEST_F(Panels, SeveralPathsAreEditedTogetherAndKeepWhatWasNotTouched) {
    Style thin;
    thin.tube.section.radius = 0.01;
    user.add({{-2, 1, rest}, {-1, 1, rest}}, thin);
    user.key('A', with_ctrl);
    user.fill("wall", "2");
    user.click_on("Round");
    for (const PathId id : {1U, 2U}) EXPECT_TRUE(tube(id).section.wall == 0.002 && tube(id).caps == Caps::round);
    EXPECT_EQ(tube(1).section.radius, 0.05);
    EXPECT_EQ(tube(2).section.radius, 0.01);
}

TEST_F(Panels, EverySectionAndEndDirectionCanBeChosen) {
    for (const char* shape : {"Ellipse", "Rectangle", "Polygon", "Custom"}) {
        user.choose("section", shape);
        EXPECT_TRUE(is_solid(mesh())) << shape;
    }
    user.fill("outline 1 x", "80");
    EXPECT_EQ(tube().section.outline[1].x, 0.08);
    user.click_on("add point 0");
    EXPECT_EQ(tube().section.outline.size(), 9U);
    user.click_on("Spline");
    user.choose("start-direction choice", "Up");
    EXPECT_TRUE(near(centreline_of(user.path()).pieces.front().tangent(0), z_axis, 1e-12));
}

TEST_F(Panels, ANodeHasSettingsOfItsOwn) {
    user.click(zigzag()[1]);
    user.fill("Position z", "0.5");
    user.fill("node radius-after", "60");
    user.fill("node roll", "30");
    user.click_on("Keep this size and roll to the end");
    user.click_on("node sharp");
    EXPECT_EQ(user.points()[1].z, 0.5);
    EXPECT_EQ(user.path().nodes[1].settings(), (NodeSettings{.radius_after = 0.03, .roll = 30, .sharp = true}));
    EXPECT_EQ(user.path().nodes[3].settings(), (NodeSettings{.radius = 0.03, .roll = 30}));
}

TEST_F(Panels, ANodesButtonsLeaveOtherSelectedPathsAlone) {
    const Path other = user.path(user.add({{-2, 1, rest}, {-1, 1, rest}}));
    user.click(zigzag()[2], with_shift);
    user.fill("node roll", "30");
    user.click_on("Keep this size and roll to the end");
    user.click_on("Hang the next span");
    EXPECT_EQ(user.path().nodes[3].settings().roll, 30);
    EXPECT_EQ(user.path(2), other);
}

TEST_F(Panels, PastedRowsMoveNodesAsTypingDoes) {
    Path arc{.style = {.tube = {.curve = {.smoothing = Smoothing::drawn}}}, .nodes = {Vec3(0, 0, 2), Vec3(2, 0, 2)}};
    arc.nodes[0].set_settings({.arc_through = Vec3(1, 1, 0)});
    arc.nodes[1].set_settings({.roll = 30});
    add_paths(user.editor(), "Add", {arc});
    user.click_on("Nodes tab");
    user.click_on("row 1");
    user.clipboard = "x\ty\tz\tradius\n4\t0\t2\t0.02\n";
    user.click_on("Paste rows");
    EXPECT_NEAR(centreline_of(user.path(2)).length, 2 * pi, 1e-9);
    EXPECT_EQ(user.path(2).nodes[1].settings(), (NodeSettings{.radius = 0.02, .roll = 30}));
}

TEST_F(Panels, AWallThatLeavesNoBoreIsListedAndCanBeUndone) {
    user.fill("wall", "60");
    EXPECT_TRUE(user.shows("failure 1"));
    user.key('Z', with_ctrl);
    EXPECT_FALSE(user.shows("failure 1"));
}

TEST_F(Panels, AProblemIsFramedByAClickAndFixedByAnother) {
    Style style;
    style.tube.section.radius = 0.002;
    style.tube.curve.elbow.bend_radius = 0.015;
    const PathId id = user.add({{3, 3, 0}, {3.1, 3, 0}, {3.1, 3.02, 0}, {3, 3.02, 0}}, style);
    ASSERT_EQ(user.problems().size(), 2U);
    user.click_on("problem 0");
    EXPECT_TRUE(near(user.editor().camera.viewpoint().target, {3.1, 3, 0}, 0.005));
    user.click_on("Use 10 mm, the largest that fits");
    EXPECT_TRUE(user.problems().empty());
    for (const std::size_t node : {1U, 2U})
        EXPECT_NEAR(user.path(id).nodes[node].settings().bend_radius.value(), 0.01, 1e-12);
}

TEST_F(Panels, ChangingTheUnitKeepsSizesAndChangesWhatIsTyped) {
    user.click_on("Scene tab");
    user.click_on("in");
    EXPECT_EQ(user.points(), zigzag());
    user.click_on("Shape tab");
    user.fill("radius", "2");
    EXPECT_NEAR(tube().section.radius, 0.0254, 1e-15);
}

TEST_F(Panels, TheOutlinerRenamesHidesLocksAndFilters) {
    user.add({{-2, 1, rest}, {-1, 1, rest}});
    user.double_click(user.place("path 1"));
    user.enter("主管 Größe");
    EXPECT_EQ(user.path().name, "主管 Größe");

    user.click_on("lock 2");
    user.click({-1.5, 1, rest});
    EXPECT_FALSE(user.editor().selection.has(2));
    user.click_on("hide 1");
    EXPECT_TRUE(user.editor().scene().find(1)->parts.empty());
    user.fill("filter", "pipe");
    EXPECT_TRUE(user.shows("path 2") && !user.shows("path 1"));
}

TEST_F(Panels, LongListsDrawOnlyTheRowsInView) {
    std::vector<Vec3> points;
    points.reserve(10'000);
    for (int i = 0; i < 10'000; ++i) points.emplace_back(i, 5, 0);
    user.editor().edit("Add", [&](Document& document) {
        for (const Vec3& point : points) document.add({.nodes = {point + z_axis, point + 2.0 * z_axis}});
    });
    const PathId last = user.add(points);
    user.click_on("Nodes tab");
    EXPECT_LT(user.landmarks().size(), 400U);
    EXPECT_TRUE(user.shows("path " + std::to_string(last)));
}

TEST_F(Panels, TheNodeTableTakesTypedValuesAndPastedRows) {
    user.click_on("Nodes tab");
    user.click_on("row 1 x");
    user.type("25cm");
    user.key(Key::tab);
    user.enter("-2");
    EXPECT_EQ(user.points()[1], Vec3(0.25, -2, rest));

    user.clipboard = "7\t8\t9\n10\t11\t12\n";
    user.click_on("row 3 x");
    user.key('V', with_ctrl);
    EXPECT_EQ(user.points(), (std::vector<Vec3>{zigzag()[0], {0.25, -2, rest}, zigzag()[2], {7, 8, 9}, {10, 11, 12}}));

    const std::vector<Vec3> before = user.points();
    user.click_on("Copy rows");
    user.click_on("path 1");
    user.click_on("Paste rows");
    EXPECT_EQ(user.points(), before);
}

TEST_F(Panels, TheLookPanelSetsMaterialColourImagesAndMapping) {
    user.click_on("Look tab");
    user.click_on("Copper");
    user.fill("colour", "#102030");
    user.fill("tile", "500");
    const std::filesystem::path image = put("wood.png", "not read until it is drawn");
    user.click_on("normal-image");
    user.double_click(user.place("wood.png"));
    EXPECT_EQ(
        user.path().style.material,
        (Material{.preset = MaterialPreset::copper, .colour = Colour{16, 32, 48}, .normal_image = {image.string()}}));
    EXPECT_EQ(tube().texture.tile, 0.5);
}

TEST_F(Panels, ViewModesTheSectionPlaneAndTheKeyOverlay) {
    user.choose("view-mode", "X-ray");
    user.choose("View", "Section Plane");
    user.fill("section at", "0.07");
    const DrawOptions options = user.bench().draw_options();
    EXPECT_EQ(options.mode, ViewMode::x_ray);
    EXPECT_TRUE(options.section->normal == z_axis && options.section->point.z == 0.07);
    user.key(Key::f1);
    for (const char* shown : {"Close", "Ctrl+Y", "Shift+D", "Home", "Backspace"})
        EXPECT_TRUE(user.shows(shown)) << shown;
    user.key(Key::escape);
    EXPECT_FALSE(user.shows("Close"));
    EXPECT_EQ(user.editor().selection, Selection(1));
}

}  // namespace
}  // namespace tubewright
