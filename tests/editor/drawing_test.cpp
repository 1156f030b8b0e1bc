#include "app/tools/feedback.hpp"
#include "core/problems/kinds/clash.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

using Drawing = EditorTest;

TEST_F(Drawing, ClicksPlaceNodesOnWhichThePipeRestsOnTheGround) {
    draw(zigzag());
    user.key(Key::enter);
    EXPECT_TRUE(all_near(user.points(), zigzag(), 1e-12));
    EXPECT_EQ(user.editor().selection, Selection(1));
    const Mesh& mesh = user.editor().scene().find(1)->parts.at(0).mesh;
    EXPECT_TRUE(is_solid(mesh));
    EXPECT_NEAR(vertex_bounds(mesh).low.z, 0, 1e-6);
    EXPECT_NEAR(vertex_bounds(mesh).high.z, 0.1, 1e-6);
}

TEST_F(Drawing, NothingIsLostDuringASlowFrame) {
    user.holding = true;
    for (int i = 0; i < 10; ++i) user.click_at({480 + 64 * i, 495 + 90 * (i % 2)});
    user.key(Key::enter);
    user.click_on("Bezier");
    user.key('C');
    EXPECT_TRUE(user.document().paths.empty());
    user.holding = false;
    user.key(Key::none);
    EXPECT_EQ(user.points().size(), 10U);
    EXPECT_EQ(user.path().style.tube.curve.smoothing, Smoothing::bezier);
    EXPECT_TRUE(user.path().style.tube.curve.closed);
}

TEST_F(Drawing, TheNextStretchIsRealPipeButNoPartOfTheDocument) {
    draw({{-2, -1, rest}, {0, -1, rest}});
    user.move(user.pixel({0, 1, rest}));
    EXPECT_EQ(user.points().size(), 2U);
    EXPECT_NEAR(vertex_bounds(user.editor().scene().find(1)->parts.at(0).mesh).high.y, 1, 1e-6);
    EXPECT_EQ(user.feedback().readout, "2 m    turn 90°");
    EXPECT_EQ(user.feedback().snap->axis, 1);
}

TEST_F(Drawing, ShiftGoesStraightUpAndLaterClicksStayThere) {
    draw({{-2, -1, rest}, {0, -1, rest}});
    user.click_at(user.pixel({0, -1, 1}) + Vec2(25, 0), with_shift);
    user.click({1.2, 0.4, 1});
    EXPECT_TRUE(all_near(user.points(), {{-2, -1, rest}, {0, -1, rest}, {0, -1, 1}, {1.2, 0.4, 1}}, 1e-12));
}

TEST_F(Drawing, EveryWayOfEndingKeepsThePath) {
    const std::vector<std::function<void(Vec2)>> endings{
        [&](Vec2 last) { user.click_at(last), user.key(Key::enter); },
        [&](Vec2 last) { user.click_at(last), user.key(Key::escape); },
        [&](Vec2 last) { user.click_at(last), user.click_at(last + 50.0, {}, Button::right); },
        [&](Vec2 last) { user.double_click(last); },
    };
    for (PathId id = 1; id <= endings.size(); ++id) {
        const double y = -2.0 + 0.8 * id;
        user.click({-1.5, y, rest});
        endings[id - 1](user.pixel({1.03, y, rest}));
        EXPECT_EQ(user.points(id).size(), 2U) << id;
    }
    EXPECT_EQ(user.document().paths.size(), 4U);
}

TEST_F(Drawing, BackspaceAndUndoEachTakeBackOneNode) {
    draw(zigzag());
    user.key(Key::backspace);
    EXPECT_EQ(user.points().size(), 3U);
    user.key('Z', with_ctrl);
    user.key('Z', with_ctrl);
    EXPECT_EQ(user.points().size(), 3U);
    user.click({-1, 1, rest});
    EXPECT_TRUE(near(user.points().at(3), {-1, 1, rest}, 1e-12));
}

TEST_F(Drawing, ALoneNodeLeavesNothingBehind) {
    user.click({0, 0, rest});
    user.key(Key::escape);
    EXPECT_EQ(user.document(), Document());
}

TEST_F(Drawing, ClickingTheFirstNodeClosesTheLoop) {
    draw({{-1, -1, rest}, {1, -1, rest}, {1, 1, rest}, {-1, 1, rest}, {-1, -1, rest}});
    EXPECT_EQ(user.points().size(), 4U);
    EXPECT_TRUE(is_solid(user.editor().scene().find(1)->parts.at(0).mesh, 0));
    EXPECT_FALSE(user.document().next_style.tube.curve.closed);
}

