#include "app/tools/feedback.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

class Editing : public EditorTest {
protected:
    void SetUp() override {
        user.add(zigzag());
        start = user.document();
    }

    Vec2 handle(Handle::Kind kind, std::size_t index) {
        for (const Handle& found : handles_of(user.editor())) {
            if (found.kind == kind && found.index == index) return user.pixel_of_viewport(found.pixel);
        }
        throw std::runtime_error("there is no such handle");
    }

    GizmoPart gizmo(GizmoPart::Kind kind, int axis) {
        for (const GizmoPart& part : gizmo_of(user.editor())) {
            if (part.kind == kind && part.axis == axis) return part;
        }
        throw std::runtime_error("there is no such part");
    }

    /// True if one undo restores the start.
    bool was_one_step() {
        const bool changed = user.document() != start;
        user.key('Z', with_ctrl);
        return changed && user.document() == start;
    }

    Document start;
};

TEST_F(Editing, ADraggedNodeKeepsItsHeightAndTheMeshFollowsAtOnce) {
    user.move(user.pixel(zigzag()[3]));
    user.press();
    user.move(user.pixel({2, 0.3, rest}));
    EXPECT_TRUE(near(user.editor().scene().find(1)->body.skeleton->rings.back().centre, {2, 0.3, rest}, 1e-12));
    user.release();
    EXPECT_EQ(user.points()[3], Vec3(2, 0.3, rest));
    EXPECT_TRUE(was_one_step());
}

TEST_F(Editing, ShiftDragsANodeStraightUp) {
    user.drag(user.pixel(zigzag()[1]), user.pixel({0, -1, 0.8}), with_shift);
    EXPECT_EQ(user.points()[1], Vec3(0, -1, 0.8));
}

TEST_F(Editing, EscapeCancelsADragExactly) {
    user.move(user.pixel(zigzag()[1]));
    user.press();
    user.move(user.pixel({1, -1.5, rest}));
    ASSERT_NE(user.document(), start);
    user.key(Key::escape);
    user.release();
    EXPECT_EQ(user.document(), start);
    EXPECT_EQ(user.editor().history.redo_label(), "");
}

TEST_F(Editing, ACancelledBoxLeavesTheSelectionAsItWas) {
    user.move(user.pixel({1.5, -1.5, 0}));
    user.press();
    user.move(user.pixel({2, -1.5, 0}));
    ASSERT_TRUE(user.editor().selection.empty());
    user.key(Key::escape);
    EXPECT_EQ(user.editor().selection, Selection(1));
}

TEST_F(Editing, APathThatCannotBeCopiedIsNotCut) {
    user.add({{0, 0, 1}, {2 * limits::coordinate, 0, 1}});
    user.clipboard = "kept";
    user.key('X', with_ctrl);
    EXPECT_EQ(user.document().paths.size(), 2U);
    EXPECT_EQ(user.clipboard, "kept");
    EXPECT_TRUE(mentions(user.last_notice(), "Nothing was copied"));
}

TEST_F(Editing, ABadToleranceSimplifiesNothing) {
    user.double_click(user.pixel({-1.4, -1, rest}));
    user.choose("Path", "Simplify…");
    user.fill("simplify-tolerance", "1 furlong");
    EXPECT_EQ(user.points().size(), 5U);
}

