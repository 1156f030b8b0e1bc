#include "tests/cli/program_test.hpp"

namespace tubewright {
namespace {

class IdleOptions : public ProgramTest {
protected:
    IdleOptions() {
        put("corner.csv", "0,0,0\n4,0,0\n4,3,0\n");
        put("ring.svg", "<svg width='1000mm' viewBox='0 0 1000 1000'><circle r='400'/></svg>");
    }
};

TEST_F(IdleOptions, AnOptionWithNoEffectSaysWhatItIsFor) {
    for (const auto& [command, warning] : std::vector<std::pair<std::string, std::string>>{
             {"info corner.csv --check-angle 5", "--check-angle has no effect here: it is for the smoothing bezier"},
             {"info corner.csv --smoothing spline --bend-radius 1", "--bend-radius has no effect"},
             {"info ring.svg --bend-radius 30", "it is for paths with corners"},
             {"info corner.csv --lay 4", "--lay has no effect here: it is for rope"},
             {"info corner.csv --closed --caps round", "it is for open paths"},
             {"export corner.csv a.stl --material copper", "--material has no effect"},
             {"export corner.csv a.glb --springback 2", "it is for bend sheets"},
             {"export corner.csv a.glb --on-bed", "it is for .stl, .3mf"},
             {"bends corner.csv --bend-segments 4", "--bend-segments has no effect"},
             {"bends corner.csv --json --lengths mm", "--lengths has no effect"},
             {"info corner.csv --simplify 1mm", "--simplify has no effect"},
             {"info corner.csv --branches", "--branches has no effect"},
         }) {
        const Ran ran = run(command);
        EXPECT_EQ(ran.status, 0) << command;
        EXPECT_TRUE(mentions(ran.err, warning)) << command;
    }
}

TEST_F(IdleOptions, AnOptionThatCountsIsSilent) {
    for (const std::string command : {
             "info corner.csv --check-angle 5 --smoothing bezier",
             "info corner.csv --rope laid3 --lay 4",
             "info corner.csv --slack 10",
             "info ring.svg --smoothing elbow --span-segments 16",
             "export corner.csv a.glb --material copper --bend-segments 4",
             "export corner.csv a.tube --springback 2 --material copper --on-bed",
             "check corner.csv --die-offset 9 --die-radius 1 --shortest-grip 0.1 --gain 0.43",
             "bends corner.csv --springback 2 --lengths mm",
         }) {
        EXPECT_EQ(run(command).err, "") << command;
    }
}

}  // namespace
}  // namespace tubewright
