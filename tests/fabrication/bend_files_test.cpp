#include "core/fabrication/stock.hpp"
#include "core/io/import.hpp"
#include "core/io/import/tables/bend_import.hpp"
#include "core/io/sheets.hpp"
#include "tests/fabrication/parts.hpp"
#include "tests/io/scratch.hpp"
#include "tests/support/expect.hpp"

namespace tubewright {
namespace {

class BendFiles : public ScratchTest {
protected:
    Result<OpenedDocument> open(std::string_view text, const ImportOptions& options = {.unit = Unit::mm}) {
        return open_document(put("part.csv", text), options);
    }

    /// Whether the text is `corner_part`.
    testing::AssertionResult is_corner_part(std::string_view text,
                                            const ImportOptions& options = {.unit = Unit::mm, .bend_radius = 20 * mm}) {
        const Result<OpenedDocument> opened = open(text, options);
        if (!opened) return succeeded(opened);
        std::vector<Vec3> points;
        for (const Node& node : opened->document.paths.find(1)->nodes) points.push_back(node.position / mm);
        return all_near(points, {{0, 0, 0}, {100, 0, 0}, {100, 100, 0}, {100, 100, 100}}, 1e-6) << " in " << text;
    }
};

TEST_F(BendFiles, AreReadAsPeopleWriteThem) {
    const char* titled =
        "Side bar\n\nBend;Feed (cm);Rotate;Bend angle;CLR "
        "(mm)\n1;8,0;;90°;20\n\n2;6;90,0;90°;20\n3;8;-;-\nTotal;22\nDrawn by the shop\n";
    for (const char* text : {"length,rotation,angle\n80,0,90\n60,90,90\n80\n", "L R A\n80 0 90\n60 -270 90\n80 0 0\n",
                             titled, "# Y\tB\tC\n80\t0\t90\n25\t40\t0\n35\t50\t90\n80\n",
                             "Angle,Rotation (left-handed),Straight\ndeg,deg,m\n90,0,0.08\n90,-90,0.06\n,,80mm\n"}) {
        EXPECT_TRUE(is_corner_part(text));
    }
    EXPECT_TRUE(is_corner_part(
        "80,0,90,20\n60,-90,90,20\n80\n",
        {.unit = Unit::mm, .columns = "length,rotation,angle,radius", .rotation_sign = RotationSign::left_handed}));
    EXPECT_FALSE(open("x,y,z,length,rotation,angle\n0,0,0,1,2,3\n5,0,0,1,2,3\n")->bend_table);
}

TEST_F(BendFiles, SayWhatTheyHadToAssume) {
    const std::vector<std::string> warnings = open("length,rotation,angle\n80,0,90\n60,90,90\n80\n")->warnings;
    ASSERT_EQ(warnings.size(), 2);
    EXPECT_TRUE(mentions(warnings[0], "radius"));
    EXPECT_TRUE(mentions(warnings[1], "mirror image"));
    EXPECT_TRUE(open("length,rotation,angle,radius\n80,0,90,9\n60,180,90,9\n80\n")->warnings.empty());
    EXPECT_TRUE(mentions(open("L,R,A\n80,0,90\n")->warnings.at(0), "line 2: a part ends"));
}

TEST_F(BendFiles, RefuseRowsThatWouldMakeAnotherPart) {
    for (const auto& [rows, message] : {std::pair("80,0,-90\n", "line 2: column \"angle\": an angle is never negative"),
                                        {"80,0,90\n-5,0,90\n", "line 3"},
                                        {"80,0,90\n60,90,\n80\n", "line 3: there is a rotation"},
                                        {"80,0,90\n60\n80,0,90\n", "line 4: the row above has no angle"},
                                        {"80,0,90\n,0,90\n", "line 3: the length is missing"},
                                        {"80,0,90mm\n", "not an angle"},
                                        {"80,0,90\nsee,note,here\n80\n", "line 3"},
                                        {"80,0,90\260\n80\n", "is not UTF-8"},
                                        {"80,0,400\n", "at most 360"},
                                        {"", "no bends"}}) {
        EXPECT_TRUE(refused_with(open(std::string("length,rotation,angle\n") + rows), message));
    }
    EXPECT_TRUE(refused_with(open("length [µm],rotation,angle\n80,0,90\n"), "is \"µm\""));
    EXPECT_EQ(open("Part,L,R,A\n#1,80,0,90\n#1,80\n#2,50\n").value().document.paths.size(), 2);
    EXPECT_EQ(open("Part,L,R,A\nHoop,80,0,90\nHOOP,80\n").value().document.paths.size(), 1);
    EXPECT_EQ(open(",L,R,A\n,80,0,90\n,80\n\n,Parts list,checked\n,Item,Size,Count\n,Tube,25,1\n")
                  .value()
                  .document.paths.size(),
              1);
    EXPECT_TRUE(refused_with(open("length,angle\n80,90\n"), "needs a rotation column"));
    EXPECT_TRUE(refused_with(open("length,rotation,angle (rad)\n80,0,1.57\n"), "degrees"));
    EXPECT_TRUE(refused_with(open("length,rotation (ccw),angle\n80,0,90\n"), "right-handed or left-handed"));
}

TEST_F(BendFiles, ASheetReadsBackAsTheSameParts) {
    Path first = corner_part();
    first.name = "=A \"1\"";
    first.style.bender = {.die_offset = 5 * mm, .gain = 10 * mm, .rotation_sign = RotationSign::left_handed};
    apply_stock(first.style, find_stock("6x1").value());
    Path rope = first;
    rope.style.rope.construction = Construction::laid3;
    Path second = corner_part(-100);
    second.name = first.name;
    const Result<OpenedDocument> opened = open(csv_sheet(sheet_of({first, rope, second}, {Unit::in, 16})).value(), {});
    ASSERT_TRUE(succeeded(opened));
    ASSERT_EQ(opened->document.paths.size(), 2);
    EXPECT_TRUE(mentions(opened->warnings.at(0), "left out"));
    EXPECT_EQ(stock_name(opened->document.paths.find(1)->style), "Tube 6 x 1 mm");
    for (const auto& [id, was] : {std::pair(1U, first), std::pair(2U, second)}) {
        const Path& path = *opened->document.paths.find(id);
        EXPECT_EQ(path.name, was.name);
        EXPECT_EQ(path.style.bender.rotation_sign, was.style.bender.rotation_sign);
        EXPECT_NEAR(table_of(path).bends.at(1).rotation, -90, 1e-6);
        EXPECT_NEAR(centreline_of(path).length, centreline_of(was).length, 1e-7);
    }
}

TEST_F(BendFiles, NeverTakeRowNumbersForAngles) {
    const std::string rows = "\n1,80,0,90\n2,60,90,90\n3,80\n";
    for (const std::string heading : {"Angle of bend", "Degrees", "Degree of bend"})
        EXPECT_TRUE(is_corner_part(std::string("Bend,Length,Rotation,").append(heading).append(rows)));
    EXPECT_TRUE(refused_with(open("Bend,Length,Rotation,Sweep" + rows), "may hold the angles"));
    EXPECT_TRUE(refused_with(open("Bend,Length,Rotation,Radius" + rows), "seems to number the rows"));
    EXPECT_TRUE(is_corner_part("Length,Rotation,Bend\n80,0,90\n60,90,90\n80\n"));
    EXPECT_TRUE(succeeded(open("Length,Rotation,Bend [deg]\n80,0,1\n60,90,2\n80\n")));
}

TEST_F(BendFiles, GiveEachColumnItsOwnUnit) {
    const std::string header = "Length,Rotation,Angle,Radius\n";
    const std::string rows = "\n80,0,90,2\n60,90,90,2\n80\n";
    EXPECT_TRUE(is_corner_part(header + "mm,deg,deg,cm" + rows, {}));
    EXPECT_TRUE(is_corner_part("Length (mm) Rotation Angle Radius (cm)\n80 0 90 2\n60 90 90 2\n80\n", {}));
    EXPECT_TRUE(refused_with(open(header + "mm,deg,rad,in" + rows), "degrees for angles"));
    EXPECT_TRUE(refused_with(open(header + "yd,deg,deg,in" + rows), "\"yd\""));
    EXPECT_TRUE(refused_with(open("Length,Rotation,Angle,CLR [cm]" + rows, {}), "give that with --unit"));
    EXPECT_TRUE(is_corner_part("Length,Rotation,Angle,CLR [cm]" + rows));
}

TEST_F(BendFiles, KeepTheirUnitsAndSignUnderGivenColumns) {
    const ImportOptions options{.columns = "length,rotation,angle,radius"};
    for (const std::string header :
         {"Feed [cm],Rotation (left-handed),Angle,CLR [mm]", "Push [cm],Roll [left-handed],Sweep,Die [mm]",
          "Push,Roll,Sweep,Die\ncm,left-handed,deg,mm"})
        EXPECT_TRUE(is_corner_part(header + "\n8,0,90,20\n6,-90,90,20\n8\n", options));
    EXPECT_TRUE(is_corner_part("Hoop,left side,front\nUnits: mm\n80,0,90,20\n60,90,90,20\n80\n", options));
    EXPECT_TRUE(refused_with(open("Push,Roll,Sweep [rad]\n8,0,1.57\n8\n", options), "degrees"));
}

TEST_F(BendFiles, NeverChooseBetweenColumnsThatCouldBothBeMeant) {
    for (const auto& [text, message] : std::vector<std::array<std::string, 2>>{
             {"Bend,Length,Rotation,Sweep\n10,80,0,90\n20,60,90,90\n30,80\n", R"(line 2: either "Bend" or "Sweep")"},
             {"Length,Rotation,Angle,Bend angle\n80,0,120,60\n80\n", R"("Angle" and "Bend angle" mean the same)"},
             {"Feed,Straight,Rotation,Angle\n80,70,0,90\n80\n", "mean the same"},
             {"Length,Rotation,Angle,OD,Wall (gauge)\n80,0,90,50,16\n80\n", "\"Wall (gauge)\""},
             {"Length,Rotation,Angle\n80,5,0,90\n80\n", "line 2: there are 4 values where the header has 3"},
             {"Length Rotation Bend angle Radius\n80 0 90 20\n80\n", "a heading is one word"},
             {"Name,L,R,A\nB1,80,0,90\nB2,60,90,90\nEnd,80\n", "line 3: \"B2\" starts a new part"},
         }) {
        EXPECT_TRUE(refused_with(open(text), message));
    }
    for (const char* text : {"No,Length,Rotation,Bend,Note\n10,80,0,90,tight\n20,60,90,90\n30,80\n",
                             "Length,Straight,Rotation,Angle\n111,80,0,90\n203,60,90,90\n283,80\n",
                             "Length,Rotation,Angle,Note\n80,0,90,Cut length: 283\n60,90,90\n80\n"}) {
        EXPECT_TRUE(is_corner_part(text));
    }
}

TEST(PastedBends, NeedAHeaderThatIsUnderstoodOrNone) {
    EXPECT_EQ(read_pasted_bends("80\t0\t45\n60\n", Unit::mm, {}).value().bends.at(0).angle, 45);
    EXPECT_TRUE(refused_with(read_pasted_bends("Push\tSweep\tRoll\n80\t45\t0\n60\n", Unit::mm, {}), "the header"));
    EXPECT_TRUE(refused_with(read_pasted_bends("1\t80\t0\t45\n2\t60\n", Unit::mm, {}), "number the rows"));
}

TEST(PastedBends, InAUnitThatIsNotKnownAreRefused) {
    for (const char* text : {"Units: yards\nlength,rotation,angle\n8,0,45\n6\n", "Units: yards\n8,0,45\n6\n"})
        EXPECT_TRUE(refused_with(read_pasted_bends(text, Unit::mm, {}), "line 1: the unit \"yards\"")) << text;
}

}  // namespace
}  // namespace tubewright
