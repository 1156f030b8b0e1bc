#include "core/document/path_edits.hpp"
#include "core/io/project.hpp"
#include "tests/pipework/assembly.hpp"

namespace tubewright {
namespace {

using Attachments = Assembly;

TEST_F(Attachments, TogglingTheSmoothingTwiceMovesNothing) {
    add({{0, 0, 1}, {4, 0, 1}, {4, 3, 1}, {7, 3, 1}});
    add({{4, 1.3, 1}, {4, 1.3, 2}}, {1, 0});
    const Document before = document;
    change(1, [](Path& own) { own.style.tube.curve.smoothing = Smoothing::bezier; });
    EXPECT_GT(glm::distance(end_point(path(2), 0), Vec3(4, 1.3, 1)), 0.1);
    EXPECT_EQ(problems(), "");
    change(1, [](Path& own) { own.style.tube.curve.smoothing = Smoothing::elbow; });
    EXPECT_EQ(document, before);
}

TEST_F(Attachments, RaisingAHoopOneCornerAtATimeLeavesItsLegsSymmetric) {
    add({{-0.64, 0, 0}, {-0.64, 0, 1.1}, {0.64, 0, 1.1}, {0.64, 0, 0}});
    add({{0.4572, 0, 1.1}, {0.5, -1, 1}}, {1, 0});
    add({{-0.4572, 0, 1.1}, {-0.5, -1, 1}}, {1, 0});
    const Document before = document;
    for (const NodeIndex first : {1U, 2U}) {
        document = before;
        move_node(1, first, {0, 0, 0.1});
        move_node(1, 3 - first, {0, 0, 0.1});
        EXPECT_TRUE(near(end_point(path(2), 0), {0.4572, 0, 1.2}, 1e-14));
        EXPECT_TRUE(near(end_point(path(3), 0), {-0.4572, 0, 1.2}, 1e-14));
    }
}

TEST_F(Attachments, ABranchStaysPutWhicheverEndOfItsLegGrowsEvenAfterABodilyMove) {
    add({{0, 0, 0}, {4, 0, 0}});
    add({{1, 0, 0}, {1, -2, 0}}, {1, 0});
    move_node(1, 0, {-3, 0, 0});
    EXPECT_EQ(end_point(path(2), 0), Vec3(1, 0, 0));
    change(1, [](Path& own) { move_nodes(own, every_node, {{10, 0, 0}}); });
    EXPECT_TRUE(near(end_point(path(2), 0), {11, 0, 0}, 1e-12));
    move_node(1, 1, {5, 0, 0});
    EXPECT_TRUE(near(end_point(path(2), 0), {11, 0, 0}, 1e-12));
}

TEST_F(Attachments, EarlierEditsDoNotMakeALengthenedLegSlideItsBranch) {
    add({{0, 0, 0}, {4, 0, 0}});
    add({{1, 0, 0}, {1, 0, 2}}, {1, 0});
    for (const NodeIndex node : {0U, 1U}) move_node(1, node, {-0.5, 2, 0});
    EXPECT_TRUE(near(end_point(path(2), 0), {1, 2, 0}, 1e-12));
    for (const double x : {3.0, -4.0}) {
        move_node(1, 1, {x, 0, 0});
        EXPECT_TRUE(near(end_point(path(2), 0), {1, 2, 0}, 1e-12));
    }
}

TEST_F(Attachments, ALegThatShrinksPastABranchPushesItAlongAndLetsItBack) {
    add({{0, 0, 0}, {4, 0, 0}});
    add({{3, 0, 0}, {3, -2, 0}}, {1, 0});
    move_node(1, 1, {-2, 0, 0});
    EXPECT_TRUE(near(end_point(path(2), 0), {1.8, 0, 0}, 1e-12));
    move_node(1, 1, {2, 0, 0});
    EXPECT_EQ(end_point(path(2), 0), Vec3(3, 0, 0));
}

TEST_F(Attachments, TheBendRadiusMovesNoBranchOnAStraight) {
    add({{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}});
    add({{4, 1.1, 0}, {6, 1.1, 0}}, {1, 0});
    change(1, [](Path& own) { set_bend_radius(own.nodes[1], 1); });
    EXPECT_EQ(end_point(path(2), 0), Vec3(4, 1.1, 0));
}

TEST_F(Attachments, ARopeOnABranchOfAMovedCableGoesWithIt) {
    add_path(cable({{0, 0, 4}, {10, 0, 4}}));
    const Vec3 belly = centreline_of(path(1)).hangs[0].belly;
    add({belly, {5, 0, 0}}, {1, 0});
    add_path(cable({{5, 0, belly.z / 2}, {5, 6, 4}}));
    tie_all();
    change(1, [](Path& own) { move_nodes(own, every_node, {{0, 2, 0}}); });
    EXPECT_TRUE(near(end_point(path(2), 0), belly + Vec3(0, 2, 0), 1e-9));
    EXPECT_LT(distance_to_segment(end_point(path(3), 0), end_point(path(2), 0), end_point(path(2), 1)), 1e-9);
}

TEST_F(Attachments, PathsThatHoldEachOtherComeToRest) {
    add({{0, 0, 0}, {4, 0, 0}, {4, 2, 0}, {1, 2, 0}});
    add({{1, 0, 0}, {1, 4, 0}}, {1, 0});
    change(1, [](Path& own) { attach(own, 4, OnPath{2}); });
    const Document before = document;
    move_node(2, 1, {1, 0, 1});
    EXPECT_LT(distance_to_segment(end_point(path(1), 1), end_point(path(2), 0), end_point(path(2), 1)), 1e-12);
    move_node(2, 1, {-1, 0, -1});
    EXPECT_EQ(document, before);
}

TEST_F(Attachments, OpeningALoopTakesWhatWasOnItsClosingLeg) {
    add({{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}});
    change(1, [](Path& own) { own.style.tube.curve.closed = true, own.valves = {{{4, 1}, 25}, {{1, 2}, 50}}; });
    add({{0, 1, 0}, {-2, 1, 0}}, {1, 0});
    change(1, [](Path& own) { own.style.tube.curve.closed = false; });
    EXPECT_EQ(path(1).valves, (std::vector<Valve>{{{1, 2}, 50}}));
    EXPECT_EQ(parent_at(path(2), 0), 0U);
    EXPECT_EQ(end_point(path(2), 0), Vec3(0, 1, 0));
    EXPECT_EQ(problems(), "");
}

TEST_F(Attachments, ALoopThatIsCutOnceKeepsWhatWasOnEveryLeg) {
    add({{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}});
    change(1, [](Path& own) { own.style.tube.curve.closed = true, own.valves = {{{2, 1}, 75}}; });
    add({{3, 0, 0}, {3, -2, 0}}, {1, 0});
    edit([](Document& own) { split(own, 1, std::array{NodeIndex{1}}); });
    EXPECT_EQ(parent_at(path(2), 0), 1U);
    EXPECT_EQ(end_point(path(2), 0), Vec3(3, 0, 0));
    scene.update(document.paths);
    EXPECT_TRUE(near(scene.find(1)->fittings.at(0).position, {1, 0, 0}, 1e-12));
}

TEST_F(Attachments, JoiningToADrawnPathMovesNoBranch) {
    add({{0, 0, 0}, {4, 0, 0}, {4, 4, 0}});
    add_path(path_of({{4, 4, 0}, {4, 6, 0}}, 0.05, Smoothing::drawn));
    add({{4, 3, 0}, {6, 3, 0}}, {1, 0});
    add({{4, 5, 0}, {6, 5, 0}}, {2, 0});
    edit([](Document& own) { join(own, std::array<PathId, 2>{1, 2}); });
    EXPECT_EQ(document.paths.attached_to(1), (std::vector<PathId>{3, 4}));
    EXPECT_EQ(end_point(path(3), 0), Vec3(4, 3, 0));
    EXPECT_EQ(end_point(path(4), 0), Vec3(4, 5, 0));
}

TEST_F(Attachments, ValvesStayInPlaceAsTheLegsRoundThemChange) {
    add({{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {8, 4, 0}});
    change(1, [](Path& own) { own.valves = {{{1, 2}, 25, 90}, {{3, 4}, 75}}; });
    scene.update(document.paths);
    const std::vector<Fitting> wanted = scene.find(1)->fittings;
    ASSERT_TRUE(near(wanted.at(0).position, {1, 0, 0}, 1e-12));
    ASSERT_TRUE(near(wanted.at(1).position, {7, 4, 0}, 1e-12));
    const auto holds_both = [&] {
        scene.update(document.paths);
        return std::ranges::all_of(wanted, [&](const Fitting& old) {
            return std::ranges::any_of(scene.find(1)->fittings, [&](const Fitting& now) {
                return near(now.position, old.position, 1e-9) && near(now.toward, old.toward, 1e-9);
            });
        });
    };
    change(1, [](Path& own) { own = reversed(own); });
    EXPECT_TRUE(holds_both());
    edit([](Document& own) { split(own, 1, std::array{NodeIndex{2}}); });
    change(2, [](Path& own) { own = reversed(own); });
    edit([](Document& own) { join(own, std::array<PathId, 2>{1, 2}); });
    EXPECT_TRUE(holds_both());
    change(1, [](Path& own) { divide_leg(own, 0, {7.5, 4, 0}), divide_leg(own, 3, {2, 0, 0}); });
    EXPECT_TRUE(holds_both());
    change(1, [](Path& own) { own = simplified(own, 0.001); });
    EXPECT_EQ(path(1).nodes.size(), 4U);
    EXPECT_TRUE(holds_both());
    change(1, [](Path& own) { own.nodes.pop_back(); });
    EXPECT_EQ(path(1).valves.size(), 1U);
}

TEST_F(Attachments, SimplifyingLosesNoTie) {
    add({{0, 0, 2}, {1, 0, 2}, {4, 0, 2}});
    add_path(path_of({{1, -1, 2}, {1, 0, 2}, {1, 1, 2}}, 0.01, Smoothing::mitre));
    change(2, [](Path& own) { attach(own, 2, OnPath{1, Hold::tie}); });
    for (const PathId id : {1U, 2U}) change(id, [](Path& own) { own = simplified(own, 0.001); });
    EXPECT_EQ(path(1).nodes.size(), 2U);
    change(1, [](Path& own) { move_nodes(own, every_node, {{0, 0, 1}}); });
    EXPECT_TRUE(near(path(2).nodes.at(1).position, {1, 0, 3}, 1e-12));
}

TEST_F(Attachments, OnlyTheTiesThatWouldMoveAreLeftBehind) {
    add({{0, 0, 0}, {0, 0, 3}, {4, 0, 3}, {4, 0, 0}});
    add_path(cable({{0, 0, 2}, {4, 0, 2}}));
    tie_all();
    edit([&](Document& own) {
        change_path(own, 1, [](Path& frame) { frame.nodes[3].position.x += 1; });
        leave_ties_behind(document.paths, own);
    });
    EXPECT_EQ(end_point(path(2), 1), Vec3(4, 0, 2));
    EXPECT_TRUE(attachment_of(path(2), 1));
    EXPECT_FALSE(attachment_of(path(2), 2));
}

TEST_F(Attachments, ClosingABranchAndOpeningItAgainChangesNothing) {
    add({{0, 0, 0}, {4, 0, 0}});
    add({{1, 0, 0}, {1, 2, 0}, {1, 2, 2}}, {1, 0});
    const Document before = document;
    for (const bool closed : {true, false}) change(2, [=](Path& own) { own.style.tube.curve.closed = closed; });
    EXPECT_EQ(document, before);
}

TEST_F(Attachments, ALockedRopeIsLeftBehind) {
    add({{2, 0, 0}, {2, 0, 3}});
    add_path(cable({{-2, 0, 2}, {2, 0, 2}}));
    tie_all();
    change(2, [](Path& own) { own.locked = true; });
    EXPECT_EQ(hosts_of(path(2)), std::vector<PathId>{1});
    change(1, [](Path& own) { move_nodes(own, every_node, {{1, 0, 0}}); });
    EXPECT_EQ(end_point(path(2), 1), Vec3(2, 0, 2));
    EXPECT_TRUE(hosts_of(path(2)).empty());
}

TEST_F(Attachments, AVersion1ProjectKeepsItsNodesAndGainsItsTies) {
    document = project_from_text(R"({"version": 1, "paths": [
        {"id": 1, "nodes": [[0, 0, 0], [0, 0, 3]]},
        {"id": 2, "style": {"smoothing": "hang", "radius": 0.01}, "nodes": [[0.01, 0, 2], [5, 0, 2], [5, 4, 2]]},
        {"id": 3, "style": {"smoothing": "hang", "radius": 0.01}, "nodes": [[5, 0, 2], [9, 0, 2]]},
        {"id": 4, "starts_on": 1, "nodes": [[0, 0.02, 1], [0, 2, 1]]}]})")
                   .value();
    EXPECT_EQ(end_point(path(2), 0), Vec3(0.01, 0, 2));
    EXPECT_EQ(end_point(path(4), 0), Vec3(0, 0.02, 1));
    EXPECT_EQ(document.paths.attached_to(1), (std::vector<PathId>{2, 4}));
    EXPECT_EQ(document.paths.attached_to(2), std::vector<PathId>{3});
    EXPECT_TRUE(document.paths.attached_to(3).empty());
    EXPECT_EQ(project_from_text(project_to_text(document).value()).value(), document);
    change(1, [](Path& own) { move_nodes(own, every_node, {{-1, 0, 0}}); });
    EXPECT_TRUE(near(end_point(path(2), 0), {-0.99, 0, 2}, 1e-12));
}

TEST_F(Attachments, ARopeWithTensOfThousandsOfTiesIsSavedAndOpened) {
    add({{0, 0, 0}, {30000, 0, 0}});
    std::vector<Vec3> points;
    for (int i = 1; i < 20000; ++i) points.emplace_back(i, 0, 0);
    add_path(cable(points));
    tie_all();
    ASSERT_EQ(path(2).attachments.size(), points.size());
    EXPECT_TRUE(project_from_text(project_to_text(document).value()).value() == document);
}

TEST(AttachmentsInAFile, OnesThatNameNothingAreRefused) {
    const auto read = [](const std::string& keys) {
        return project_from_text(R"({"version": 2, "paths": [{"id": 1, "nodes": [[0,0,0], [4,0,0], [4,4,0]]},
                                    {"id": 2, "nodes": [[1,0,0], [1,-2,0]], )" +
                                 keys + "}]}");
    };
    EXPECT_EQ(parent_at(*read(R"("attachments": [{"node": 1, "path": 1}])").value().paths.find(2), 0), 1U);
    EXPECT_TRUE(refused_with(read(R"("attachments": [{"node": 7, "path": 1}])"), "no node with the id 7"));
    EXPECT_TRUE(refused_with(read(R"("attachments": [{"node": 1, "path": 2}])"), "no other path"));
    EXPECT_TRUE(refused_with(read(R"("attachments": [{"node": 1, "path": 1, "from": 1, "to": 3}])"), "does not have"));
    EXPECT_TRUE(refused_with(read(R"("attachments": [{"node": 1, "path": 1}, {"node": 1, "path": 1}])"), "twice"));
    EXPECT_TRUE(refused_with(read(R"("attachments": [{"node": 1, "reference": 4, "object": "A"}])"), "reference 4"));
    EXPECT_TRUE(refused_with(read(R"("attachments": [3])"), "must be an {object}"));
    EXPECT_TRUE(refused_with(read(R"("valves": [{"from": 1, "to": 5}])"), "no leg from node 1 to node 5"));
    EXPECT_TRUE(refused_with(read(R"("starts_on": 1)"), "belongs to version 1"));
}

}  // namespace
}  // namespace tubewright
