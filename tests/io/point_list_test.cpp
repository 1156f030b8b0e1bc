#include "core/io/import.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

using Points = std::vector<Vec3>;

Points points_of(const std::vector<Node>& nodes) {
    Points points(nodes.size());
    std::ranges::transform(nodes, points.begin(), &Node::position);
    return points;
}

class PointListTest : public ScratchTest {
protected:
    Result<OpenedDocument> open(std::string_view text, const ImportOptions& options = {}) {
        return open_document(put("points.csv", text), options);
    }

    std::vector<PathPtr> paths(std::string_view text, const ImportOptions& options = {}) {
        const Result<OpenedDocument> opened = open(text, options);
        EXPECT_TRUE(succeeded(opened)) << text;
        return opened ? opened->document.paths.list() : std::vector<PathPtr>();
    }

    void expect_points(std::string_view text, const std::vector<Points>& wanted, const ImportOptions& options = {}) {
        std::vector<Points> found;
        for (const PathPtr& path : paths(text, options)) found.push_back(points_of(path->nodes));
        EXPECT_TRUE(found == wanted) << text;
    }
};

TEST_F(PointListTest, OneTableAsPeopleSaveIt) {
    for (const char* text : {
             "0,0,0\n1.5,0,0\n1.5,2.5,-3\n",
             "0, 0, 0\r+1.5, 0, 0\r1.5, 25e-1, -3",
             "0,0,0\r\r\n1.5,0,0\r\r\n1.5,2.5,\u22123\r\r\n",
             "\ufeffX;Y;Z\r\n0;0;0\r\n1,5;0;0\r\n1,5;2,5;-3\r\n",
             "0;0;0;\n1,500;0;0;\n1,500;2,500;-3;\n",
             "sep=|\n0|0|0\n1.5|0|0\n1.5|2.5|-3\n",
             "0,0 0,0 0,0\n1,5 0,0 0,0\n1,5 2,5 -3,0\n",
             "\n  0 0\t0\n1.5   0  0 # the corner\n1.5 2.5 -3\n\n\n",
             "\"0\",\"0\",\"0\"\n\"1,5\",\"0\",\"0\"\n\"1,5\",\"2,5\",\"-3\"\n",
             ",0,0,0\n,1.5,0,0\n,1.5,2.5,-3\n,,,\n",
             "Route 7\n\nz\ty\tx\n0\t0\t0\n\n0\t0\t1.5\n-3\t2.5\t1.5",
             "# Made by a script\n# y_m,x_m,z_m,width_m\n0,0,0,9\n#7,7,7,9\n0,1.5,0,9\n2.5,1.5,-3,9\n",
             "// columns: y x z\n0,0,0\n0,1.5,0\n2.5,1.5,-3\n",
             "# y is north and x is east\n0 0 0\n1.5 0 0\n1.5 2.5 -3\n",
             "y (cm) x (mm) z (m)\n0 0 0\n0 1500 0\n250 1500 -3\n",
             "x,y,z\n(mm),(cm),(m)\n0,0,0\n1500,0,0\n1500,250,-3\n",
             "Units: mm\nx,y,z\n0,0,0\n\"1,500.0\",0,0\n\"1,500.0\",\"2,500.0\",\"-3,000.0\"\n",
             "x [mm];y [mm];z [mm]\n0;0;0\n1.500,0;0;0\n1.500;2 500;-3.000\n",
             "0,0,0\n1500mm,0,0\n1.5m,250 cm,-3\n",
             "#,Name,PosX,PosY,PosZ\n1,\"a, b\",0,0,0\n2,b,1.5,0,0\n3,c,1.5,2.5,-3\n,Total,3,2.5,-3\n",
             "Rig,12,40\n,Depth,TVD[m],North[m],East[m]\n,0,0,0,0\n,,,,\n,1,0,0,1.5\n,9,3,2.5,1.5\n,,,,\n",
             "x,y,z,note\n0,0,0,\"two\nlines\"\n1.5,0,0,2\" pipe\n1.5,2.5,-3,\n\"Datum 1,2,3\n4,5,6\",,\n",
             "Easting,Northing,Elevation\n0,0,0\n1.5,0,0\n1.5,2.5,-3\nLength,5.4\nDrawn by hand\n",
             "Unit: Boiler\nname,x,y,z\na,0,0,0\nb,1.5,0,0\nc,1.5,2.5,-3\nMin,0,0,-3\nMax,1.5,2.5,0\n",
             "Stra\337e\nx,y,z\n0,0,0\n1.5,0,0\n1.5,2.5,-3\n",
         }) {
        expect_points(text, {{{0, 0, 0}, {1.5, 0, 0}, {1.5, 2.5, -3}}});
    }
}

TEST_F(PointListTest, SaysHowToSaveTextThatIsNotUtf8) {
    std::string wide = "\xff\xfe";
    for (const char c : std::string("x\ty\r\n1\t2\r\n3\t4\r\n")) wide += {c, '\0'};
    EXPECT_TRUE(refused_with(open(wide), "is not UTF-8 text"));
}