TEST_F(Editing, ClickShiftClickAndBoxSelect) {
    user.add({{-2, 1, rest}, {-1, 1, rest}});
    user.move(user.pixel({-1.5, -1, rest}));
    EXPECT_EQ(user.feedback().hover.tube->path->id, 1U);
    user.click({-1.5, -1, rest});
    EXPECT_EQ(user.editor().selection, Selection(1));
    user.click({-1.5, 1, rest}, with_shift);
    EXPECT_EQ(user.editor().selection.entries().size(), 2U);
    user.click({1.5, -1.5, 0});
    EXPECT_TRUE(user.editor().selection.empty());

    user.click(zigzag()[0]);
    user.click(zigzag()[3], with_shift);
    EXPECT_EQ(user.editor().selection.entries(), (Selection::Entries{{1, {1, 4}}}));
    user.drag(
        user.pixel({-2, 1, rest}) - Vec2(250, 60),
        user.pixel(zigzag()[0]) + Vec2(0, 40) + Vec2(user.pixel({-1, 1, rest}).x - user.pixel(zigzag()[0]).x + 5, 0));
    EXPECT_TRUE(user.editor().selection.has(1, 1));
    EXPECT_FALSE(user.editor().selection.has(1, 4));
    EXPECT_EQ(user.editor().selection.entries().at(2), std::set<NodeId>());
}

TEST_F(Editing, NodesAreInsertedAndDeleted) {
    user.double_click(user.pixel({-1.4, -1, rest}));
    ASSERT_EQ(user.points().size(), 5U);
    EXPECT_TRUE(near(user.points()[1], {-1.4, -1, rest}, 0.01));
    user.key(Key::del);
    EXPECT_EQ(user.points(), zigzag());
    user.click(zigzag()[1]);
    user.key('I');
    EXPECT_EQ(user.points()[2], Vec3(0, 0, rest));
    user.click({-1.5, -1, rest});
    user.key(Key::del);
    EXPECT_TRUE(user.document().paths.empty());
}

TEST_F(Editing, TheContextMenuActsOnWhatWasClicked) {
    user.click_at(user.pixel({1, 1, rest}), {}, Button::right);
    user.click_on("Insert Node Here");
    EXPECT_TRUE(near(user.points()[3], {1, 1, rest}, 0.01));
}

TEST_F(Editing, AStraightMovesParallelToItself) {
    user.click({1.5, -1.5, 0});
    user.drag(user.pixel({0, -0.5, rest}), user.pixel({0.6, -0.2, rest}));
    EXPECT_TRUE(all_near(user.points(), {{-2, -1, rest}, {0.6, -1, rest}, {0.6, 1, rest}, {1.5, 1, rest}}, 1e-12));
    EXPECT_TRUE(was_one_step());
}

TEST_F(Editing, AnElbowsHandleSetsItsRadius) {
    user.drag(handle(Handle::Kind::bend, 0), user.pixel({-0.5, -0.5, rest}));
    EXPECT_NEAR(user.path().nodes[1].settings().bend_radius.value(), 0.5, 1e-12);
    user.drag(handle(Handle::Kind::bend, 0), user.pixel({-2.4, 1.4, rest}));
    EXPECT_NEAR(user.path().nodes[1].settings().bend_radius.value(), 1.85, 1e-12);
    user.double_click(handle(Handle::Kind::bend, 0));
    EXPECT_EQ(user.document(), start);
}

TEST_F(Editing, AControlPointIsKeptWhereItIsDraggedUntilItIsReset) {
    user.key('B');
    start = user.document();
    user.drag(handle(Handle::Kind::control, 1), user.pixel({0.9, -0.2, rest}));
    EXPECT_TRUE(near(centreline_of(user.path()).controls[1].position, {0.9, -0.2, rest}, 1e-9));
    user.click_on("Reset 1 moved control point");
    EXPECT_EQ(user.document(), start);
}

TEST_F(Editing, ASplineHandleKeepsItsNodeSmooth) {
    user.click_on("Spline");
    user.drag(handle(Handle::Kind::control, 2), user.pixel({0.8, -0.8, rest}));
    const NodeSettings& node = user.path().nodes[1].settings();
    EXPECT_TRUE(near(node.handle_out.value(), {0.8, 0.2, 0}, 1e-9));
    EXPECT_NEAR(angle_between(*node.handle_out, node.handle_in.value()), pi, 1e-9);
}

