#include <nlohmann/json.hpp>

#include "core/document/parameters.hpp"
#include "core/material/image.hpp"
#include "tests/cli/program_test.hpp"

namespace tubewright {
namespace {

using Json = nlohmann::json;

class CliTest : public ProgramTest {
protected:
    CliTest() {
        put("corner.csv", "0,0,0\n4,0,0\n4,3,0\n");
        put("hairpin.csv", "0,0\n100,0\n100,20\n0,20\n");
    }

    [[nodiscard]] Json info(const std::string& arguments) const {
        const Ran ran = run("info --json --detail " + arguments);
        EXPECT_EQ(ran.status, 0) << ran.err;
        return Json::parse(ran.out);
    }

    [[nodiscard]] Image picture(const std::string& arguments) const {
        const Ran ran = run("render " + arguments + " a.png --size 96x64");
        EXPECT_EQ(ran.status, 0) << ran.err;
        return decode_image(contents("a.png"), 4).value();
    }
};

TEST_F(CliTest, HelpListsEverySetting) {
    for (const std::string command : {"", "export", "info", "check", "bends", "render"}) {
        const Ran help = run(command + " --help");
        EXPECT_EQ(help.status, 0);
        for (const auto& parameter : style_parameters()) {
            if (parameter.name == "stock-diameter" || parameter.name == "stock-wall") continue;
            EXPECT_TRUE(mentions(help.out, "--" + std::string(parameter.name) + " ")) << command;
        }
    }
    EXPECT_TRUE(run("--version").out.starts_with("tubewright 0."));
}

TEST_F(CliTest, ARopeImpliesASplineAndAMaterialUnlessTheyAreGiven) {
    EXPECT_EQ(info("corner.csv --rope laid3")["paths"][0]["smoothing"], "spline");
    EXPECT_EQ(info("corner.csv --smoothing elbow --rope laid3")["paths"][0]["smoothing"], "elbow");
    EXPECT_EQ(info("corner.csv --length 8 --rope chain")["paths"][0]["smoothing"], "hang");
    EXPECT_EQ(run("export corner.csv a.tube --rope braid").status, 0);
    EXPECT_TRUE(mentions(contents("a.tube"), "nylon-braid"));
    EXPECT_EQ(run("export corner.csv b.tube --material copper --rope braid").status, 0);
    EXPECT_FALSE(mentions(contents("b.tube"), "nylon-braid"));
}

TEST_F(CliTest, ACutHidesTheNearerSide) {
    const auto covered = [&](const std::string& cut) {
        const Image image = picture("corner.csv --view front --transparent --radius 0.3 " + cut);
        int count = 0;
        for (int x = 0; x < image.width; ++x) count += image.pixel(x, image.height / 2)[3] == 255 ? 1 : 0;
        return count;
    };
    // Only the leg that runs away from the camera, 0.6 of the whole 4.3 across, is left.
    EXPECT_NEAR(covered("--cut y=2000mm"), covered("") * 0.6 / 4.3, 2);
    EXPECT_TRUE(mentions(run("render corner.csv a.png --cut w=1").err, "--cut"));
}

TEST_F(CliTest, InfoGivesTheFiveRingElbow) {
    const Json report = info("corner.csv --radius=0.1 --setback 1 --bend-segments 4");
    const Json& path = report["paths"][0];
    EXPECT_EQ(report["unit"], "m");
    EXPECT_EQ(path["smoothing"], "elbow");
    EXPECT_EQ(path["node_count"], 3);
    EXPECT_NEAR(path["length"], 5 + pi / 2, 1e-12);
    ASSERT_EQ(path["centreline"].size(), 7U);
    EXPECT_NEAR(path["centreline"][3][0], 3 + std::sqrt(0.5), 1e-12);
    EXPECT_TRUE(report["problems"].empty());
    EXPECT_TRUE(mentions(run("info corner.csv --setback 1").out, "Pipe 1: elbow, 3 nodes, 6.570796 m\n"));
}

TEST_F(CliTest, InfoSaysHowATableWasRead) {
    put("well.csv", "Well 7\nNo;East [ft];North;TVD\n1;0;0;0\n2;0;0;90\n");
    EXPECT_TRUE(mentions(run("info well.csv").out,
                         "Read as points, separated by semicolons, with the header on line 2:\n  No: ignored\n"
                         "  East [ft]: x in ft\n  North: y in ft\n  TVD: depth in ft\n"));
}

TEST_F(CliTest, LengthsAreInTheDocumentsUnitWithNoNoise) {
    put("inches.csv", "0,0,0\n0.7,114.3,-3.3\n");
    EXPECT_TRUE(mentions(run("info inches.csv --unit in --json --detail").out, "[0.7,114.3,-3.3]"));
    EXPECT_NEAR(info("hairpin.csv --unit mm --radius 1 --bend-radius 0.5cm")["paths"][0]["length"], 200 + 5 * pi, 1e-9);
}

TEST_F(CliTest, OptionsAreKeptInAProjectAndOverrideIt) {
    ASSERT_EQ(run("export corner.csv a.tube --closed --smoothing spline --roll -30").status, 0);
    EXPECT_TRUE(mentions(contents("a.tube"), R"("roll": -30)"));
    EXPECT_EQ(info("a.tube")["paths"][0]["closed"], true);
    const Json path = info("a.tube --closed=false")["paths"][0];
    EXPECT_EQ(path["closed"], false);
    EXPECT_EQ(path["smoothing"], "spline");

    put("sized.csv", "x,y,radius\n0,0,0.1\n1,0,0.2\n1,1,\n");
    EXPECT_TRUE(mentions(run("info sized.csv --radius 0.3").err, "--radius has no effect at 2 nodes"));
    EXPECT_EQ(run("info sized.csv --bend-radius 0.3 --roll 5").err, "");
}

TEST_F(CliTest, ProblemsFailCheckAndWarnElsewhere) {
    const std::string misfit = " --radius 2 --bend-radius 15";
    const Ran check = run("check hairpin.csv" + misfit);
    EXPECT_EQ(check.status, 1);
    EXPECT_TRUE(mentions(check.out, "Pipe 1, node 2: bend-does-not-fit"));
    EXPECT_EQ(run("check hairpin.csv").status, 0);
    EXPECT_NEAR(Json::parse(run("check hairpin.csv --json" + misfit).out)["problems"][0]["max_radius"], 10, 1e-9);

    const Ran exported = run("export hairpin.csv a.stl" + misfit);
    EXPECT_EQ(exported.status, 0);
    EXPECT_TRUE(mentions(exported.out, "Wrote a.stl: 1 path"));
    EXPECT_TRUE(mentions(exported.err, "warning: Pipe 1, node 1: bend-does-not-fit"));
}

TEST_F(CliTest, ManyWarningsAreSummarised) {
    std::ostringstream crossings;
    for (int z = 0; z < 50; ++z)
        crossings << "-1,0," << z << "\n1,0," << z << "\n\n0,-1," << z << "\n0,1," << z << "\n\n";
    put("crossings.csv", crossings.str());
    EXPECT_EQ(info("crossings.csv")["problems"].size(), 50U);
    EXPECT_EQ(std::ranges::count(run("check crossings.csv").out, '\n'), 50);
    const std::string warnings = run("export crossings.csv a.stl").err;
    EXPECT_EQ(std::ranges::count(warnings, '\n'), 21);
    EXPECT_TRUE(mentions(warnings, "and 30 more problems"));
}

TEST_F(CliTest, AnErrorIsOneLineAndLosesNothing) {
    put("keep.stl", "keep me");
    put("bad.csv", "0,0,0\n1,0,0\n2,nan,0\n");
    put("cut.tube", R"({"paths": [)");
    const std::set<std::string> before = listing();
    const std::pair<const char*, const char*> cases[] = {
        {"export bad.csv keep.stl", "bad.csv: line 3"},
        {"export cut.tube keep.stl", "cut.tube: line 1: the file ends too soon"},
        {"export gone.csv keep.stl", "gone.csv: cannot be read"},
        {"export corner.csv keep.stl --radius=-1", "--radius: must be more than 0"},
        {"export corner.csv keep.stl --sides 2000000000", "--sides: must be at most 1024"},
        {"export corner.csv keep.stl --wall 1", "wall"},
        {"export corner.csv keep.stl --setback 1 --bend-radius 1", "--bend-radius and --setback cannot both be set"},
        {"export corner.csv keep.stl --radius 1 --radius 2", "--radius"},
        {"export corner.csv keep.stl --unit yd", "--unit: must be one of m, cm"},
        {"export corner.csv keep.stl --raduis 1", "no option \"--raduis\""},
        {"export corner.csv keep.stl --reference gone.obj", "gone.obj: cannot be read"},
        {"export corner.csv keep.stl --reference-up z", "need --reference"},
        {"export hairpin.csv nowhere/a.obj --bend-radius 15", "nowhere/a.obj: cannot be written"},
        {"export corner.csv a.step", "must end in one of"},
        {"export corner.csv", "OUT is required"},
        {"exprot corner.csv keep.stl", "\"exprot\" is not a command"},
        {"render corner.csv a.png --size 0x10", "--size"},
        {"render corner.csv a.png --view saved", "no saved camera"},
        {"render corner.csv keep.stl", "must end in .png"},
        {"info corner.csv >&-", "standard output"},
    };
    for (const auto& [arguments, message] : cases) {
        const Ran ran = run(arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
        EXPECT_TRUE(mentions(ran.err, message));
    }
    const Ran full = shell("ulimit -f 4; '" PROGRAM "' export corner.csv keep.stl");
    EXPECT_EQ(full.status, 2);
    EXPECT_TRUE(mentions(full.err, "keep.stl: cannot be written"));
    EXPECT_EQ(contents("keep.stl"), "keep me");
    EXPECT_EQ(listing(), before);
}

TEST_F(CliTest, ReferenceModels) {
    put("room.obj", contents(ROOM));
    put("through.csv", "0,0,1\n4,0,1\n");
    const Json problems = info("through.csv --reference room.obj")["problems"];
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0]["reference"], "room.obj");
    EXPECT_TRUE(mentions(run("info --reference room.obj through.csv --reference-unit cm --reference-up z").out,
                         "room.obj: reference, 0.054 x 0.031 x 0.044 m"));

