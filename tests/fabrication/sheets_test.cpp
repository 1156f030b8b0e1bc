#include "core/io/sheets.hpp"
#include "core/fabrication/stock.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/io/sheets/part_views.hpp"
#include "core/io/sheets/wording.hpp"
#include "tests/fabrication/parts.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

constexpr Tape sixteenths{Unit::in, 16};

std::string cell_of(const Cells& cells, std::size_t row, std::string_view heading) {
    return cells.at(row).at(static_cast<std::size_t>(std::ranges::find(cells[0], heading) - cells[0].begin()));
}

TEST(Tape, WritesFractionsInTheirLowestTerms) {
    EXPECT_EQ(sixteenths.number(5.1875 * inch), "5 3/16");
    EXPECT_EQ(sixteenths.number(0.49 * inch), "1/2");
    EXPECT_EQ(sixteenths.number(2.97 * inch), "3");
    EXPECT_EQ(sixteenths.number(-0.75 * inch), "-3/4");
    EXPECT_EQ(sixteenths.size(0.095 * inch), "0.095");
    EXPECT_EQ(Tape{}.length(131.76 * mm), "131.8 mm");
    EXPECT_EQ(format_rotation(-179.97), "180");
}

TEST(Sheets, RoundRunningMarksSoThatErrorsNeverAddUp) {
    BendTable table{std::vector<BendRow>(40, {2.03 * inch, 180, 90, inch}), 2.03 * inch};
    Path path = part({}, 1, inch);
    apply_bend_table(path, table);
    const Cells cells = bend_cells(plan_of(path), sixteenths);
    const auto inches = [&](std::size_t row, std::string_view heading) {
        return parse_length(cell_of(cells, row, heading), Unit::in).value() / inch;
    };
    double sum = 0;
    for (std::size_t row = 1; row <= 40; ++row) {
        sum += inches(row, "Straight");
        EXPECT_NEAR(inches(row, "Start mark"), static_cast<double>(row) * (2.03 + pi / 2) - pi / 2, 1.0 / 32);
        EXPECT_NEAR(sum, inches(row, "Start mark"), 1e-9);
        sum += inches(row, "In bend");
    }
}

/// Works a bender whose die is fixed: the tube feeds along -X, with end B toward +X, and each bend swings the part
/// that is already made. It returns the corners.
std::vector<Vec3> bend_by_hand(const Cells& cells) {
    std::vector<Vec3> made{Vec3(0)};
    for (std::size_t row = 1; row < cells.size(); ++row) {
        for (Vec3& point : made) point.x -= 100;
        made.emplace_back(0);
        if (row + 1 == cells.size()) break;
        const std::string turn = cell_of(cells, row, "Turn tube");
        // What is clockwise to someone who looks along -X is right-handed about -X.
        const double clockwise = turn == "none" ? 0 : std::stod(turn) * (turn.ends_with(" CCW") ? -1 : 1);
        for (Vec3& point : made) point = rotated(rotated(point, -x_axis, to_radians(clockwise)), z_axis, pi / 2);
    }
    return made;
}

TEST(Sheets, FollowingTheirWordsAtABenderMakesThePartAndNotItsMirror) {
    for (const double z : {100, -100}) {
        for (const RotationSign sign : {RotationSign::right_handed, RotationSign::left_handed}) {
            Path path = corner_part(z);
            path.style.bender.rotation_sign = sign;
            const Cells cells = bend_cells(plan_of(path), {});
            const std::vector<Vec3> p = bend_by_hand(cells);
            EXPECT_NEAR(glm::dot(glm::cross(p[1] - p[0], p[2] - p[1]), p[3] - p[2]), 100 * 100 * z, 1e-3);
            const bool positive = cell_of(cells, 2, "Rotation").starts_with('+');
            const bool clockwise = cell_of(cells, 2, "Turn tube").ends_with(" CW");
            EXPECT_TRUE(mentions(text_sheet(sheet_of({path})), positive == clockwise ? "(CW) for" : "(CCW) for"));
        }
    }
}

