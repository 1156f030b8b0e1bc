#include "core/fabrication/bender_settings.hpp"
#include "core/io/project.hpp"
#include "core/io/workshop.hpp"
#include "tests/fabrication/parts.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

TEST(Stock, HasTheStandardsSizes) {
    const auto expect_size = [](const char* name, double diameter, double wall, double unit) {
        const StockSize size = find_stock(name).value();
        EXPECT_NEAR(size.diameter / unit, diameter, 1e-9) << name;
        EXPECT_NEAR(size.wall / unit, wall, 1e-9) << name;
    };
    expect_size("DN50 sch 40", 60.3, 3.91, mm);
    expect_size("nps 2 Sch40", 2.375, 0.154, inch);
    expect_size("NPS 1-1/4\" schedule 80", 1.66, 0.191, inch);
    expect_size("sch 80 DN40", 48.3, 5.08, mm);
    expect_size("3/4 copper L", 0.875, 0.045, inch);
    expect_size("emt 1.5", 1.74, 0.065, inch);
    expect_size("1.75 x .120", 1.75, 0.12, inch);
    expect_size("25x2mm", 25, 2, mm);
    EXPECT_NEAR(find_stock("NPS 12 sch 40")->bend_radius / inch, 18, 1e-9);
    EXPECT_NEAR(find_stock("DN300 sch 40")->bend_radius / mm, 457, 1e-9);
}

TEST(Stock, AnInchPipePrintsItsOwnFigures) {
    Path path = part({{0, 0, 0}, {30, 0, 0}}, 3, inch);
    apply_stock(path.style, find_stock("NPS 1-1/2 sch 40").value());
    EXPECT_EQ(sheet_of({path}, shop_tape(Unit::in)).parts.at(0).size, "Ø1.9 in, wall 0.145 in");
}

TEST(Stock, EachMetricPipeIsItsInchPipeRounded) {
    int pairs = 0;
    for (const StockSize& metric : standard_stock()) {
        if (!metric.name.starts_with("DN")) continue;
        // Its other name is such as "NPS 2 / DN50 Sch 40".
        const std::string& both = metric.other_names.at(0);
        const StockSize exact = find_stock(both.substr(0, both.find(" / ")) + both.substr(both.find(" Sch"))).value();
        EXPECT_NEAR(metric.diameter, exact.diameter, 0.0501 * mm) << both;
        EXPECT_NEAR(metric.wall, exact.wall, 0.00501 * mm) << both;
        EXPECT_NEAR(metric.bend_radius, exact.bend_radius, 0.5 * mm) << both;
        EXPECT_TRUE(metric.is_called(both));
        ++pairs;
    }
    EXPECT_EQ(pairs, 26);
}

TEST(Stock, EverySizeIsSoundAndIsFoundByEachOfItsNames) {
    for (const StockSize& size : standard_stock()) {
        EXPECT_LT(2 * size.wall, size.diameter) << size.name;
        EXPECT_GT(size.bend_radius, size.diameter) << size.name;
        EXPECT_EQ(find_stock(size.name + " ."), size);
        for (const std::string& name : size.other_names) EXPECT_EQ(find_stock(name), size);
    }
}

TEST(Stock, ANameThatIsNotQuiteRightListsNearOnes) {
    EXPECT_TRUE(refused_with(find_stock("DN55 sch 40"), "DN50 Sch 40"));
    EXPECT_TRUE(refused_with(find_stock("DN50"), "DN50 Sch 80"));
    EXPECT_TRUE(refused_with(find_stock("25 x 2 in"), "Tube 25 x 2 mm"));
    EXPECT_FALSE(find_stock("NPS 50 sch 40"));
}

TEST(Stock, TheNameIsSavedWithItsSizesAndIsDroppedWhenTheyChange) {
    Path path = corner_part();
    apply_stock(path.style, {"Shop special", "", 31 * mm, 1.7 * mm, 40 * mm});
    Document document;
    document.add(path);
    Style style = project_from_text(project_to_text(document).value())->paths.find(1)->style;
    EXPECT_EQ(stock_name(style), "Shop special");
    EXPECT_EQ(style.tube.curve.elbow.bend_radius, 40 * mm);
    style.tube.section.radius = 16 * mm;
    EXPECT_EQ(stock_name(style), "");
}

