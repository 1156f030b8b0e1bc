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
             "{0, 0, 0}\n{1.5, 0, 0}\n{1.5, 2.5, -3}\n",
             "[\n  [0, 0, 0],\n  [1.5, 0, 0],\n  [1.5, 2.5, -3]\n]\n",
             "[[0, 0, 0], [1.5, 0, 0], [1.5, 2.5, -3]]",
             "(x, y, z)\n(0, 0, 0) # pump\n(1.5, 0, 0)\n(1.5, 2.5, -3)\n",
             "x,y,z\n[m],[m],[m]\n0,0,0\n1.5,0,0\n1.5,2.5,-3\n",
             "(0 0 0)\n(1.5 0 0)\n(1.5 2.5 -3)\n",
             "Px,Py,Pz,Nx,Ny,Nz\n0,0,0,1,0,0\n1.5,0,0,0,1,0\n1.5,2.5,-3,0,0,1\n",
             "UpX,UpY,UpZ,PosX,PosY,PosZ\n0,0,1,0,0,0\n0,0,1,1.5,0,0\n0,1,0,1.5,2.5,-3\n",
             "N.x,N.y,N.z,P.x,P.y,P.z\n0,0,1,0,0,0\n0,0,1,1.5,0,0\n0,1,0,1.5,2.5,-3\n",
             "Point,x,y,z\n#1,0,0,0\n#2,1.5,0,0\n#3,1.5,2.5,-3\n",
             "No,x,y,z\n1,0,0,0\n#2,7,7,7\n3,1.5,0,0\n4,1.5,2.5,-3\n",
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
        {"u,v,w\n50,8,0\n51,8,0\n", "line 1: the header names no x and y"},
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
    EXPECT_TRUE(mentions(warnings("u v w\n0 0 0\n3 0 4\n").at(0), "line 1: \"u v w\" names no x and y"));
    EXPECT_TRUE(mentions(warnings("# b,a\n0,0\n3,0\n").at(0), "line 1: \"b,a\" names no x and y"));
    for (const char* plain :
         {"No,x,y,note\n1,0,0,pump\n2,3,0\n", "name,x,y\nA,0,0\nB,3,0\n", "Pump room\n0 0 0\n3 0 4\n"})
        EXPECT_TRUE(warnings(plain).empty()) << plain;
    EXPECT_EQ(paths("x,y,z,r,g,b\n0,0,0,255,0,0\n3,0,4,255,0,0\n").at(0)->style.tube.section.radius, 0.05);
}

TEST_F(PointListTest, ReadsASolidWorksCurve) {
    const OpenedDocument opened = open_document(put("a.SLDCRV", "0mm 0mm 0mm\r\n30mm 40mm 1in\r\n")).value();
    EXPECT_TRUE(points_of(opened.document.paths.find(1)->nodes) == (Points{{0, 0, 0}, {0.03, 0.04, 0.0254}}));
}

TEST_F(PointListTest, GivesEachCornerItsBendRadius) {
    for (const std::string heading :
         {"Bend Radius", "CLR", "Radius", "R", "Radius (CLR)", "Bend Rad.", "fillet_radius_mm"}) {
        const PathPtr path =
            paths("Point,X [mm],Y,Z," + heading + "\n1,0,0,0,\n2,400,0,0,50\n3,400,300,0,75\n4,400,300,350,-\n",
                  {.scale = 2})
                .at(0);
        // Each right angle is shorter than its corner by (2 - pi/2) times its radius.
        EXPECT_NEAR(centreline_of(*path).length, 2 * (1.05 - (2 - pi / 2) * 0.125), 1e-12) << heading;
        EXPECT_EQ(path->style.tube.section.radius, 0.02) << "the tube goes round its bends";
    }
    const PathPtr both = paths("x,y,Radius,CLR\n0,0,0.1,0\n4,0,0.1,1\n4,4,0.1,0\n8,4,0.1,0\n").at(0);
    EXPECT_TRUE(both->nodes[0].settings() == NodeSettings{.radius = 0.1});
    EXPECT_TRUE(both->nodes[1].settings() == (NodeSettings{.radius = 0.1, .bend_radius = 1}));
    EXPECT_TRUE(both->nodes[2].settings().sharp);
    EXPECT_EQ(paths("x,y,CLR\n0,0,\n4,0,1\n4,4,1\n0,0,0.5\n").at(0)->nodes[0].settings().bend_radius, 0.5);
    EXPECT_EQ(paths("0,0,\n4,0,1\n4,4,\n", {.columns = "x,y,bend-radius"}).at(0)->nodes[1].settings().bend_radius, 1);
    EXPECT_EQ(paths("x,y,R,OD\n0,0,0,0.1\n4,0,1\n4,4,0\n").at(0)->nodes[1].settings().bend_radius, 1);
    EXPECT_TRUE(mentions(open("x,y,Turn radius\n0,0,\n4,0,1\n4,4,\n").value().warnings.at(0), "\"Bend radius\""));
    for (const char* unclear : {"x,y,Radius\n0,0,0\n4,0,1\n4,4,0.0\n", "path,x,y,r\nA,0,0,\nA,4,0,\nB,0,4,1\nB,4,4,\n"})
        EXPECT_TRUE(refused_with(open(unclear), R"("Bend radius" or "Tube radius")")) << unclear;
    EXPECT_TRUE(refused_with(open("x,y,CLR [mm]\n0,0,\n4,0,1\n4,4,\n"), "give that with --unit"));
}

