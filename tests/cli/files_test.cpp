#include "core/material/image.hpp"
#include "tests/cli/program_test.hpp"

namespace tubewright {
namespace {

class FilesCliTest : public ProgramTest {
protected:
    FilesCliTest() { put("two.csv", "path,x,y\nA,0,0\nA,2,0\nA,4,0\nA,4,3\nB,0,9\nB,1,9\n"); }
};

TEST_F(FilesCliTest, ADrawingIsScaledAndKeepsItsArcs) {
    put("ring.svg", "<svg width='40mm' viewBox='0 0 40 40'><circle id='Ring' cx='20' cy='20' r='10'/></svg>");
    const Ran ran = run("info ring.svg --scale 10");
    EXPECT_TRUE(mentions(ran.out, "Ring: closed drawn, 4 nodes, 628.3185 mm"));
    EXPECT_TRUE(mentions(ran.out, "0 problems"));
    EXPECT_TRUE(mentions(run("info two.csv --simplify 1mm").out, "A: elbow, 3 nodes"));
}

TEST_F(FilesCliTest, OptionsOverrideAPresetAndStayInAProject) {
    ASSERT_EQ(run("export two.csv a.tube --lods 1 --engine unreal").status, 0);
    EXPECT_TRUE(mentions(run("export a.tube a.fbx").out, "1 extra LOD"));
    const Ran only = run("export a.tube a.glb --only B --lods 0");
    EXPECT_TRUE(mentions(only.out, "1 path, 48 triangles, 1 collider"));
    EXPECT_TRUE(mentions(only.out, "left out 1 unselected path"));
    EXPECT_TRUE(mentions(run("export a.tube a.stl --colliders").err, "--colliders has no effect here: it is for .glb"));
}

TEST_F(FilesCliTest, RefusesWhatWouldLoseWork) {
    const std::string before = contents("two.csv");
    EXPECT_TRUE(mentions(run("export two.csv ./two.csv").err, "is the input"));
    EXPECT_EQ(contents("two.csv"), before);
    EXPECT_TRUE(mentions(run("export two.csv a.glb --only C").err, "there is no path named \"C\""));
    ASSERT_EQ(run("export two.csv two.tube").status, 0);
    const std::string project = contents("two.tube");
    EXPECT_TRUE(mentions(run("export two.tube two.tube --only A").err, "would delete its other paths"));
    EXPECT_EQ(contents("two.tube"), project);
    put("a.tube", R"({"export": {"target": "a.glb"}, "paths": []})");
    ASSERT_EQ(run("export a.tube b.tube").status, 0);
    EXPECT_FALSE(mentions(contents("b.tube"), "a.glb"));
}

TEST_F(FilesCliTest, NeverWritesOverAModelOrAnImageThatItReads) {
    put("room.obj", contents(ROOM));
    ASSERT_EQ(run("export two.csv room.tube --reference room.obj").status, 0);
    ASSERT_EQ(run("render two.csv label.png --size 8x8").status, 0);
    const std::string label = contents("label.png");
    for (const char* command : {"export room.tube room.obj", "export two.csv ./room.obj --reference room.obj",
                                "render two.csv label.png --colour-image label.png"}) {
        const Ran ran = run(command);
        EXPECT_EQ(ran.status, 2) << command;
        EXPECT_TRUE(mentions(ran.err, "would be lost"));
    }
    EXPECT_EQ(contents("room.obj"), contents(ROOM));
    EXPECT_EQ(contents("label.png"), label);
}

TEST_F(FilesCliTest, AnExportOfSomePathsWarnsOfTheirClashesWithTheRest) {
    put("three.csv", "path,x,y\nA,0,0\nA,2,0\nB,1,-1\nB,1,1\nC,0,9\nC,1,9\n");
    EXPECT_TRUE(mentions(run("export three.csv a.stl --only A").err, "clash"));
    EXPECT_TRUE(mentions(run("export three.csv b.stl --only B").err, "clash"));
    EXPECT_EQ(run("export three.csv c.stl --only C").err.find("clash"), std::string::npos);
}

TEST_F(FilesCliTest, ADriverWithNoMultisamplingDrawsTheSamePicture) {
    const std::string options = " --size 48x32 --material painted --radius 0.5 --mode bend-tightness";
    ASSERT_EQ(run("render two.csv usual.png" + options).status, 0);
    const Ran ran =
        shell("LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=softpipe '" PROGRAM "' render two.csv plain.png" + options);
    ASSERT_EQ(ran.status, 0) << ran.err;
    const Image usual = decode_image(contents("usual.png"), 3).value();
    const Image plain = decode_image(contents("plain.png"), 3).value();
    double difference = 0;
    for (std::size_t i = 0; i < usual.bytes.size(); ++i) difference += std::abs(usual.bytes[i] - plain.bytes.at(i));
    EXPECT_LT(difference / usual.bytes.size(), 3);
}

}  // namespace
}  // namespace tubewright
