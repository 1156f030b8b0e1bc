#include "core/io/sheets.hpp"
#include "core/io/sheets/wording.hpp"
#include "tests/fabrication/parts.hpp"
#include "tests/support/mentions.hpp"

namespace tubewright {
namespace {

/// In millimetres. The tubes here have a radius of 4.
testing::AssertionResult is_cut_to(const BendPlan& plan, const std::vector<double>& expected) {
    std::vector<double> cuts;
    cuts.reserve(plan.pieces.size());
    for (const CutPiece& piece : plan.pieces) cuts.push_back(piece.cut_length / mm);
    if (std::ranges::equal(cuts, expected, [](double a, double b) { return std::abs(a - b) < 1e-6; }))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(cuts);
}

/// Legs of 1000 along X, Y and Z, with a valve in the middle of the second.
Path valved_run() {
    Path path = part({{0, 0, 0}, {1000, 0, 0}, {1000, 1000, 0}, {1000, 1000, 1000}}, 20);
    path.valves.push_back({{2, 3}});
    return path;
}

TEST(Pieces, MeetInTheMiddleOfAJoint) {
    for (const JointStyle style : {JointStyle::flange, JointStyle::coupling, JointStyle::weld}) {
        Path path = part({{0, 0, 0}, {900, 0, 0}}, 20);
        path.style.fittings = {.joints = style, .joint_spacing = 0.4, .start = EndStyle::flange, .end = EndStyle::cap};
        EXPECT_TRUE(is_cut_to(plan_of(path), {300, 300, 300}));
    }
}

TEST(Pieces, GoARadiusIntoASocket) {
    // The valve is 16.8 long. The tee's run is 16, and its branch 8.48.
    Path run = part({{0, 0, 0}, {1000, 0, 0}}, 20);
    Path branch = part({{250, 0, 0}, {250, 500, 0}}, 20);
    run.valves.push_back({{1, 2}, 60});
    branch = branch_of(1, 0, branch);
    const JobSheet sheet = sheet_of({run, branch});
    EXPECT_TRUE(is_cut_to(sheet.plans[0], {246, 341.6, 395.6}));
    EXPECT_TRUE(is_cut_to(sheet.plans[1], {495.52}));
    EXPECT_TRUE(sheet.plans[1].notes.empty());
    EXPECT_EQ(sheet.parts[0].count, 4);
    EXPECT_NEAR(sheet.parts[0].cut_length / mm, 246 + 341.6 + 395.6 + 495.52, 1e-6);

    branch.style.fittings.branch = BranchStyle::saddle;
    const JobSheet notched = sheet_of({run, branch});
    EXPECT_TRUE(is_cut_to(notched.plans[0], {595.6, 395.6}));
    EXPECT_TRUE(is_cut_to(notched.plans[1], {500}));
    EXPECT_TRUE(mentions(notched.plans[1].notes.at(0), "notch"));
}

TEST(PartsList, AReducingTeeHasBothItsSizes) {
    Path branch = part({{250, 0, 0}, {250, 500, 0}}, 10);
    branch = branch_of(1, 0, branch);
    EXPECT_EQ(sheet_of({part({{0, 0, 0}, {1000, 0, 0}}, 20), branch}).parts.back().size, "for Ø4 mm, on Ø8 mm");
}

TEST(Pieces, AWeldedValveOrCrossReachesToItsWelds) {
    // A weld is 1.04 wide.
    Path run = part({{0, 0, 0}, {1000, 0, 0}}, 20);
    run.style.fittings.joints = JointStyle::weld;
    run.valves.push_back({{1, 2}, 60});
    Path left = part({{250, 0, 0}, {250, 500, 0}}, 20);
    Path right = part({{250, 0, 0}, {250, -500, 0}}, 20);
    EXPECT_TRUE(is_cut_to(sheet_of({run, branch_of(1, 0, left), branch_of(1, 0, right)}).plans[0],
                          {241.48, 350 - 8.52 - 8.92, 391.08}));
}

TEST(Pieces, HaveTheirOwnMarksGainAndDial) {
    Path path = valved_run();
    path.style.bender.gain = 10 * mm;
    const BendPlan plan = plan_of(path);
    EXPECT_TRUE(is_cut_to(plan, {1000 + 495.6 - 10, 495.6 + 1000 - 10}));
    EXPECT_NEAR(plan.marks[1].mark / mm, 475.6, 1e-9);
    EXPECT_NEAR(plan.marks[1].corner.value() / mm, 495.6, 1e-9);
    EXPECT_EQ(bend_cells(plan, {}).at(3), (std::vector<std::string>{"P2", "2", "475.6", "+90°", "90°", "20", "30.0",
                                                                    "475.6", "495.6", "none", "90°"}));
}

TEST(Pieces, EachMustBeLongEnoughForTheBender) {
    Path path = valved_run();
    path.style.bender.shortest_grip = 500 * mm;
    EXPECT_TRUE(mentions(first_blocker(path), "24.4 mm of straight is missing at the end of P1"));
    path.style.bender = {.die_offset = 480 * mm};
    EXPECT_TRUE(mentions(first_blocker(path), "bend 2 4.4 mm beyond the start of P2"));
}

TEST(Pieces, ALoopIsCutOnlyAtItsJointsIfOneIsOnItsLongestStraight) {
    Path loop = part({{0, 0, 0}, {100, 0, 0}, {100, 300, 0}, {0, 300, 0}}, 20);
    loop.style.tube.curve.closed = true;
    const double round = 800 - 160 + 40 * pi;
    for (const double along : {30, 50, 70}) {
        loop.valves = {{{2, 3}, along}};
        const BendPlan plan = plan_of(loop);
        EXPECT_TRUE(is_cut_to(plan, {round - 8.8})) << along;
        EXPECT_NEAR(plan.marks.at(0).start / mm, 300 - 3 * along - 20 - 4.4, 1e-6) << along;
        EXPECT_TRUE(plan.notes.empty());
    }
    loop.valves = {{{3, 4}, 50}};
    EXPECT_TRUE(is_cut_to(plan_of(loop), {round / 4 - 4.4, round * 3 / 4 - 4.4}));
    EXPECT_TRUE(mentions(plan_of(loop).notes.at(0), "Ends A and B meet"));
}

TEST(Pieces, APipeWithNoTableIsDividedToo) {
    Path mitred = valved_run();
    mitred.style.tube.curve.smoothing = Smoothing::mitre;
    EXPECT_TRUE(is_cut_to(plan_of(mitred), {1495.6, 1495.6}));
    Path bundle = part({{0, 0, 0}, {900, 0, 0}}, 20);
    bundle.style.bundle.count = 2;
    EXPECT_TRUE(is_cut_to(plan_of(bundle), {900, 900}));
    bundle.style.fittings = {.joints = JointStyle::coupling, .joint_spacing = 0.5, .end = EndStyle::cap};
    EXPECT_TRUE(is_cut_to(plan_of(bundle), {450, 450, 450, 450}));
}

TEST(Pieces, EveryFormGivesEachItsCutLength) {
    Path path = valved_run();
    path.valves[0].along = 25;
    path.style.bender.gain = 10 * mm;
    const JobSheet sheet = sheet_of({path});
    const std::string csv = csv_sheet(sheet).value();
    for (const std::string& form : {text_sheet(sheet), csv, html_sheet(sheet, "").value()}) {
        for (const char* words : {"1235.6", "1735.6", "Valve (4.4 mm taken off)", "slip-on"})
            EXPECT_TRUE(mentions(form, words));
    }
    EXPECT_TRUE(mentions(csv, "\"Part P2\",2,725.6,90,90,20,725.6,745.6,90,"));
    EXPECT_TRUE(mentions(csv, "\"Part P2\",end,980,"));
}

}  // namespace
}  // namespace tubewright