    ASSERT_EQ(run("export through.csv a.tube --reference room.obj").status, 0);
    EXPECT_EQ(run("check a.tube").status, 1);
    std::filesystem::remove(folder / "room.obj");
    for (const auto& [command, status] : {std::pair("check a.tube", 2), {"export a.tube a.stl", 0}}) {
        const Ran missing = run(command);
        EXPECT_EQ(missing.status, status);
        EXPECT_TRUE(mentions(missing.err, "room.obj: cannot be read"));
    }
    EXPECT_EQ(info("a.tube")["problems"][0]["kind"], "missing-model");
    EXPECT_TRUE(mentions(run("bends a.tube").out, "room.obj: cannot be read"));
}

TEST_F(CliTest, TheRuleForSolidsIsShownAndCanBeOverridden) {
    put("pier.obj",
        "o Pier\nv 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 0 0 3\nv 3 0 3\nv 3 3 3\nv 0 3 3\n"
        "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
    put("inside.csv", "1,-1,1\n2,-1,1\n");
    EXPECT_TRUE(mentions(run("info inside.csv --reference pier.obj").out, "0 solids and 1 closed room (Pier)"));
    EXPECT_EQ(run("check inside.csv --reference pier.obj").status, 0);
    ASSERT_EQ(run("export inside.csv a.tube --reference pier.obj --reference-solids all").status, 0);
    EXPECT_EQ(run("check a.tube").status, 1);
}

TEST_F(CliTest, AModelThatIsLinkedAlreadyKeepsItsPlace) {
    put("room.obj", contents(ROOM));
    put("a.tube", R"({"references": [{"file": "room.obj", "offset": [100, 0, 0], "hidden": true}],
                      "paths": [{"nodes": [[100, 0, 1], [104, 0, 1]]}, {"hidden": true, "nodes": [[0, 0, 0]]}]})");
    const Ran hidden = run("check a.tube");
    EXPECT_EQ(hidden.status, 1);
    EXPECT_TRUE(mentions(hidden.err, "1 hidden path not checked"));
    EXPECT_TRUE(mentions(hidden.out, "hidden-model: The reference model room.obj is hidden"));
    EXPECT_TRUE(mentions(run("export a.tube a.stl").err, "hidden-model"));
    EXPECT_TRUE(mentions(run("bends a.tube").out, "room.obj is hidden"));
    EXPECT_TRUE(mentions(run("check a.tube --reference room.obj").out, "clash"));
    ASSERT_EQ(run("export a.tube a.tube --reference room.obj --reference-unit ft").status, 0);
    const Json references = Json::parse(contents("a.tube"))["references"];
    ASSERT_EQ(references.size(), 1U);
    EXPECT_EQ(references[0]["offset"][0], 100);
    EXPECT_EQ(references[0]["unit"], "ft");
}

TEST_F(CliTest, RendersNamedAndSavedViews) {
    put("post.csv", "0,0,0\n0,0,2\n");
    const Image front = picture("post.csv --radius 0.2 --view front --transparent");
    EXPECT_EQ(front.width, 96);
    EXPECT_EQ(front.height, 64);
    const auto opaque = [](const Image& image, int x, int y) { return image.pixel(x, y)[3] == 255; };
    EXPECT_TRUE(opaque(front, 48, 10));
    EXPECT_FALSE(opaque(front, 28, 32));
    EXPECT_TRUE(opaque(picture("post.csv --radius 0.2 --view top --transparent"), 28, 32));
    EXPECT_TRUE(opaque(picture("post.csv --view front"), 0, 0));

    put("a.tube", R"({"camera": {"target": [1.5, 0, 1], "distance": 4, "pitch": 0, "orthographic": true},
                      "paths": [{"style": {"radius": 0.2}, "nodes": [[0, 0, 0], [0, 0, 2]]}]})");
    const Image saved = picture("a.tube --transparent");
    EXPECT_TRUE(opaque(saved, 15, 32));
    EXPECT_FALSE(opaque(saved, 48, 32));
    EXPECT_NE(picture("a.tube --transparent --mode uv-checker").bytes, saved.bytes);
    EXPECT_TRUE(opaque(picture("a.tube --transparent --reference '" ROOM "'"), 62, 32));
}

}  // namespace
}  // namespace tubewright
