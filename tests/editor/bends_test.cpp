#include "app/editor/commands.hpp"
#include "app/workbench/workbench.hpp"
#include "core/io/project.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

class BendsTab : public EditorTest {
protected:
    BendsTab() { user.click_on("Bends tab"); }

    /// Legs of a metre along X, Y and Z, whose elbows have a radius of 150 mm.
    void add_corner() { user.add({{0, 0, 1}, {1, 0, 1}, {1, 1, 1}, {1, 1, 2}}); }
};

TEST_F(BendsTab, TypingRowsBuildsAPartWithAReturn) {
    user.click_on("straight 1");
    for (const char* text : {"500", "180", "", "400", "90", "90", "200", "300"}) {
        user.type(text);
        user.key(Key::tab);
    }
    user.key(Key::enter);
    ASSERT_EQ(user.document().paths.size(), 1);
    EXPECT_TRUE(all_near(user.points(),
                         {{0, 0, rest}, {0.65, 0, rest}, {0.65, 0.3, rest}, {-0.1, 0.3, rest}, {-0.1, 0.3, rest + 0.5}},
                         1e-9));
    EXPECT_TRUE(user.problems().empty());
}

TEST_F(BendsTab, AnEditIsOneStepAndBadTextChangesNothing) {
    add_corner();
    const Path before = user.path();
    user.fill("rotation 2", "-90");
    EXPECT_TRUE(near(user.points().back(), {1, 1, 0}, 1e-9));
    EXPECT_TRUE(user.editor().selection.has(1, before.nodes[2].id));
    user.key('Z', with_ctrl);
    EXPECT_EQ(user.path(), before);
    user.fill("angle 1", "-5");
    EXPECT_TRUE(mentions(user.last_notice(), "Angle"));
    EXPECT_EQ(user.path(), before);
}

TEST_F(BendsTab, RowsAreInsertedRemovedCopiedAndPasted) {
    add_corner();
    const std::vector<Vec3> before = user.points();
    user.click_on("Copy");
    user.click_on("bend 2");
    user.click_on("Insert");
    EXPECT_EQ(user.points().size(), 5);
    user.click_on("bend 1");
    user.click_on("Remove");
    user.click_on("bend 1");
    user.click_on("Remove");
    EXPECT_EQ(user.points().size(), 3);
    user.key('Z', with_ctrl);
    user.key('Z', with_ctrl);
    // The copied rows state their sign, so flipping the bender's does not mirror them.
    user.click_on("Bender");
    user.click_on("Left");
    user.click_on("Table");
    user.click_on("Paste");
    EXPECT_TRUE(all_near(user.points(), before, 1e-9));
}

TEST_F(BendsTab, AShrunkBendBlocksTheSheetUntilItsStraightIsTyped) {
    user.add({{0, 0, 1}, {1, 0, 1}, {1, 0.2, 1}, {0, 0.2, 1}});
    EXPECT_EQ(user.problems().size(), 2U);
    EXPECT_TRUE(user.shows("blockers"));
    user.click_on("Save sheet…");
    user.key(Key::enter);
    EXPECT_TRUE(mentions(user.bench().dialogs.prompt.value().text, "100 mm of straight is missing"));
    user.key(Key::enter);
    user.fill("straight 2", "0");
    EXPECT_TRUE(user.problems().empty());
    EXPECT_FALSE(user.shows("blockers"));
    EXPECT_FALSE(user.shows("straight 3"));
    user.key('B', with_ctrl);
    user.key(Key::enter);
    user.bench().dialogs.choose(folder / "sheet.html");
    user.run();
    EXPECT_TRUE(mentions(contents("sheet.html"), "180°"));
}

TEST_F(BendsTab, ASheetRepeatsTheDoubtAboutARadiusColumn) {
    const std::filesystem::path table = put("bare.csv", "x,y,Radius\n0,0,0.05\n2,0,0.05\n2,2,0.05\n");
    user.bench().project.adopt(open_document(table).value(), table);
    user.run();
    user.key('B', with_ctrl);
    user.key(Key::enter);
    user.bench().dialogs.choose(folder / "sheet.html");
    user.run();
    EXPECT_TRUE(mentions(contents("sheet.html"), "90°"));
    EXPECT_TRUE(mentions(user.last_notice(), "was read as the tube's radius"));
}

TEST_F(BendsTab, ABenderIsLiveIsSavedAsAProfileAndIsKeptInTheProject) {
    add_corner();
    user.click_on("Bender");
    user.fill("die-radius", "200");
    user.fill("die-offset", "25");
    user.fill("shortest-grip", "650");
    EXPECT_EQ(user.problems().at(0).kind->name, "short-grip");
    user.fill("shortest-grip", "600");
    EXPECT_TRUE(user.problems().empty());
    user.click_on("bender");
    user.fill("new name", "Bench");
    const Bender saved = user.path().style.bender;
    EXPECT_EQ(saved.name, "Bench");
    user.click_on("bender");
    user.click_on("No bender");
    EXPECT_EQ(user.path().style.bender, Bender{});
    user.click_on("bender");
    user.click_on("Bench");
    EXPECT_EQ(project_from_text(project_to_text(user.document()).value())->paths.find(1)->style.bender, saved);
    EXPECT_TRUE(user.problems().empty());
    user.click_on("Marks");
    EXPECT_TRUE(user.shows("Start mark 1: 775.0"));
}

TEST_F(BendsTab, ARunWithJointsListsItsPieces) {
    add_corner();
    edit_selected(user.editor(), "Valve", [](Path& path) { path.valves.push_back({{1, 2}}); });
    user.click_on("Marks");
    EXPECT_TRUE(user.shows("P1: 445.0 mm"));
    EXPECT_TRUE(user.shows("Piece 1: P2"));
}

TEST_F(BendsTab, StockIsSearchedChosenSavedAndTotalled) {
    add_corner();
    user.click_on("Shape tab");
    user.click_on("stock");
    user.enter("dn50 sch 80");
    EXPECT_NEAR(user.path().style.tube.section.wall, 0.00554, 1e-12);
    user.fill("wall", "4");
    EXPECT_EQ(stock_name(user.path().style), "");
    user.click_on("stock");
    user.fill("new name", "Our own");
    user.click_on("Bends tab");
    user.click_on("Parts");
    EXPECT_TRUE(user.shows("Our own: 2934.8 mm"));
    for (int step = 0; step < 3; ++step) user.key('Z', with_ctrl);
    EXPECT_EQ(user.path().style, Style{});
}

TEST_F(BendsTab, AnImportAsksForWhatTheRowsLeaveOut) {
    user.drop(put("rows.csv", "length [mm],rotation,angle\n80,0,90\n60,90,90\n80\n"));
    user.fill("radius", "20");
    user.click_on("Left-handed");
    user.click_on("Import");
    EXPECT_TRUE(near(user.points().back(), {0.1, 0.1, -0.1}, 1e-9));
}

TEST_F(BendsTab, ALongTableDrawsOnlyTheRowsThatShow) {
    std::vector<Vec3> stairs;
    stairs.reserve(2000);
    for (int i = 0; i < 2000; ++i) stairs.emplace_back(i / 2, (i + 1) / 2, 1);
    user.add(stairs);
    EXPECT_TRUE(user.shows("straight 5"));
    EXPECT_LT(user.landmarks().size(), 500);
}

}  // namespace
}  // namespace tubewright
