#include <nlohmann/json.hpp>

#include "tests/cli/program_test.hpp"

namespace tubewright {
namespace {

class PipeworkCommands : public ProgramTest {
protected:
    PipeworkCommands() { put("tee.csv", "0,0,1\n4,0,1\n4,3,1\n\n2,0,1\n2,-3,1\n"); }
};

TEST_F(PipeworkCommands, OptionsDressAndJoinARunAndAProjectKeepsIt) {
    EXPECT_EQ(run("check tee.csv").status, 1);
    ASSERT_EQ(run("export tee.csv tee.tube --dress industrial --branches --valves 1").status, 0);
    EXPECT_EQ(run("check tee.tube").status, 0);
    EXPECT_EQ(nlohmann::json::parse(run("info tee.tube --json --detail").out)["paths"][1]["attachments"][0]["as"],
              "branch");
    const std::string list = run("bends tee.tube").out;
    for (const char* fitting : {"Tee", "Valve", "Flanged joint", "End flange", "Bracket"})
        EXPECT_TRUE(mentions(list, fitting));
    EXPECT_TRUE(mentions(run("info tee.csv --valves 5").err, "\"5\" is off"));
}

TEST_F(PipeworkCommands, FittingsAreInstancesInGlbAndAreInEveryLevelOfDetail) {
    ASSERT_EQ(run("export tee.csv a.gltf --joints coupling --joint-spacing 0.5 --branches").status, 0);
    const auto model = nlohmann::json::parse(contents("a.gltf"));
    EXPECT_GT(model["nodes"].size(), 2 * model["meshes"].size());

    ASSERT_EQ(run("export tee.csv b.gltf --dress copper --branches --lods 1").status, 0);
    const auto levels = nlohmann::json::parse(contents("b.gltf"));
    ASSERT_EQ(levels["meshes"].size(), 4U);
    for (const auto& mesh : levels["meshes"]) EXPECT_EQ(mesh["primitives"].size(), 2U);
}

TEST_F(PipeworkCommands, BracketsReachAModelEvenAHiddenOneAndTheRestAreCounted) {
    put("high.tube", R"({"references": [{"file": ")" ROOM R"(", "hidden": true}],
        "paths": [{"style": {"brackets": true, "bracket-reach": 0.5}, "nodes": [[-1, 0, 2.5], [1, 0, 2.5]]}]})");
    EXPECT_EQ(run("info high.tube").err, "");
    EXPECT_TRUE(mentions(run("info high.tube --bracket-reach 0.1").err, "1 bracket left out"));
    EXPECT_TRUE(mentions(run("info high.tube --section rectangle").err, "round pipes"));
    EXPECT_TRUE(mentions(run("check high.tube --valves 1 --reference '" ROOM "'").out, "A fitting runs into room.obj"));
}

}  // namespace
}  // namespace tubewright
