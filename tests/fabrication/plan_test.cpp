#include "core/checks/find_problems.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/fabrication/stock.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/problems/kinds/bend_does_not_fit.hpp"
#include "core/rope/kinds.hpp"
#include "tests/fabrication/parts.hpp"
#include "tests/support/mentions.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

std::vector<Problem> problems_of(const Path& path) {
    Document document;
    document.add(path);
    Scene scene;
    scene.update(document.paths);
    return find_problems(scene.bodies());
}

TEST(Marks, AMeasuredGainGivesTheBenderMakersExample) {
    Path path = part({{0, 0, 0}, {3, 0, 0}, {3, 2.5, 0}, {0, 2.5, 0}}, 9.0 / 16, inch);
    EXPECT_NEAR(plan_of(path).cut_length() / inch, 8.017, 5e-4);
    path.style.bender.gain = 5.0 / 16 * inch;
    const BendPlan plan = plan_of(path);
    EXPECT_NEAR(plan.length / inch, 8.017, 5e-4);
    EXPECT_NEAR(plan.cut_length() / inch, 7.875, 1e-9);
    EXPECT_NEAR(plan.marks[0].corner.value() / inch, 3, 1e-9);
    EXPECT_NEAR(plan.marks[1].corner.value() / inch, 5 + 3.0 / 16, 1e-9);
    EXPECT_NEAR(plan.marks[1].mark / inch, 4.625, 1e-9);
}

TEST(Marks, AReturnUsesTheTubeOfTwoRightAnglesAndTheGeometricGainChangesNothing) {
    const Bender measured{.gain = 10 * mm};
    EXPECT_NEAR(tube_used({.angle = 180, .radius = 20 * mm}, measured) / mm, 60, 1e-9);
    const Bender geometric{.gain = (40 - 10 * pi) * mm};
    for (const double angle : {15, 45, 135, 270})
        EXPECT_NEAR(tube_used({.angle = angle, .radius = 20 * mm}, geometric), 20 * mm * to_radians(angle), 1e-12);
}

TEST(Marks, OffsetAndSpringbackChangeTheSettingsAndNotTheCutLength) {
    Path path = corner_part(-100);
    path.style.bender = {.die_offset = 15 * mm, .springback = 2, .springback_angle = 1.5};
    const BendPlan plan = plan_of(path);
    EXPECT_NEAR(plan.marks[0].mark / mm, 65, 1e-9);
    EXPECT_NEAR(plan.marks[1].mark / mm, 125 + 10 * pi, 1e-9);
    EXPECT_NEAR(plan.marks[1].bend_to, 93.3, 1e-9);
    EXPECT_EQ(plan.marks[1].dial, 270);
    EXPECT_NEAR(plan.cut_length() / mm, 282.832, 1e-3);
}

TEST(Blockers, AShrunkBendSaysHowMuchStraightIsMissingAndAddingThatCuresIt) {
    Path path = part({{0, 0, 0}, {100, 0, 0}, {100, 20, 0}, {0, 20, 0}}, 15);
    const BendPlan plan = plan_of(path);
    ASSERT_EQ(plan.blockers.size(), 2);
    EXPECT_TRUE(mentions(first_blocker(path), "10 mm of straight is missing between nodes 1 and 2"));
    path.nodes[2].position.y = path.nodes[3].position.y = 20 * mm + plan.blockers[0].as<BendDoesNotFit>()->leg.missing;
    EXPECT_TRUE(plan_of(path).blockers.empty());
    EXPECT_TRUE(mentions(first_blocker(part({{0, 0, 0}, {12, 0, 0}, {12, 90, 0}}, 15)),
                         "3 mm of straight is missing between nodes 0 and 1"));
}

TEST(Blockers, ANodeInLineThatCrowdsABendBlocksItToo) {
    EXPECT_TRUE(mentions(first_blocker(part({{0, 0, 0}, {95, 0, 0}, {100, 0, 0}, {100, 100, 0}}, 20)),
                         "15 mm of straight is missing between nodes 1 and 2"));
}