TEST(Sheets, OverallSizesAreOverTheOutsideOfTheTube) {
    const BentShape shape = shape_of(table_of(part({{0, 0, 0}, {100, 0, 0}, {100, 40, 0}, {0, 40, 0}}, 20)));
    EXPECT_NEAR(reach_along(shape, 4 * mm, x_axis).distance / mm, 104, 1e-9);
    EXPECT_NEAR(reach_along(shape, 4 * mm, -x_axis).distance / mm, 0, 1e-9);
    EXPECT_NEAR(reach_along(shape, 4 * mm, y_axis).distance / mm, 44, 1e-9);
}

TEST(Sheets, NamesStayText) {
    Path path = corner_part();
    path.name = "=1+1\n<script>\"&";
    path.style.bender.name = "@<b>";
    apply_stock(path.style, {"-<i>", "", 8 * mm, mm, 20 * mm});
    const JobSheet sheet = sheet_of({path});
    const std::string html = html_sheet(sheet, "</title><u>").value();
    for (const char* markup : {"<script", "<i>", "@<b>", "<u>", "http", "url("})
        EXPECT_FALSE(mentions(html, markup)) << markup;
    EXPECT_TRUE(mentions(html, "=1+1 &lt;script&gt;&quot;&amp;"));
    EXPECT_TRUE(mentions(html, "<svg"));
    const std::string csv = csv_sheet(sheet).value();
    for (const char* cell : {"\n\"'=1+1 <script>\"\"&\",", ",\"'@<b>\",", "\n\"'-<i>\","})
        EXPECT_TRUE(mentions(csv, cell));
}

/// It stands for a kind that belongs to no path.
struct ProjectFault {
    static ProblemKind kind;
};
ProblemKind ProjectFault::kind{.name = "fault", .describe = [](const Problem&, Unit) { return std::string("Gone."); }};

TEST(Sheets, AProblemWithNoPathIsPrintedOrBlocksAsItsKindSays) {
    JobSheet sheet = sheet_of({corner_part()});
    sheet.project_problems.emplace_back(ProjectFault{}, ProblemPlace{});
    ProjectFault::kind.on_sheet = OnSheet::warns;
    for (const std::string& form : {text_sheet(sheet), csv_sheet(sheet).value(), html_sheet(sheet, "").value()})
        EXPECT_TRUE(mentions(form, "Project: fault: Gone."));
    ProjectFault::kind.on_sheet = OnSheet::blocks;
    EXPECT_TRUE(sheet.is_blocked());
    EXPECT_TRUE(mentions(html_sheet(sheet, "").error().message, "Gone."));
}

TEST(Sheets, EveryFormPrintsAClashOnBothOfItsParts) {
    Path post = part({{50, 0, -50}, {50, 0, 50}}, 20);
    post.name = "Post";
    const JobSheet sheet = sheet_of({corner_part(), post});
    EXPECT_FALSE(sheet.is_blocked());
    EXPECT_EQ(sheet.problems().size(), 1);
    for (const BendPlan& plan : sheet.plans) EXPECT_EQ(plan.warnings.size(), 1);
    for (const std::string& form : {text_sheet(sheet), csv_sheet(sheet).value(), html_sheet(sheet, "").value()})
        EXPECT_TRUE(mentions(form, "clash: The tube runs into Post"));
}

using SheetFiles = ScratchTest;

TEST_F(SheetFiles, NoSheetIsWrittenForAPartThatShrank) {
    const JobSheet sheet = sheet_of({corner_part(), corner_part(10)});
    for (const char* name : {"a.html", "a.csv"})
        EXPECT_TRUE(refused_with(write_sheet(sheet, "", folder / name), "10 mm of straight is missing"));
    EXPECT_TRUE(listing().empty());
}

TEST(Sheets, NoFormHasCornerMarksBesideADieOffset) {
    Path path = corner_part();
    EXPECT_TRUE(mentions(csv_sheet(sheet_of({path})).value(), ",20,80,100,90,"));
    path.style.bender.die_offset = 5 * mm;
    EXPECT_TRUE(mentions(csv_sheet(sheet_of({path})).value(), ",20,75,,90,"));
    EXPECT_FALSE(mentions(text_sheet(sheet_of({path})), "Corner mark"));
}

}  // namespace
}  // namespace tubewright