TEST_F(Drawing, EitherEndCanBeExtended) {
    draw({{-1, 0, rest}, {1, 0, rest}});
    user.key(Key::enter);
    draw({{-1, 0, rest}, {-1, -1, rest}});
    user.key(Key::enter);
    draw({{1, 0, rest}, {1, 1, rest}});
    EXPECT_TRUE(all_near(user.points(), {{-1, -1, rest}, {-1, 0, rest}, {1, 0, rest}, {1, 1, rest}}, 1e-12));
}

TEST_F(Drawing, ThePanelAndBWorkMidDrawAndTheNextPathInherits) {
    user.fill("radius", "40");
    draw({{-2, -1, 0.02}, {0, -1, 0.02}});
    user.key('B');
    user.click_on("0 / 0");
    user.click({0, 1, 0.02});
    user.key(Key::enter);
    draw({{1, -1.5, 0.02}, {2, -1, 0.02}});
    EXPECT_TRUE(all_near(user.points(), {{-2, -1, 0.02}, {0, -1, 0.02}, {0, 1, 0.02}}, 1e-12));
    EXPECT_EQ(user.path(2).style, user.path(1).style);
    EXPECT_EQ(user.path(2).style.tube.section.radius, 0.02);
    EXPECT_EQ(user.path(2).style.tube.curve.bezier.check_angle, 0);
}

TEST_F(Drawing, ATypedLengthSetsTheLegAndFiresNoShortcut) {
    user.click({-1, 0, rest});
    const Camera camera = user.editor().camera;
    user.move(user.pixel({1, 0, rest}) + Vec2(0, 4));
    user.enter("2ft 7 3/16in");
    user.key('Y');
    user.move(user.pixel({0.7, 1, rest}));
    user.enter("1.5");
    const double x = -1 + 31.1875 * 0.0254;
    EXPECT_TRUE(all_near(user.points(), {{-1, 0, rest}, {x, 0, rest}, {x, 1.5, rest}}, 1e-12));
    EXPECT_EQ(user.editor().camera, camera);
}

TEST_F(Drawing, ABadLengthSaysSoAndPlacesNothing) {
    user.click({-1, 0, rest});
    user.enter("2 furlongs");
    EXPECT_EQ(user.points().size(), 1U);
    EXPECT_TRUE(mentions(user.last_notice(), "2 furlongs"));
}

TEST_F(Drawing, SnapsToNodesAlignmentAndAnglesUnlessCtrlIsHeld) {
    user.add({{1.234, 0.567, 0.4}, {1.234, 2, 0.4}});
    user.key('D');
    user.click({-2, -1, rest});
    user.move(user.pixel({1.234, 0.567, 0.4}) + Vec2(4, 4));
    EXPECT_EQ(user.feedback().snap->point, Vec3(1.234, 0.567, 0.4));
    user.move(user.pixel({1.25, -1, rest}));
    EXPECT_EQ(user.feedback().snap->point, Vec3(1.234, -1, rest));
    user.move(user.pixel({-2 + 1.5 * std::cos(pi / 6), -1 + 0.76, rest}));
    EXPECT_NEAR(angle_between(user.feedback().snap->point - user.points(2)[0], x_axis), pi / 6, 1e-12);
    user.click({1.25, -1.02, rest}, with_ctrl);
    EXPECT_TRUE(near(user.points(2)[1], {1.25, -1.02, rest}, 1e-9));
}

TEST_F(Drawing, InTheFrontViewNodesGoInTheUprightPlane) {
    user.key('1');
    draw({{-1, 0, 0.5}, {1, 0, 1.2}});
    EXPECT_TRUE(all_near(user.points(), {{-1, 0, 0.5}, {1, 0, 1.2}}, 1e-12));
}

TEST_F(Drawing, MovingTheViewPlacesNothingAndDrawingGoesOn) {
    user.click({-1, 0, rest});
    const Viewpoint start = user.editor().camera.viewpoint();
    const Vec2 middle(800, 450);
    user.drag(middle, middle + Vec2(60, 20), {}, Button::right);
    EXPECT_LT(user.editor().camera.viewpoint().yaw, start.yaw - 10);
    user.send({.kind = InputEvent::Kind::key_down, .key = Key::space});
    user.drag(middle, middle - Vec2(60, 20));
    EXPECT_NEAR(user.editor().camera.viewpoint().yaw, start.yaw, 1e-9);

    const Vec3 spot(0.5, 0.3, 0);
    const Vec2 grabbed = user.pixel(spot);
    user.drag(grabbed, grabbed + Vec2(40, -30), with_shift);
    user.send({.kind = InputEvent::Kind::key_up, .key = Key::space});
    EXPECT_LT(glm::distance(user.pixel(spot), grabbed + Vec2(40, -30)), 1e-6);
    const double scale = user.editor().camera.metres_per_pixel(spot);
    user.send({.kind = InputEvent::Kind::scroll, .scroll = {0, 3}});
    EXPECT_LT(glm::distance(user.pixel(spot), grabbed + Vec2(40, -30)), 1e-6);
    EXPECT_LT(user.editor().camera.metres_per_pixel(spot), 0.7 * scale);

    EXPECT_EQ(user.points().size(), 1U);
    user.click({0.5, 0, rest});
    EXPECT_EQ(user.points().size(), 2U);
}

