#include "core/io/sheets.hpp"
#include "tests/fabrication/parts.hpp"
#include "tests/support/mentions.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

/// A 40 x 5 bar, which lies flat where it starts.
Path flat_bar(const std::vector<Vec3>& points, double bend_radius = 60) {
    Path path = part(points, bend_radius);
    path.style.tube.section = {
        .shape = SectionShape::rectangle, .radius = 20 * mm, .height = 5 * mm, .corner_radius = 0};
    return path;
}

const std::vector<Vec3> turning_up{{0, 0, 0}, {300, 0, 0}, {300, 0, 300}};
const std::vector<Vec3> turning_left{{0, 0, 0}, {300, 0, 0}, {300, 300, 0}};

TEST(DieFaces, EverySheetNamesTheFaceOfEachBend) {
    const JobSheet sheet =
        sheet_of({flat_bar({{0, 0, 0}, {300, 0, 0}, {300, 0, 300}, {300, 300, 300}, {600, 300, 300}})});
    for (const std::string& text : {text_sheet(sheet), csv_sheet(sheet).value(), html_sheet(sheet, "Bar").value()}) {
        EXPECT_TRUE(mentions(text, "In bends 1 and 3, the 40 mm face (the easy way) lies against the die."));
        EXPECT_TRUE(mentions(text, "In bend 2, the 5 mm face (the hard way) lies against the die."));
        EXPECT_FALSE(mentions(text, "skew"));
    }
    EXPECT_TRUE(plan_of(corner_part()).die_faces.empty());
}

TEST(DieFaces, ABendThatIsSkewToTheFacesIsPointedOut) {
    Path path = flat_bar({{0, 0, 0}, {300, 0, 0}, {300, 100, 100 * std::sqrt(3.0)}});
    const BendPlan plan = plan_of(path);
    EXPECT_NEAR(plan.die_faces.at(0).skew, 30, 1e-4);
    EXPECT_TRUE(mentions(plan.notes.at(0), "in bend 1, so the part will twist: the 40 mm face (the easy way) is 30°"));
    path.style.tube.roll = -30;
    EXPECT_NEAR(plan_of(path).die_faces.at(0).skew, 0, 1e-4);
}

TEST(DieFaces, ATwistIsPointedOut) {
    Path path = flat_bar({{0, 0, 0}, {1000, 0, 0}});
    path.style.tube.twist = 90;
    EXPECT_TRUE(mentions(plan_of(path).notes.at(0), "twists by 90°"));
}

TEST(DieFaces, ALoopIsCountedFromItsEndA) {
    Path path = flat_bar({{0, 0, 0}, {300, 0, 0}, {300, 0, 900}, {0, 0, 900}});
    path.style.tube.curve.closed = true;
    EXPECT_TRUE(mentions(plan_of(path).notes.back(), "In bends 1 to 4, the 40 mm face"));
}

TEST(DieFaces, AHexagonLiesOnAFlatAndAnAngleOnASideOfItsOutline) {
    const auto face_of = [](const std::vector<Vec3>& points, const SectionOptions& section) {
        Path path = part(points, 100);
        path.style.tube.section = section;
        return plan_of(path).die_faces.at(0);
    };
    const SectionOptions hexagon{.shape = SectionShape::polygon, .radius = 10 * mm, .sides = 6};
    EXPECT_NEAR(face_of(turning_up, hexagon).skew, 0, 1e-4);
    EXPECT_NEAR(face_of(turning_left, hexagon).skew, 30, 1e-4);
    SectionOptions angle{.shape = SectionShape::custom,
                         .outline = {{0, 0}, {30, 0}, {30, 3}, {3, 3}, {3, 20}, {0, 20}}};
    for (Vec2& corner : angle.outline) corner *= mm;
    EXPECT_EQ(face_of(turning_up, angle).name, "the top of the outline (+y)");
    EXPECT_EQ(face_of(turning_left, angle).name, "the right of the outline (+x)");
}

TEST(DieFaces, ADieIsJudgedByTheThicknessInThePlaneOfTheBend) {
    for (const auto& [points, blockers] : {std::pair(turning_up, ""), {turning_left, "tight-die 1"}}) {
        Path path = flat_bar(points, 30);
        const bool noted = mentions(text_sheet(sheet_of({path})), "would split or buckle");
        EXPECT_EQ(noted, points == turning_left);
        path.style.bender.die_radius = 30 * mm;
        EXPECT_EQ(summary_of(plan_of(path).blockers), blockers);
    }
}

}  // namespace
}  // namespace tubewright