TEST_F(PointListTest, SeparatesPaths) {
    const std::vector<Points> two{{{0, 0, 0}, {1, 0, 0}}, {{0, 5, 0}, {1, 5, 0}}};
    expect_points("0,0\n1,0\n\n\n0,5\n1,5\n", two);
    expect_points("path,x,y\nA,0,0\nB,0,5\n\nA,1,0\nB,1,5\n", two);
    expect_points("Pipe name\tx\ty\nHot 1\t0\t0\n\t1\t0\nHot 2\t0\t5\n\t1\t5\n", two);
    expect_points("id,x,y\n7,0,0\n7,1,0\n8,0,5\n8,1,5\n", two);
    expect_points("id,x,y\n1,0,0\n2,1,0\n3,0,5\n", {{{0, 0, 0}, {1, 0, 0}, {0, 5, 0}}});
    const std::vector<PathPtr> named = paths("path,x,y\n\"2\"\" feed\",0,0\n,1,0\n7,0,5\n7,1,5\n");
    EXPECT_EQ(named.at(0)->name, "2\" feed");
    EXPECT_EQ(named.at(1)->name, "Pipe 7");

    const char* const retyped = "name,x,y\nFeed,0,0\nfeed,1,0\nDrain,0,5\nDRAIN,1,5\n";
    expect_points(retyped, two);
    EXPECT_TRUE(mentions(open(retyped).value().warnings.at(0), "line 3: \"feed\" is taken as \"Feed\""));
}

TEST_F(PointListTest, UnitsAxesAndColumnsFromOptions) {
    expect_points("0,0,0\n1000,2000,3000\n", {{{0, 0, 0}, {1, -3, 2}}}, {Unit::mm, UpAxis::y});
    expect_points("9,0,0,0\n9,1,2,10\n", {{{0, 0, 0}, {2, 1, -3.048}}},
                  {.unit = Unit::m, .columns = "-,y,x,depth[ft]"});
    expect_points("a (cm),b (cm)\n0,0\n\n100,200\n", {{{0, 0, 0}, {1, 2, 0}}}, {.columns = "x,y"});
    const OpenedDocument stated = open("x (in),y,z\n0,0,0\n1,0,0\n", {.unit = Unit::mm}).value();
    EXPECT_EQ(stated.document.unit, Unit::in);
    EXPECT_TRUE(mentions(stated.warnings.at(0), "states its own unit"));
    EXPECT_TRUE(refused_with(open("0,0\n1,1\n", {.columns = "x,why"}), "--columns: \"why\""));
    EXPECT_TRUE(refused_with(open("0,0\n1,1\n", {.columns = "x,z"}), "must name x and y"));
}

TEST_F(PointListTest, SizesAndClosure) {
    const PathPtr tapered = paths("x,y,Outside diameter (mm)\n0,0,100\n1,0,\n2,0,50\n").at(0);
    EXPECT_EQ(tapered->nodes[0].settings().radius, 0.05);
    EXPECT_FALSE(tapered->nodes[1].has_settings());
    EXPECT_EQ(tapered->nodes[2].settings().radius, 0.025);
    EXPECT_EQ(paths("0,0\n3,0\n").at(0)->style.tube.section.radius, 0.05);
    EXPECT_EQ(paths("0,0\n60,0\n", {.unit = Unit::mm}).at(0)->style.tube.section.radius, 0.002);

    const PathPtr loop = paths("0,0\n1,0\n1,1\n0,0\n").at(0);
    EXPECT_TRUE(loop->style.tube.curve.closed);
    EXPECT_EQ(loop->nodes.size(), 3U);
    EXPECT_FALSE(paths("0,0\n1,0\n0,0\n").at(0)->style.tube.curve.closed);
}