TEST(Stock, ADieKeepsItsRadiusAndAChangedBenderLosesItsName) {
    Style style;
    apply_bender(style, {.name = "Bench", .die_radius = 0.1});
    apply_stock(style, find_stock("25x2").value());
    EXPECT_EQ(style.tube.curve.elbow.bend_radius, 0.1);
    set_bender_setting(style, *find_style_parameter("die-radius"), 0.2);
    EXPECT_EQ(style.tube.curve.elbow.bend_radius, 0.2);
    EXPECT_EQ(style.bender.name, "");
}

using Workshop = ScratchTest;

TEST_F(Workshop, ReadsATypedTableAndKeepsItWhenASizeIsAdded) {
    put("stock.csv", "# From the rack\nStock\nWall;Name;Diameter [mm]\n1,5 mm;Hydraulic 14;14\n\n;Solid bar;1/2in\n");
    ASSERT_TRUE(succeeded(save_own_stock({"=Odd, \"one\"", "", 1.625 * inch, 0.083 * inch, 7 * inch}, folder)));
    const std::vector<StockSize> own = load_own_stock(folder).value();
    ASSERT_EQ(own.size(), 3);
    EXPECT_NEAR(own[0].wall / mm, 1.5, 1e-9);
    EXPECT_NEAR(own[0].bend_radius / mm, 42, 1e-9);
    EXPECT_EQ(own[2].name, "=Odd, \"one\"");
    EXPECT_NEAR(own[2].wall / inch, 0.083, 1e-9);
    EXPECT_TRUE(mentions(contents("stock.csv"), "# From the rack"));
    EXPECT_NEAR(find_stock("solid BAR", own)->diameter / inch, 0.5, 1e-9);
    ASSERT_TRUE(succeeded(forget_own_stock("solid bar", folder)));
    EXPECT_EQ(load_own_stock(folder)->size(), 2);
}

TEST_F(Workshop, RefusesWhatIsDoubtfulAndLeavesTheFileAlone) {
    for (const auto& [text, message] : {std::pair("name,diameter\nA,25\n", "line 2: diameter: \"25\" needs a unit"),
                                        {"name,diamter\n", "line 1: column \"diamter\""},
                                        {"name,diameter,wall\nA,10mm,5mm\n", "line 2: the wall"},
                                        {"name,diameter\nA,1in\na,2in\n", "line 3: the name"}}) {
        put("stock.csv", text);
        EXPECT_TRUE(refused_with(load_own_stock(folder), message));
    }
    const std::string before = contents("stock.csv");
    EXPECT_FALSE(save_own_stock({"B", "", 0.02, 0, 0.06}, folder));
    EXPECT_EQ(contents("stock.csv"), before);
}

TEST_F(Workshop, DoesNotRewriteLettersThatItCouldNotRead) {
    const std::string text = "name,diameter\n\330 25,25mm\n";
    put("stock.csv", text);
    EXPECT_TRUE(refused_with(save_own_stock({"B", "", 0.02, 0, 0.06}, folder), "save it as CSV UTF-8"));
    EXPECT_EQ(contents("stock.csv"), text);
}

TEST_F(Workshop, KeepsEverySettingOfABender) {
    const Bender bender{"Draw 6", 0.15, -0.02, 0.1, 2.5, 1, 0.07, RotationSign::left_handed};
    EXPECT_TRUE(refused_with(find_bender("Draw 6", folder), "has none"));
    ASSERT_TRUE(succeeded(save_bender({"draw 6"}, folder / "new")));
    ASSERT_TRUE(succeeded(save_bender(bender, folder / "new")));
    EXPECT_EQ(load_benders(folder / "new"), std::vector{bender});
    EXPECT_TRUE(refused_with(find_bender("Draw 7", folder / "new"), "\"Draw 6\""));
}

}  // namespace
}  // namespace tubewright
