#include "app/workbench/workbench.hpp"
#include "core/document/attachments.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

class Pipework : public EditorTest {
protected:
    /// Path 1 runs along X, and path 2 is drawn from it.
    void draw_main_and_branch() {
        user.add({{-2, 1, rest}, {2, 1, rest}});
        user.key('D');
        user.key(Key::escape);
        user.click({0.5, 1, rest}, with_shift);
        user.click({0.5, -1, rest});
        user.key(Key::enter);
    }

    std::size_t count(PathId id, FittingKind kind) {
        return std::ranges::count(user.editor().scene().find(id)->fittings, kind, &Fitting::kind);
    }
};

TEST_F(Pipework, ABranchIsDrawnFromAPipeAndFollowsIt) {
    draw_main_and_branch();
    EXPECT_TRUE(all_near(user.points(2), {{0.5, 1, rest}, {0.5, -1, rest}}, 1e-9));
    EXPECT_EQ(count(2, FittingKind::tee), 1U);
    EXPECT_TRUE(user.problems().empty());

    user.drag(user.pixel({-1, 1, rest}), user.pixel({-1, 2, rest}));
    EXPECT_TRUE(near(user.points(2).front(), {0.5, 2, rest}, 1e-9));
    user.key(Key::del);
    EXPECT_EQ(count(2, FittingKind::tee), 0U);
    user.key('Z', with_ctrl);
    user.key('Z', with_ctrl);
    EXPECT_TRUE(near(user.points(2).front(), {0.5, 1, rest}, 1e-9));
    EXPECT_EQ(count(2, FittingKind::tee), 1U);
}

TEST_F(Pipework, APathEndsSquarelyOnThePipeThatIsClicked) {
    user.add({{-2, 1, rest}, {2, 1, rest}});
    user.key('D');
    draw({{-1, -1, rest}, {-0.97, 1, rest}});
    EXPECT_FALSE(user.bench().toolbox.drawing());
    EXPECT_TRUE(near(user.points(2).back(), {-1, 1, rest}, 1e-9));
    EXPECT_EQ(parent_at(user.path(2), 0), 0U);
    EXPECT_EQ(parent_at(user.path(2), 1), 1U);
}

TEST_F(Pipework, AfterADressedPipeHangingDrawsACable) {
    user.add(zigzag());
    user.click_on("Fittings tab");
    user.click_on("Industrial");
    user.key('H');
    EXPECT_EQ(user.document().next_style.fittings, FittingOptions{});
    EXPECT_EQ(user.document().next_style.tube.section.radius, 0.01);
}

TEST_F(Pipework, AnElbowsCornerIsNoPlaceForABranch) {
    user.add(zigzag());
    user.key('D');
    user.key(Key::escape);
    draw({{1.5, -1.5, rest}, zigzag()[1]});
    EXPECT_TRUE(user.bench().toolbox.drawing());
    EXPECT_EQ(parent_at(user.path(2), 1), 0U);
}

TEST_F(Pipework, AnEndIsDraggedOffAPipeAndBackOn) {
    draw_main_and_branch();
    user.drag(user.pixel({0.5, 1, rest}), user.pixel({0.5, 0, rest}));
    EXPECT_EQ(parent_at(user.path(2), 0), 0U);
    user.drag(user.pixel({0.5, 0, rest}), user.pixel({-1, 1, rest}));
    EXPECT_EQ(parent_at(user.path(2), 0), 1U);
}

TEST_F(Pipework, PastedCopiesKeepTheirJoint) {
    draw_main_and_branch();
    user.key('A', with_ctrl);
    user.key('C', with_ctrl);
    user.key('V', with_ctrl);
    EXPECT_EQ(parent_at(user.path(4), 0), 3U);
    EXPECT_EQ(count(4, FittingKind::tee), 1U);
}

TEST_F(Pipework, AClickPlacesAValveAndAnotherRemovesIt) {
    user.add(zigzag());
    user.key('T');
    user.move(user.pixel({0, 0.2, rest}));
    EXPECT_EQ(count(1, FittingKind::valve), 1U);
    EXPECT_TRUE(user.path().valves.empty());
    user.click({0, 0.2, rest});
    ASSERT_EQ(user.path().valves.size(), 1U);
    user.fill("valve 0 along", "25");
    EXPECT_TRUE(near(user.editor().scene().find(1)->fittings.at(0).position, {0, -0.5, rest}, 1e-9));
    user.click({0, -0.5, rest});
    EXPECT_TRUE(user.path().valves.empty());
    user.key('Z', with_ctrl);
    EXPECT_EQ(user.path().valves, (std::vector<Valve>{{{2, 3}, 25}}));
}

TEST_F(Pipework, RestingWhereAValveDoesNotFitChangesNothing) {
    user.add({{0, 0, rest}, {0.1, 0, rest}});
    user.key('T');
    user.move(user.pixel({0.05, 0, rest}));
    const std::uint64_t revision = user.editor().scene_revision();
    user.press();
    user.release();
    EXPECT_EQ(user.feedback().caption, "This straight has no room for a valve");
    EXPECT_EQ(user.editor().scene_revision(), revision);
}

TEST_F(Pipework, OneClickDressesARunAndOneUndoBaresIt) {
    user.add(zigzag());
    user.click_on("Fittings tab");
    user.click_on("Industrial");
    EXPECT_EQ(count(1, FittingKind::flanged_joint), 4U);
    EXPECT_EQ(count(1, FittingKind::bracket), 3U);
    user.key('Z', with_ctrl);
    EXPECT_EQ(user.editor().scene().find(1)->parts.size(), 1U);
}

}  // namespace
}  // namespace tubewright