TEST_F(PointListTest, ARadiusOfZeroIsATip) {
    const PathPtr spindle = paths("x,y,Tube radius\n0,0,0\n1,0,0.25\n2,0,0\n").at(0);
    EXPECT_EQ(spindle->style.tube.section.radius, 0.25);
    EXPECT_EQ(spindle->nodes[0].settings().radius, 0.25e-3);
    EXPECT_EQ(paths("x,y,radius\n0,0,0.25\n2,0,0\n").at(0)->nodes[1].settings().radius, 0.25e-3);
    EXPECT_TRUE(refused_with(open("x,y,radius\n0,0,1\n1,0,0\n2,0,1\n"), "only the tip"));
}

TEST_F(PointListTest, NamesNeverLoseOrJoinPaths) {
    const std::vector<Points> two{{{0, 0, 0}, {1, 0, 0}}, {{0, 5, 0}, {1, 5, 0}}};
    for (const char* text :
         {"Path,x,y\nFeed,0,0\nFeed,1,0\n#2,0,5\n#2,1,5\n", "Name x y\n#1 0 0\n#1 1 0\n#2 0 5\n#2 1 5\n",
          "x\ty\tpath\n0\t0\t#A\n1\t0\t#A\n0\t5\t#B\n1\t5\t#B\n", "id,name,x,y\n1,A,0,0\n2,A,1,0\n3,B,0,5\n4,B,1,5\n",
          "id,name,x,y\n1,A,0,0\n2,A,1,0\n1,B,0,5\n2,B,1,5\n", "{{{0,0},{1,0}},{{0,5},{1,5}}}",
          "[\n [\n  [0,0],\n  [1,0]\n ],\n [\n  [0,5],\n  [1,5]\n ]\n]\n",
          "[[[0,0],\n  [1,0]],\n [[0,5],\n  [1,5]]]\n"}) {
        expect_points(text, two);
    }
    EXPECT_EQ(paths("Path,x,y\n#2,0,5\n#2,1,5\n").at(0)->name, "#2");
    EXPECT_TRUE(mentions(open("Path,x,y\nA,0,0\nA,1,0\n#B,0,5\n").value().warnings.at(0), "line 4: the row of \"#B\""));
    EXPECT_TRUE(paths("name,x,y\nA,0,0\nB,1,0\nC,1,1\nA,0,0\n").at(0)->style.tube.curve.closed);
    for (const auto& [text, message] : std::vector<std::array<const char*, 2>>{
             {"name,x,y\nFeed,0,0\nFead,1,0\nFeed,2,0\nDrain,0,5\nDrain,1,5\n",
              "line 3: \"Fead\" names only one point"},
             {"name,x,y\nFeed,0,0\nFeed,1,0\nDrain,0,5\nDrian,1,5\n", "line 4: \"Drain\" names only one point"},
             {"path,x,y\nFeed,0,0\nFead,1,0\nFeed,2,0\n", "line 3: no other row has the name \"Fead\""},
             {"id,x,y\nA,0,0\nA,1,0\nB,0,5\nB,1,5\nA,2,0\nA,3,0\n", "line 6: \"A\" comes back"},
             {"line,x,y\nA,0,0\n,3,0\nB,0,5\n,3,5\n", "only some rows have a value in the column \"line\""},
         }) {
        EXPECT_TRUE(refused_with(open(text), message)) << text;
    }
}

TEST_F(PointListTest, PartNamesPathsAsPathDoes) {
    for (const char* text :
         {"Part,x,y\nA,0,0\nA,1,0\nB,0,5\nB,1,5\n", "Part No.,x,y\n7,0,0\n8,0,5\n7,1,0\n8,1,5\n",
          "Part,x,y\nA,0,0\n,1,0\nB,0,5\n,1,5\n", "Name,Part,x,y\nJob,A,0,0\nJob,A,1,0\nJob,B,0,5\nJob,B,1,5\n",
          "Part,Name,x,y\nP,A,0,0\nP,A,1,0\nP,B,0,5\nP,B,1,5\n",
          "Part,Path,x,y\nP,A,0,0\nP,A,1,0\nP,B,0,5\nP,B,1,5\n"}) {
        expect_points(text, {{{0, 0, 0}, {1, 0, 0}}, {{0, 5, 0}, {1, 5, 0}}});
        EXPECT_TRUE(open(text).value().warnings.empty()) << text;
    }
    EXPECT_EQ(paths("Part,x,y\nA,0,0\nA,1,0\n").at(0)->name, "A");
    EXPECT_EQ(paths("Part,x,y\nCap,0,0\nElbow,1,0\nCap,1,1\n").size(), 1U);
    EXPECT_TRUE(refused_with(open("Part,x,y\nFeed,0,0\nFeed,1,0\nFead,2,0\n"), "no other row has the name"));
}