TEST(Blockers, AShortGripAndAnotherRadius) {
    Path path = corner_part();
    apply_bender(path.style, {.die_radius = 25 * mm, .shortest_grip = 50 * mm});
    EXPECT_TRUE(problems_of(path).empty());
    set_bend_radius(path.nodes[2], 30 * mm);
    EXPECT_EQ(summary_of(plan_of(path).blockers), "short-grip 2, wrong-die 2");
    EXPECT_TRUE(mentions(first_blocker(path), "5 mm of straight is missing between bends 1 and 2"));
}

TEST(Blockers, AGainCannotPutTheNeutralAxisOutsideTheTube) {
    // A right angle of radius 20 has a gain of 8.584 with no stretch. The tube's inside, at 16, is 25.133 long.
    Path path = corner_part();
    path.style.bender.gain = 14.8 * mm;
    EXPECT_TRUE(problems_of(path).empty());
    path.style.bender.gain = 14.9 * mm;
    EXPECT_EQ(summary_of(problems_of(path)), "bad-gain 1");
    EXPECT_TRUE(mentions(first_blocker(path), "too large"));
    path.style.tube.section.radius = 1 * mm;
    path.style.bender.gain = 7 * mm;
    EXPECT_TRUE(mentions(first_blocker(path), "too small"));
}

TEST(Blockers, ADieUnderOneDiameterIsTooTight) {
    Path path = corner_part();
    apply_bender(path.style, {.die_radius = 8 * mm});
    EXPECT_TRUE(problems_of(path).empty());
    apply_bender(path.style, {.die_radius = 7.9 * mm});
    EXPECT_EQ(summary_of(plan_of(path).blockers), "tight-die 1-2");
}

TEST(Blockers, AReturnNeedsNoGripInsideIt) {
    Path path = part({{0, 0, 0}, {100, 0, 0}, {100, 40, 0}, {0, 40, 0}}, 20);
    path.style.bender.shortest_grip = 80 * mm;
    EXPECT_TRUE(problems_of(path).empty());
}

TEST(Blockers, NumbersThatCouldNotBeRightNeverReachASheet) {
    const auto first_kind = [](const Bender& bender, double second_radius = 20) {
        Path path = corner_part();
        path.style.bender = bender;
        set_bend_radius(path.nodes[2], second_radius * mm);
        return plan_of(path).blockers.at(0).kind->name;
    };
    EXPECT_EQ(first_kind({.gain = 30 * mm}), "bad-gain");
    EXPECT_EQ(first_kind({.gain = 9 * mm}, 25), "bad-gain");
    EXPECT_EQ(first_kind({.die_offset = 81 * mm}), "mark-off-tube");
    EXPECT_EQ(first_kind({}, 3), "tight-bend");
    EXPECT_EQ(plan_of(part({{0, 0, 0}, {100, 0, 0}, {50, 0, 0}}, 20)).blockers.at(0).kind->name, "reversal");
}

TEST(PartsList, TotalsBySizeAndConstructionAndLeavesOutWhatIsHidden) {
    Path straight = part({{0, 0, 0}, {1000, 0, 0}}, 20);
    apply_stock(straight.style, find_stock("EMT 1/2").value());
    Path rack = straight;
    rack.style.bundle.count = 3;
    Path hidden = straight;
    hidden.hidden = true;
    Path resized = straight;
    resized.style.tube.section.wall = 2 * mm;
    Path rope = straight;
    rope.style = usual_style(PathKind::rope);
    Path curve = corner_part();
    curve.style.tube.curve.smoothing = Smoothing::bezier;

    const JobSheet sheet = sheet_of({rope, straight, rack, hidden, resized, rope, curve});
    EXPECT_FALSE(sheet.is_blocked());
    EXPECT_EQ(sheet.plans.front().reason, "it is a rope");
    EXPECT_TRUE(mentions(sheet.plans.back().reason, "free curve"));
    ASSERT_EQ(sheet.parts.size(), 4);
    EXPECT_EQ(sheet.parts[0].item, "EMT 1/2");
    EXPECT_EQ(sheet.parts[0].count, 4);
    EXPECT_NEAR(sheet.parts[0].length, 4, 1e-9);
    EXPECT_EQ(sheet.parts[1].item, "Round tube");
    EXPECT_EQ(sheet.parts[3].item, "Three-strand laid rope");
    EXPECT_NEAR(sheet.parts[3].length, 2, 1e-9);
}

