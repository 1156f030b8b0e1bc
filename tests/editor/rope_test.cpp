#include "app/editor/commands.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

class Ropes : public EditorTest {
protected:
    Ropes() { user.editor().look_from({{0, 0, 1.5}, 9, 25, 30}); }

    const HangingSpan& span(PathId id = 1, std::size_t index = 0) {
        return user.editor().scene().find(id)->body.skeleton->centreline.hangs.at(index);
    }

    /// Ties every anchor to what it touches, and leaves the selection as it was.
    void tie_all() {
        const Selection selected = user.editor().selection;
        user.key('A', with_ctrl);
        user.choose("Fittings", "Attach Ends and Anchors");
        user.editor().selection = selected;
        user.run();
    }

    void hang(const std::vector<Vec3>& anchors) {
        user.click_on("draw-hanging");
        draw(anchors);
        user.key(Key::enter);
    }

    Style hanging{.tube = {.curve = {.smoothing = Smoothing::hang}}};
};

TEST_F(Ropes, TheToolbarChoosesWhatIsDrawnAndLeavesWhatIsThere) {
    user.add(zigzag());
    user.click_on("draw-rope");
    draw({{1, -2, 0.01}, {2, -2, 0.01}});
    user.click_on("draw-chain");
    draw({{1, -1, 0.0144}, {2, -1, 0.0144}});
    user.key(Key::enter);
    EXPECT_EQ(user.path(1).style, Style{});
    EXPECT_EQ(user.path(2).name, "Rope 2");
    EXPECT_EQ(user.path(2).style.rope.construction, Construction::laid3);
    EXPECT_TRUE(all_near(user.points(2), {{1, -2, 0.01}, {2, -2, 0.01}}, 1e-9));
    EXPECT_EQ(user.path(3).name, "Chain 3");
    EXPECT_EQ(user.editor().scene().find(3)->parts.at(0).instances.size(), 36U);
}

TEST_F(Ropes, TwoClicksHangACableThatFollowsItsAnchors) {
    hang({{-2, 0, 2.5}, {2, 0, 2.5}});
    EXPECT_TRUE(all_near(user.points(), {{-2, 0, 2.5}, {2, 0, 2.5}}, 1e-9));
    EXPECT_EQ(user.path().name, "Cable 1");
    EXPECT_TRUE(user.path().style.tube.curve.hang.on_ground);
    EXPECT_NEAR(span().length, 4.2, 1e-9);

    user.move(user.pixel({2, 0, 2.5}));
    user.press();
    user.move(user.pixel({1, 0, 2.5}));
    EXPECT_NEAR(span().length, 3.15, 1e-9);
    user.release();
    user.fill("length", "4");
    EXPECT_NEAR(span().length, 4, 1e-9);
    user.fill("slack", "10%");
    EXPECT_NEAR(span().length, 3.3, 1e-9);
}

TEST_F(Ropes, FromALowViewAnchorsGoAboveTheGroundThatIsClicked) {
    user.editor().look_from({{0, 0, 0}, 6, 25, 15});
    hang({{-1, 0, 0}, {1, 1, 0}});
    EXPECT_TRUE(all_near(user.points(), {{-1, 0, 2.5}, {1, 1, 2.5}}, 1e-9));
}

TEST_F(Ropes, DraggingTheLowPointSetsTheSlackAndADoubleClickResetsIt) {
    hang({{-2, 0, 2.5}, {2, 0, 2.5}});
    user.drag(user.pixel(span().belly), user.pixel({0, 0, 1.3}), with_ctrl);
    EXPECT_NEAR(span().sag, 1.2, 0.01);
    user.double_click(user.pixel(span().belly));
    EXPECT_NEAR(span().length, 4.2, 1e-9);
}

TEST_F(Ropes, AnAnchorLandsOnAPipeWithNoClash) {
    user.add({{2, 0, 0}, {2, 0, 3}});
    hang({{-2, 0, 2.5}, {2, 0, 1.5}, {2, 2, 2.5}});
    EXPECT_TRUE(all_near(user.points(2), {{-2, 0, 2.5}, {2, 0, 1.5}, {2, 2, 2.5}}, 0.01));
    EXPECT_TRUE(user.problems().empty());
}

TEST_F(Ropes, AnAnchorGoesWithWhatItIsTiedToUnlessCtrlIsHeld) {
    user.add({{-2, 0, 2}, {2, 0, 2}}, hanging);
    user.add({{2, 0, 0}, {2, 0, 3}});
    tie_all();
    user.drag(user.pixel({2, 0, 0.6}), user.pixel({1, 0, 0.6}));
    EXPECT_TRUE(all_near(user.points(2), {{1, 0, 0}, {1, 0, 3}}, 1e-9));
    EXPECT_TRUE(all_near(user.points(1), {{-2, 0, 2}, {1, 0, 2}}, 1e-9));
    user.drag(user.pixel({1, 0, 0.6}), user.pixel({2, 0, 0.6}), with_ctrl);
    EXPECT_GT(user.points(2).front().x, 1.9);
    EXPECT_TRUE(near(user.points(1).back(), {1, 0, 2}, 1e-9));
}