TEST_F(Drawing, TheAxisWidgetAndFrameAllSetTheView) {
    user.add({{100, 200, 0}, {130, 220, 10}});
    user.key('A');
    for (const Vec3& point : user.points()) {
        const Vec2 fraction = *user.editor().camera.project(point) / user.editor().camera.size();
        EXPECT_EQ(glm::clamp(fraction, 0.0, 1.0), fraction);
    }
    EXPECT_GT(glm::distance(user.pixel(user.points()[0]), user.pixel(user.points()[1])), 400);
    user.click_at(user.place("axes", {0.5, 0.18}));
    EXPECT_EQ(user.editor().camera.forward(), -z_axis);
    EXPECT_TRUE(user.editor().camera.viewpoint().orthographic);
}

class InARoom : public EditorTest {
protected:
    /// The pipe's radius and the gap.
    static constexpr double off = 0.07;

    void SetUp() override { user.drop(EXAMPLES "/room.obj"); }
};

TEST_F(InARoom, APipeGoesAlongAWallUpAndAcrossTheCeiling) {
    user.click({-2.5, -1.5, 0.5});
    user.move(user.pixel({-2.5 + off, 0.2, 0.5}));
    user.enter("1.25");
    user.click_at(user.pixel({-2.5 + off, -0.25, 3.0}), with_shift);
    user.key('X');
    user.click({2.7, -0.25, 2.7 - off});
    user.key(Key::enter);
    EXPECT_TRUE(all_near(
        user.points(),
        {{-2.5 + off, -1.5, 0.5}, {-2.5 + off, -0.25, 0.5}, {-2.5 + off, -0.25, 2.7 - off}, {2.5, -0.25, 2.7 - off}},
        1e-6));
    EXPECT_TRUE(user.problems().empty());
}

TEST_F(InARoom, ARunThatHasReachedTheCeilingKeepsToIt) {
    user.click({0.5, 0.5, 0});
    user.click_at(user.pixel({0.5, 0.5, 3.2}), with_shift);
    user.click({1.8, -0.4, 2.7 - off});
    EXPECT_TRUE(near(user.points().at(2), {1.8, -0.4, 2.7 - off}, 1e-6));
}

TEST_F(InARoom, AClickInACornerIsHeldOffBothSurfaces) {
    user.click({-2.48, -1, 0});
    EXPECT_TRUE(near(user.points()[0], {-2.5 + off, -1, off}, 1e-6));
}

TEST_F(InARoom, AStartThatLeavesSquarelyLandsAndIsMeasuredFromTheSurface) {
    user.click({0.5, 0.5, 0});
    user.move(user.pixel({0.5, 0.5, 1.4}));
    user.enter("1");
    EXPECT_TRUE(all_near(user.points(), {{0.5, 0.5, 0}, {0.5, 0.5, 1}}, 1e-6));
}

TEST_F(InARoom, RunningThroughAWallIsAClash) {
    user.add({{0, -0.2, 2.4}, {4, -0.2, 2.4}});
    ASSERT_EQ(user.problems().size(), 1U);
    EXPECT_EQ(user.problems()[0].as<Clash>()->model, "room.obj");
}

TEST_F(InARoom, ThePanelChangesTheModelsUnitAndUpAxis) {
    const auto size = [&] { return user.editor().scenery.shown().front()->bounds.size(); };
    EXPECT_TRUE(near(size(), {5.4, 4.4, 3.1}, 1e-5));
    user.click_on("Z up");
    EXPECT_TRUE(near(size(), {5.4, 3.1, 4.4}, 1e-5));
    user.click_on("hide reference");
    EXPECT_TRUE(user.editor().scenery.shown().empty());
    user.key('Z', with_ctrl);
    user.key('Z', with_ctrl);
    EXPECT_TRUE(near(size(), {5.4, 4.4, 3.1}, 1e-5));
    user.choose("reference unit", "ft");
    EXPECT_TRUE(near(size(), Vec3(5.4, 4.4, 3.1) * 0.3048, 1e-5));
    user.click_on("remove reference");
    EXPECT_TRUE(user.document().references.empty());
}

}  // namespace
}  // namespace tubewright