TEST_F(Editing, RetypingADimensionMovesTheNodesAfterIt) {
    user.click_at(handle(Handle::Kind::dimension, 0));
    user.enter("1250mm");
    EXPECT_TRUE(all_near(user.points(), {{-2, -1, rest}, {-0.75, -1, rest}, {-0.75, 1, rest}, {0.75, 1, rest}}, 1e-12));
    EXPECT_TRUE(was_one_step());
}

TEST_F(Editing, TheGizmoMovesAlongAnAxisAndInAPlane) {
    const Vec2 tip = user.pixel_of_viewport(gizmo(GizmoPart::Kind::arrow, 2).outline.back());
    user.drag(tip, tip + Vec2(30, -100));
    const Vec3 lift = user.points()[0] - zigzag()[0];
    EXPECT_GT(lift.z, 0.5);
    for (std::size_t i = 0; i < 4; ++i) EXPECT_TRUE(near(user.points()[i] - zigzag()[i], {0, 0, lift.z}, 1e-12));
    EXPECT_TRUE(was_one_step());

    const std::vector<Vec2> square = gizmo(GizmoPart::Kind::square, 1).outline;
    const Vec2 middle = user.pixel_of_viewport((square[0] + square[2]) / 2.0);
    user.drag(middle, middle + Vec2(90, -70));
    const Vec3 shift = user.points()[0] - zigzag()[0];
    EXPECT_TRUE(shift.x > 0.3 && shift.y == 0 && shift.z > 0.3);
}

TEST_F(Editing, TheGizmoRotatesByAngleSteps) {
    const Vec3 centre(-0.25, 0, rest);
    const std::vector<Vec2> arc = gizmo(GizmoPart::Kind::arc, 2).outline;
    user.drag(user.pixel_of_viewport(arc[arc.size() / 2]), user.pixel(centre + Vec3(-1, 1.05, 0)));
    EXPECT_TRUE(all_near(user.points(),
                         {{0.75, -1.75, rest}, {0.75, 0.25, rest}, {-1.25, 0.25, rest}, {-1.25, 1.75, rest}}, 1e-12));
}

TEST_F(Editing, CopiesStandClearOfTheOriginal) {
    user.key('D', with_ctrl);
    user.key('C', with_ctrl);
    user.key('V', with_ctrl);
    ASSERT_EQ(user.document().paths.size(), 3U);
    EXPECT_EQ(user.editor().selection, Selection(3));
    for (std::size_t i = 0; i < 4; ++i)
        EXPECT_TRUE(near(user.points(3)[i] - user.points(3)[0], zigzag()[i] - zigzag()[0], 1e-12));
    EXPECT_TRUE(user.problems().empty());
}

TEST_F(Editing, PastedRowsBecomeAPathAndJunkIsRefused) {
    user.clipboard = "X\tY\tZ\r\n0\t2\t1\r\n1,5\t2\t1\r\n";
    user.key('V', with_ctrl);
    EXPECT_EQ(user.points(2), (std::vector<Vec3>{{0, 2, 1}, {1.5, 2, 1}}));
    user.clipboard = "some words";
    user.key('V', with_ctrl);
    EXPECT_EQ(user.document().paths.size(), 2U);
    EXPECT_TRUE(mentions(user.last_notice(), "Nothing was pasted"));
}

TEST_F(Editing, SplitJoinReverseMirrorAndSimplify) {
    user.click(zigzag()[1]);
    user.key('K');
    EXPECT_EQ(user.points(1).size(), 2U);
    EXPECT_EQ(user.points(2).size(), 3U);
    user.key('J');
    EXPECT_EQ(user.points(), zigzag());
    user.key('R');
    EXPECT_EQ(user.points().front(), zigzag().back());
    user.choose("Path", "Mirror in Y");
    EXPECT_EQ(user.points().front(), Vec3(1.5, -1, rest));
    user.double_click(user.pixel({-1.5, 1, rest}));
    ASSERT_EQ(user.points().size(), 5U);
    user.choose("Path", "Simplify…");
    user.key(Key::enter);
    EXPECT_EQ(user.points().size(), 4U);
}

}  // namespace
}  // namespace tubewright