TEST_F(PointListTest, NeverGuessesOrSkips) {
    const std::pair<const char*, const char*> cases[] = {
        {"0,0,0\n1,0,0\n2,nan,0\n4,4,4\n", "points.csv: line 3: column \"y\": \"nan\" is not a number"},
        {"0,0,0\n1,0,0\n2,O,0\n", "line 3"},
        {"0,0,0\n1,0,0\nl,2,0\n", "line 3"},
        {"O,0,0\n1,0,0\n2,0,0\n", "line 1"},
        {"0,0,0\n1,0,0\n2,0", "line 3: column \"z\": the value is missing"},
        {"0,0,0\n#REF!,0,0\n2,0,0\n", "line 2"},
        {"0,0,0\nsee drawing\n2,0,0\n", "line 2: \"see drawing\" is among the points"},
        {",0,0\n1,0,0\n2,0,0\n", "line 2: there is a value in a column"},
        {"0,0\n1,0,5\n", "line 2: there are 3 values where the first row has 2"},
        {"x,y,z\n0,0,0\n1,5,2,5,0\n", "line 3: there are 5 values where the header has 3; a decimal comma"},
        {"n x y z\n1 0 0 0\n2 1 0\n", "line 3"},
        {"x,y,note\n0,0,\"a\nb\"\n1,?,c\n", "line 4"},
        {"0,0,0\n1,0,0\n,,\n2,0,0\n3,0,0\n", "line 3: an empty spreadsheet row"},
        {"1,0,0,0\n2,1,0,0\n", "line 1: there are 4 columns and no names"},
        {"lat,lon,alt\n50,8,0\n51,8,0\n", "line 1: the header names no x and y"},
        {"x,y,z,Z\n0,0,0,0\n1,0,0,0\n", "\"z\" and \"Z\" mean the same"},
        {"x,y,z_km\n0,0,0\n1,0,1\n", "\"z_km\" may or may not be z"},
        {"x (km),y (km)\n0,0\n1,0\n", "the unit of the column \"x (km)\""},
        {"x,y,z\nkm,km,km\n0,0,0\n1,0,1\n", "line 2: the unit of the column \"x\""},
        {"x,y,z\nm,m,km\n0,0,0\n1,0,1\n", "line 2: the unit of the column \"z\""},
        {"x,y,depth (ft)\n0,0,0\n1,0,1\n", "give that with --unit"},
        {"0\t0\n1,500\t0\n", "line 2: column \"x\": \"1,500\" may have a decimal mark or a thousands mark"},
        {"0,5;0\n1.5;0\n", "mixes decimal points and decimal commas"},
        {"0,5;0\n1.500;0\n", "thousands mark"},
        {"x,y,radius\n0,0,1\n1,0,-1\n", "line 3: column \"radius\": must be more than 0"},
        {"0,0\n1e12,0\n", "past the limit"},
        {"path,x,y\n\xe4,0,0\n\xf6,1,0\n", "not UTF-8"},
        {"0,0\n\n1,0\n\n2,0\n", "only one point in each path"},
        {"x,y,z\n", "has no points"},
        {"hello\n", "has no points"},
        {" \n", "is empty"},
    };
    for (const auto& [text, message] : cases) EXPECT_TRUE(refused_with(open(text), message)) << text;
    EXPECT_TRUE(refused_with(open("Survey\n# Coordinates in km\nx,y\n0,0\n1,1\n"), "line 2: the unit \"km\""));
    EXPECT_TRUE(refused_with(open_document(put("a.xlsx", "PK")), "save the sheet as CSV UTF-8"));
    EXPECT_TRUE(mentions(open("0,0\n1,0\n\n5,5\n").value().warnings.at(0), "line 4: a path of one point"));
    EXPECT_TRUE(mentions(open("x,y,hoehe\n0,0,1\n1,0,1\n").value().warnings.at(0), "every z is 0"));
}

TEST_F(PointListTest, SaysWhenAColumnCouldMeanSomethingElse) {
    const auto warnings = [&](const char* text) { return open(text).value().warnings; };
    EXPECT_TRUE(mentions(warnings("N,E,RL\n0,0,0\n3,0,4\n").at(0), "if \"RL\" is z"));
    EXPECT_TRUE(mentions(warnings("lat lon alt\n0 0 0\n3 0 4\n").at(0), "line 1: \"lat lon alt\" names no x and y"));
    EXPECT_TRUE(mentions(warnings("# b,a\n0,0\n3,0\n").at(0), "line 1: \"b,a\" names no x and y"));
    EXPECT_TRUE(mentions(warnings("line,x,y\nA,0,0\n,3,0\nB,0,5\n,3,5\n").at(0), "\"line\" is taken to label points"));
    EXPECT_TRUE(mentions(warnings("path,x,y\nFeed,0,0\nFead,1,0\nFeed,2,0\n").at(0), "has the name \"Fead\""));
    for (const char* plain :
         {"No,x,y,note\n1,0,0,pump\n2,3,0\n", "name,x,y\nA,0,0\nB,3,0\n", "Pump room\n0 0 0\n3 0 4\n"})
        EXPECT_TRUE(warnings(plain).empty()) << plain;
    EXPECT_EQ(paths("x,y,z,r,g,b\n0,0,0,255,0,0\n3,0,4,255,0,0\n").at(0)->style.tube.section.radius, 0.05);
}

TEST(PastedRows, KeepEveryPointInOrder) {
    EXPECT_TRUE(points_of(read_pasted_rows("10\t20\t30\r\n", Unit::cm).value()) == (Points{{0.1, 0.2, 0.3}}));
    EXPECT_EQ(read_pasted_rows("0\t0\n1\t0\n\n1\t1\n0\t0\n", Unit::m).value().size(), 4U);
    EXPECT_TRUE(refused_with(read_pasted_rows("1\t2\t3\n4\tfive\t6\n", Unit::m), "line 2"));
}

}  // namespace
}  // namespace tubewright