TEST_F(Ropes, AnAnchorFollowsTypedEditsToo) {
    user.add({{-2, 0, 2}, {2, 0, 2}}, hanging);
    user.add({{2, 0, 0}, {2, 0, 4}});
    tie_all();
    user.click_on("Nodes tab");
    user.fill("row 1 z", "5");
    EXPECT_EQ(user.points(1).back(), Vec3(2, 0, 2));
    // It stays 2 m from the foot of the post, which now leans by 1 in 5.
    const Vec3 up_post = Vec3(1, 0, 5) * (2 / std::sqrt(26));
    user.fill("row 1 x", "3");
    EXPECT_TRUE(near(user.points(1).back(), Vec3(2, 0, 0) + up_post, 1e-9));
    user.click_on("row 0", with_shift);
    user.click_on("Shape tab");
    user.fill("Position y", "1");
    EXPECT_TRUE(all_near(user.points(1), {{-2, 0, 2}, Vec3(2, 1, 0) + up_post}, 1e-9));
    user.choose("Path", "Mirror in X");
    EXPECT_TRUE(near(user.points(1).back(), {3 - up_post.x, 1, up_post.z}, 1e-9));
    user.key('R');
    user.click_on("lock 1");
    user.fill("Position y", "0");
    EXPECT_EQ(user.points(2).front().y, 0);
    EXPECT_TRUE(near(user.points(1).back(), {3 - up_post.x, 1, up_post.z}, 1e-9));
}

TEST_F(Ropes, AnAnchorAtAnElbowsCornerOrOnItsBendGoesWithIt) {
    const Vec3 on_bend(-0.15 + 0.15 * std::sqrt(0.5), 0.15 - 0.15 * std::sqrt(0.5), 2);
    user.add({{0, 0, 2}, {2, -2, 3}, on_bend}, hanging);
    user.add({{-2, 0, 2}, {0, 0, 2}, {0, 2, 2}});
    tie_all();
    user.choose("Path", "Mirror in X");
    EXPECT_TRUE(all_near(user.points(1), {{-2, 0, 2}, {2, -2, 3}, {-2 - on_bend.x, on_bend.y, 2}}, 1e-9));
}

TEST_F(Ropes, AHangerFollowsItsCableAndThatItsPost) {
    user.add({{-2, 0, 3}, {2, 0, 3}}, hanging);
    user.add({span().belly, {0, 2, 1}}, hanging);
    user.add({{2, 0, 0}, {2, 0, 3}});
    tie_all();
    user.click_on("Nodes tab");
    user.fill("row 1 x", "4");
    EXPECT_EQ(user.points(1), (std::vector<Vec3>{{-2, 0, 3}, {4, 0, 3}}));
    EXPECT_TRUE(near(user.points(2).front(), span().belly, 1e-6));
    user.click_on("path 1");
    user.click_on("Shape tab");
    user.fill("slack", "20");
    EXPECT_GT(span().sag, 1.5);
    EXPECT_TRUE(near(user.points(2).front(), span().belly, 1e-6));
    EXPECT_EQ(user.points(1), (std::vector<Vec3>{{-2, 0, 3}, {4, 0, 3}}));
}

TEST_F(Ropes, AnchorsLandAgainstWalls) {
    user.drop(EXAMPLES "/room.obj");
    hang({{-2.5, -1.5, 2.3}, {-2.5, 0.2, 2.3}});
    EXPECT_TRUE(all_near(user.points(), {{-2.49, -1.5, 2.3}, {-2.49, 0.2, 2.3}}, 1e-6));
    EXPECT_TRUE(user.problems().empty());
}

TEST_F(Ropes, AnAnchorIsDraggedOverAWallAndFollowsTheModel) {
    user.drop(EXAMPLES "/room.obj");
    hang({{-2.5, -1.5, 2.3}, {-2.5, 0.2, 2.3}});
    user.drag(user.pixel({-2.49, 0.2, 2.3}), user.pixel({-2.5, -0.6, 1.9}));
    EXPECT_TRUE(near(user.points().back(), {-2.49, -0.6, 1.9}, 1e-6));
    user.editor().edit("Move model", [](Document& document) { document.references[0].offset.x = -1; });
    user.run();
    EXPECT_TRUE(all_near(user.points(), {{-3.49, -1.5, 2.3}, {-3.49, -0.6, 1.9}}, 1e-6));
    user.key('Z', with_ctrl);
    EXPECT_TRUE(all_near(user.points(), {{-2.49, -1.5, 2.3}, {-2.49, -0.6, 1.9}}, 1e-6));
    EXPECT_EQ(user.editor().history.redo_label(), "Move model");
    edit_selected(user.editor(), "Pull", [](Path& path) { path.nodes[0].position.x += 1; });
    user.run();
    EXPECT_EQ(user.last_notice(), "That detached 1 node.");
}

TEST_F(Ropes, OneSpanOfAPipeHangsAndGoesStraightAgain) {
    user.add({{-2, 0, 0}, {-2, 0, 2}, {1, 0, 2}});
    user.click({-2, 0, 2});
    user.click_on("Hang the next span");
    EXPECT_NEAR(span().length, 3.15, 1e-9);
    user.click_on("unset node slack");
    EXPECT_FALSE(user.path().nodes[1].has_settings());
}

TEST_F(Ropes, ABundleIsPickedByItsMembers) {
    user.add({{-2, 0, rest}, {2, 0, rest}}, {.bundle = {2, BundleLayout::flat, 1.0}});
    user.click({1, 0, rest});
    EXPECT_TRUE(user.editor().selection.empty());
    user.double_click(user.pixel({-1, 0.5, rest}));
    EXPECT_TRUE(all_near(user.points(), {{-2, 0, rest}, {-1, 0, rest}, {2, 0, rest}}, 0.02));
}

TEST_F(Ropes, StartersStandClearOfEachOtherAndUndoInOneStep) {
    for (const char* item :
         {"Overhand Knot", "Figure-Eight Knot", "Helix or Coil", "Torus Knot", "Rope Round a Post"}) {
        user.choose("Add", item);
    }
    EXPECT_EQ(user.document().paths.size(), 6U);
    EXPECT_TRUE(user.problems().empty());
    user.key('Z', with_ctrl);
    EXPECT_EQ(user.document().paths.size(), 4U);
}

}  // namespace
}  // namespace tubewright
