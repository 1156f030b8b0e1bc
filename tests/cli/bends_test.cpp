#include <nlohmann/json.hpp>

#include "tests/cli/program_test.hpp"

namespace tubewright {
namespace {

using Json = nlohmann::json;

class Bends : public ProgramTest {
protected:
    Bends() {
        put("corner.csv", "x [mm],y,z\n0,0,0\n400,0,0\n400,400,0\n400,400,400\n");
        put("rows.csv", "length [mm],rotation,angle\n100,0,180\n150,45,90\n120\n");
    }

    [[nodiscard]] Json part(const std::string& arguments) const {
        const Ran ran = run("bends --json " + arguments);
        EXPECT_EQ(ran.status, 0) << ran.err;
        return Json::parse(ran.out)["paths"][0];
    }
};

TEST_F(Bends, GivesTheMeasuredGainExample) {
    put("u.csv", "0,0\n3,0\n3,2.5\n0,2.5\n");
    const std::string options = "u.csv --unit in --stock '1/4 x 0.035' --die-radius 9/16 --gain 5/16";
    EXPECT_NEAR(part(options)["cut_length"], 7.875, 1e-9);
    EXPECT_TRUE(mentions(run("bends " + options).out, "Cut length 7.875 in, centreline length 8.017 in"));
    ASSERT_EQ(run("bends " + options + " u.html").status, 0);
    EXPECT_TRUE(mentions(contents("u.html"), ">5 3/16<"));
    EXPECT_TRUE(mentions(contents("u.html"), ">7 7/8 in<"));
}

TEST_F(Bends, APartThatCannotBeMadeExitsWithOneAndTouchesNothing) {
    put("old.html", "old");
    const Ran ran = run("bends corner.csv old.html --radius 5 --bend-radius 230");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(mentions(ran.err, "60 mm of straight is missing"));
    EXPECT_EQ(contents("old.html"), "old");
    const Json blocked = Json::parse(run("bends corner.csv --json --radius 5 --bend-radius 230").out)["paths"][0];
    EXPECT_FALSE(blocked.contains("bends"));
    EXPECT_NEAR(blocked["problems"][0]["missing"], 60, 1e-9);
    EXPECT_TRUE(mentions(run("check corner.csv --radius 5 --die-radius 100 --shortest-grip 250").out, "short-grip"));
    EXPECT_EQ(run("bends corner.csv --radius 5 --die-radius 100 --bend-radius 90").status, 1);
}

TEST_F(Bends, CheckListsWhatBlocksASheet) {
    for (const auto& [options, kind] :
         {std::pair("--shortest-grip 100 --joints weld --joint-spacing 150", "short-grip"),
          {"--die-offset 500", "mark-off-tube"},
          {"--gain 40", "bad-gain"},
          {"--die-radius 7", "tight-die"}}) {
        const std::string input = std::string(" corner.csv --json --radius 5 ") + options;
        const Json checked = Json::parse(run("check" + input).out)["problems"];
        const Json blocked = Json::parse(run("bends" + input).out)["paths"][0]["problems"];
        ASSERT_EQ(checked.size(), blocked.size()) << kind;
        EXPECT_EQ(checked.at(0)["kind"], kind);
        for (std::size_t i = 0; i < checked.size(); ++i) EXPECT_EQ(checked[i]["message"], blocked[i]["message"]);
    }
}

TEST_F(Bends, ASheetPrintsAClashWithAModel) {
    put("wall.obj", "v 1 -1 -1\nv 1 1 -1\nv 1 0 1\nf 1 2 3\n");
    put("line.csv", "0,0,0\n2,0,0\n");
    const Ran ran = run("bends line.csv sheet.html --json --reference wall.obj");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(Json::parse(ran.out)["paths"][0]["warnings"][0]["reference"], "wall.obj");
    EXPECT_EQ(Json::parse(ran.out)["paths"][0]["warnings"][0]["path_name"], "Pipe 1");
    EXPECT_TRUE(mentions(contents("sheet.html"), "The tube runs into wall.obj"));
}

TEST_F(Bends, TheRollHoopCanBeMadeAndItsBracesAreMirrorImages) {
    const Ran ran =
        run("bends --json '" + std::filesystem::path(ROOM).replace_filename("roll-hoop.tube").string() + "'");
    ASSERT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
    const Json sheet = Json::parse(ran.out);
    const auto rotation = [&](std::size_t path) { return sheet["paths"][path]["bends"][1]["rotation"].get<double>(); };
    EXPECT_GT(rotation(3), 10);
    EXPECT_NEAR(rotation(2), -rotation(3), 1e-6);
    EXPECT_EQ(sheet["parts"][1]["item"], "Saddle");
    EXPECT_EQ(sheet["parts"][1]["count"], 4);
}

TEST_F(Bends, BadUsageIsRefused) {
    for (const auto& [arguments, message] : {std::pair("corner.csv", "is the input"),
                                             {"a.pdf", ".html or .csv"},
                                             {"--stock DN55", "DN50"},
                                             {"--bender none", "benders.csv"},
                                             {"--only x", "no path named"}}) {
        const Ran ran = run(std::string("bends corner.csv ") + arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_TRUE(mentions(ran.err, message));
    }
}

TEST_F(Bends, StockAndBenderSetTheRadiusAndOtherOptionsHaveTheLastWord) {
    put("tubewright/benders.csv", "name,die radius,rotation sign\nBench,90mm,left-handed\n");
    EXPECT_NEAR(part("corner.csv --stock 'DN50 sch 40'")["bends"][0]["radius"], 76, 1e-9);
    EXPECT_NEAR(part("corner.csv --bend-radius 99 --stock 'nps 2 Sch40'")["bends"][0]["radius"], 99, 1e-9);
    const Json bend = part("corner.csv --bender bench --stock 25x2")["bends"][1];
    EXPECT_NEAR(bend["radius"], 90, 1e-9);
    EXPECT_EQ(bend["rotation"], -90);
    EXPECT_FALSE(mentions(run("bends corner.csv --stock 25x2 --wall 3").out, "Tube 25"));
    EXPECT_FALSE(mentions(run("bends corner.csv --bender bench --die-radius 160").out, "Bench"));
}

TEST_F(Bends, AProjectNeedsNoneOfTheUsersFiles) {
    put("tubewright/stock.csv", "name,diameter,wall\nOur own,31mm,2mm\n");
    put("tubewright/benders.csv", "name,die radius,gain\nBench,90mm,42mm\n");
    ASSERT_EQ(run("export corner.csv a.tube --stock 'our own' --bender Bench").status, 0);
    const std::string before = run("bends a.tube").out;
    EXPECT_TRUE(mentions(before, "Our own"));
    std::filesystem::remove_all(folder / "tubewright");
    EXPECT_EQ(run("bends a.tube").out, before);
}

TEST_F(Bends, ImportedRowsKeepTheirNumbersUnderAnyDieAndSign) {
    const Json left = part("rows.csv --stock 8x1 --die-radius 30 --rotation-sign left-handed");
    EXPECT_NEAR(left["straights"][1], 150, 1e-6);
    EXPECT_NEAR(left["bends"][0]["angle"], 180, 1e-9);
    EXPECT_NEAR(left["bends"][0]["radius"], 30, 1e-9);
    EXPECT_NEAR(left["bends"][1]["rotation"], 45, 1e-9);
    ASSERT_EQ(run("bends rows.csv sheet.csv --stock 8x1 --rotation-sign left-handed").err, "");
    EXPECT_NEAR(part("sheet.csv --rotation-sign right-handed")["bends"][1]["rotation"], -45, 1e-6);
    EXPECT_NEAR(part("sheet.csv --stock 10x1")["bends"][0]["radius"], 24, 1e-9);
    EXPECT_TRUE(mentions(run("bends sheet.csv --die-radius 30").err, "wrong-die"));
}

TEST_F(Bends, EveryRadiusThatATableLeavesOutFollowsTheOptions) {
    // B states the very radius that it would be assumed to have.
    put("two.csv",
        "part,length "
        "[mm],rotation,angle,radius,diameter\nA,200,0,90,,10\nA,200\nB,200,0,90,30,20\nB,200,0,90\nB,200\n");
    const Json paths = Json::parse(run("bends two.csv --json --stock '25 x 2'").out)["paths"];
    EXPECT_NEAR(paths[0]["bends"][0]["radius"], 75, 1e-9);
    EXPECT_NEAR(paths[1]["bends"][0]["radius"], 30, 1e-9);
    EXPECT_NEAR(paths[1]["bends"][1]["radius"], 75, 1e-9);
}

TEST_F(Bends, NoOptionChangesATablesStraights) {
    const Ran ran = run("bends rows.csv --setback 20");
    EXPECT_EQ(ran.status, 2);
    EXPECT_TRUE(mentions(ran.err, "--setback would change the straights"));
    EXPECT_NEAR(part("rows.csv --radius 4 --bend-radius auto")["straights"][1], 150, 1e-6);
}

TEST_F(Bends, NodesThatKeepTheirOwnSizesAreCounted) {
    put("sized.csv", "x [mm],y,radius\n0,0,5\n400,0,5\n400,400,\n");
    EXPECT_TRUE(mentions(run("bends sized.csv --stock 25x2").err, "--stock does not set the radius at 2 nodes"));
    put("radii.csv", "length [mm],rotation,angle,radius\n200,0,90,40\n200,0,90,50\n200\n");
    ASSERT_EQ(run("export radii.csv radii.tube").status, 0);
    for (const std::string option : {"--stock", "--die-radius"}) {
        EXPECT_TRUE(mentions(run("info radii.tube " + option + (option == "--stock" ? " 25x2" : " 60")).err,
                             option + " does not set the bend radius at 1 node"));
    }
}

TEST_F(Bends, ABareRadiusColumnIsNamedWhereItMayBeTheBends) {
    const std::string rows = "\n0,0,75\n900,0,75\n900,900,75\n";
    put("bare.csv", "x [mm],y,Radius" + rows);
    for (const char* command :
         {"bends bare.csv", "bends bare.csv a.html", "check bare.csv --stock 25x2", "export bare.csv a.stl --radius 5"})
        EXPECT_TRUE(mentions(run(command).err, "\"Radius\" was read as the tube's radius")) << command;
    EXPECT_EQ(run("export bare.csv a.stl").err, "");
    for (const std::string heading : {"Tube radius", "Bend radius"}) {
        put("plain.csv", ("x [mm],y," + heading).append(rows));
        EXPECT_EQ(run("bends plain.csv").err, "") << heading;
    }
}

TEST_F(Bends, ATightDieNamesEveryBend) {
    EXPECT_TRUE(mentions(run("check corner.csv --radius 5 --die-radius 7").out, "nodes 1 to 2: tight-die"));
}

TEST_F(Bends, ASheetHasItsPartsInOrder) {
    put("three.csv", "path,x,y\nA,0,0\nA,2,0\nA,2,2\nB,0,5\nB,1,5\nC,0,9\nC,2,9\nC,2,11\n");
    ASSERT_EQ(run("bends three.csv a.html").status, 0);
    const std::string sheet = contents("a.html");
    EXPECT_LT(sheet.find("Part 1 of 3"), sheet.find("Part 2 of 3"));
    EXPECT_LT(sheet.find("Part 2 of 3"), sheet.find("Part 3 of 3"));
}

TEST_F(Bends, ASheetNamesAMissingModelWithoutItsFolder) {
    put("private/wall.obj", "v 9 -1 -1\nv 9 1 -1\nv 9 0 1\nf 1 2 3\n");
    ASSERT_EQ(run("export corner.csv a.tube --reference private/wall.obj").status, 0);
    std::filesystem::remove(folder / "private/wall.obj");
    EXPECT_TRUE(mentions(run("bends a.tube a.html").err, "private/wall.obj"));
    ASSERT_EQ(run("bends a.tube a.csv").status, 0);
    for (const std::string& sheet : {contents("a.html"), contents("a.csv"), run("bends a.tube").out})
        EXPECT_TRUE(mentions(sheet, "missing-model: wall.obj: cannot be read"));
}

TEST_F(Bends, HiddenPathsAreCounted) {
    put("two.csv", "path,x,y\nA,0,0\nA,2,0\nB,0,9\nB,1,9\n");
    ASSERT_EQ(run("export two.csv two.tube").status, 0);
    Json project = Json::parse(contents("two.tube"));
    project["paths"][1]["hidden"] = true;
    put("two.tube", project.dump());
    EXPECT_TRUE(mentions(run("bends two.tube").err, "left out 1 hidden path"));
    EXPECT_TRUE(mentions(run("bends two.tube a.html").out, "1 part; left out 1 hidden path"));
    EXPECT_EQ(run("bends two.tube --only A").err, "");
}

TEST_F(Bends, TheProgramsOwnTablesKeepEveryName) {
    const std::vector<std::string> names{"# 2", "=B", "'=C", "% D", "// E", "Sum", "F \"1\"", "Total"};
    std::string points = "path,x,y\n";
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (const char* x : {",0,", ",2,"}) points += "P" + std::to_string(i) + x + std::to_string(i) + '\n';
    }
    put("points.csv", points);
    ASSERT_EQ(run("export points.csv a.tube").status, 0);
    Json project = Json::parse(contents("a.tube"));
    for (std::size_t i = 0; i < names.size(); ++i) project["paths"][i]["name"] = names[i];
    put("a.tube", project.dump());
    for (const std::string command : {"export", "bends"}) {
        ASSERT_EQ(run(command + " a.tube a.csv").status, 0);
        const Json read = Json::parse(run("info a.csv --json").out);
        std::vector<std::string> found;
        for (const Json& path : read["paths"]) found.push_back(path["name"]);
        EXPECT_EQ(found, names) << command;
    }
}

}  // namespace
}  // namespace tubewright