TEST_F(PointListTest, GroupsUnderAnUnknownHeadingAreNeverJoinedSilently) {
    const std::string rows = ",x,y\nFeed,0,0\nFeed,1,0\nReturn,0,5\nReturn,1,5\n";
    const auto expect = [&](const std::string& text, std::size_t count, std::string_view warning) {
        const OpenedDocument opened = open(text).value();
        EXPECT_EQ(opened.document.paths.size(), count) << text;
        ASSERT_EQ(opened.warnings.size(), warning.empty() ? 0U : 1U) << text;
        for (const std::string& given : opened.warnings) EXPECT_TRUE(mentions(given, warning)) << text;
    };
    expect("Nmae" + rows, 2, "\"Nmae\" is read as the names of 2 paths");
    expect("Nmae" + rows + "Retrun,2,5\n", 1, "\"Nmae\" is ignored");
    expect("Nmae,x,y\nFeed,0,0\n,1,0\nReturn,0,5\n,1,5\n", 1, "\"Nmae\" is ignored");
    expect("Material" + rows, 1, "\"Material\" is ignored");
    expect("Point" + rows, 1, "");
    expect("Kind,x,y\nend,0,0\nbend,1,0\nbend,1,5\nend,2,5\n", 1, "");
    expect("Speed,x,y\n1,0,0\n1,1,0\n2,1,5\n2,2,5\n", 1, "");
    EXPECT_EQ(paths("Nmae" + rows, {.columns = "-,x,y"}).size(), 1U);
}

TEST_F(PointListTest, ReadsASurveysOffsets) {
    for (const std::string headings : {"NS,EW", "+N/-S,+E/-W"})
        expect_points("MD,Inc,Azi,TVD," + headings + ",DLS\n0,0,0,0,0,0,0\n100,2,45,99,1,2,2\n",
                      {{{0, 0, 0}, {2, 1, -99}}});
}

TEST_F(PointListTest, SaysWhatOtherTablesAre) {
    for (const auto& [text, message] : std::vector<std::array<const char*, 2>>{
             {"MD,INC,AZI\n0,0,0\n500,30,90\n", "line 1: this is a well survey"},
             {"Well 7\nMD Inc Azi\nm deg deg\n0 0 0\n500 30 90\n", "line 2: this is a well survey"},
             {"Depth [ft];Inclination [deg];Azimuth [deg];DLS\n0;0;0;0\n500;30;90;1\n", "well survey"},
             {"x1,y1,z1,x2,y2,z2\n0,0,0,1,0,0\n", "a start and an end point"},
             {"StartX,StartY,EndX,EndY\n0,0,1,0\n1,0,1,1\n", "a start and an end point"},
             {"X,Y,To X,To Y\n0,0,1,0\n1,0,1,1\n", "a start and an end point"},
             {"0,0,0,1,0,0\n1,0,0,1,1,0\n", "a row holds one point"},
             {"lat lon alt\n50 8 0\n51 8 0\n", "latitude and longitude are angles"},
             {"x;y\n0;0\n1\240500;0\n", "line 3: column \"x\": \"1\ufffd500\" is not UTF-8"},
             {"x,y\n0,0\n2024-01-05,0\n", "\"2024-01-05\" is not a number"},
         }) {
        const Result<OpenedDocument> opened = open(text);
        ASSERT_TRUE(refused_with(opened, message)) << text;
        EXPECT_FALSE(mentions(opened.error().message, "--columns=")) << text;
    }
}

TEST_F(PointListTest, TellsItsLayout) {
    const TableLayout layout =
        *open("Hoop\n\nNo;East [in];North;TVD [ft];OD;Radius\n1;0;0;0;1;\n2;9;0;0;1;3\n3;9;9;0;1;\n").value().layout;
    EXPECT_EQ(describe(layout), "points, separated by semicolons, with the header on line 3");
    std::string columns;
    for (const TableColumn& column : columns_in_order(layout)) columns += describe(column, layout.kind) + "; ";
    EXPECT_EQ(columns,
              "ignored; x in inches; y in inches; depth in ft; tube diameter in inches; bend radius in inches; ");
}

TEST(PastedRows, TakeTheUnitThatTheyState) {
    EXPECT_TRUE(points_of(read_pasted_rows("x [cm]\ty\n10\t20\n", Unit::m).value()) == (Points{{0.1, 0.2, 0}}));
}

TEST(PastedRows, KeepEveryPointInOrder) {
    EXPECT_TRUE(points_of(read_pasted_rows("10\t20\t30\r\n", Unit::cm).value()) == (Points{{0.1, 0.2, 0.3}}));
    EXPECT_EQ(read_pasted_rows("0\t0\n1\t0\n\n1\t1\n0\t0\n", Unit::m).value().size(), 4U);
    EXPECT_TRUE(refused_with(read_pasted_rows("1\t2\t3\n4\tfive\t6\n", Unit::m), "line 2"));
}

}  // namespace
}  // namespace tubewright