TEST(Blockers, AShrunkBendBlocksAPipeThatHasNoTable) {
    Path bundle = part({{0, 0, 0}, {100, 0, 0}, {100, 20, 0}, {0, 20, 0}, {0, 20, 100}}, 15);
    Path mitred = bundle;
    bundle.style.bundle.count = 2;
    change_settings(mitred.nodes[3], [](NodeSettings& own) { own.sharp = true; });
    for (const Path& path : {bundle, mitred}) {
        const BendPlan plan = plan_of(path);
        EXPECT_FALSE(plan.table);
        ASSERT_EQ(plan.blockers.size(), 2);
        EXPECT_TRUE(mentions(first_blocker(path), "10 mm of straight is missing between nodes 1 and 2"));
    }
}

TEST(Blockers, ASquareOrTaperedTubeFoldsAsARoundOneDoes) {
    Path square = corner_part();
    square.style.tube.section.shape = SectionShape::rectangle;
    Path tapered = corner_part();
    EXPECT_TRUE(plan_of(square).blockers.empty());
    square.style.tube.section.radius = 25 * mm;
    change_settings(tapered.nodes[1], [](NodeSettings& own) { own.radius = 25 * mm; });
    for (const Path& path : {square, tapered}) EXPECT_EQ(plan_of(path).blockers.at(0).kind->name, "tight-bend");
}

TEST(Blockers, AGainInTheWrongUnitIsTooSmall) {
    Path path = corner_part();
    path.style.bender.gain = 0.3125 * mm;
    EXPECT_TRUE(mentions(first_blocker(path), "too small"));
    path.style.bender.gain = 8 * mm;
    EXPECT_TRUE(plan_of(path).blockers.empty());
}

TEST(Notes, AMarkInsideTheBendBeforeIsPointedOut) {
    Path path = part({{0, 0, 0}, {100, 0, 0}, {100, 50, 0}, {200, 50, 0}}, 20);
    path.style.bender.die_offset = 10 * mm;
    EXPECT_TRUE(plan_of(path).notes.empty());
    path.style.bender.die_offset = 30 * mm;
    EXPECT_TRUE(mentions(plan_of(path).notes.at(0), "mark of bend 2 falls 20 mm before the end of bend 1"));
}

TEST(Blockers, AFoldBlocksAPipeThatHasNoTable) {
    Path mitred = corner_part();
    change_settings(mitred.nodes[2], [](NodeSettings& own) { own.sharp = true; });
    Path bundle = corner_part();
    bundle.style.bundle.count = 2;
    Path hose = corner_part();
    hose.style.tube.curve.smoothing = Smoothing::spline;
    for (auto [path, radius] : {std::pair(mitred, 21), {bundle, 12}, {hose, 45}}) {
        EXPECT_FALSE(plan_of(path).table);
        EXPECT_TRUE(plan_of(path).blockers.empty());
        path.style.tube.section.radius = radius * mm;
        EXPECT_FALSE(problems_of(path).empty()) << radius;
        EXPECT_FALSE(plan_of(path).blockers.empty()) << radius;
    }
}

TEST(Blockers, AValveWithNoRoomBlocksItsRun) {
    Path path = part({{0, 0, 0}, {15, 0, 0}}, 20);
    path.valves.push_back({{1, 2}});
    EXPECT_EQ(plan_of(path).blockers.at(0).kind->name, "fitting-does-not-fit");
}

}  // namespace
}  // namespace tubewright
