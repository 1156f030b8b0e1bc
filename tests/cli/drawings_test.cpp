#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "tests/cli/program_test.hpp"

namespace tubewright {
namespace {

class DrawnParts : public ProgramTest {
protected:
    /// A hook with one sharp corner, and then a half circle of radius 100.
    DrawnParts() {
        put("hook.svg",
            "<svg width='500mm' height='500mm' viewBox='0 0 500 500'><path d='M0 0H200V300a100 100 0 0 0 200 "
            "0V150'/></svg>");
    }

    /// Returns the angle and the radius of each bend.
    [[nodiscard]] std::string bends_of(const std::string& arguments) const {
        const Ran ran = run("bends --json --radius 5 " + arguments);
        EXPECT_EQ(ran.err, "");
        std::string text;
        const nlohmann::json sheet = nlohmann::json::parse(ran.out);
        for (const nlohmann::json& bend : sheet["paths"][0]["bends"])
            text += fmt::format("{:.3f} R{:.3f};", bend["angle"].get<double>(), bend["radius"].get<double>());
        return text;
    }

    [[nodiscard]] double length_of(const std::string& arguments) const {
        return nlohmann::json::parse(run("info --json " + arguments).out)["paths"][0]["length"];
    }
};

TEST_F(DrawnParts, ElbowsRoundTheCornersAndKeepTheArcs) {
    EXPECT_EQ(bends_of("hook.svg --smoothing elbow"), "90.000 R15.000;180.000 R100.000;");
    EXPECT_EQ(bends_of("hook.svg --bend-radius 30"), "90.000 R30.000;180.000 R100.000;");
    EXPECT_EQ(bends_of("hook.svg --setback 30"), "90.000 R30.000;180.000 R100.000;");
    EXPECT_EQ(bends_of("hook.svg --die-radius 100"), "90.000 R100.000;180.000 R100.000;");
    ASSERT_EQ(run("export hook.svg hook.tube --radius 5 --bend-radius 30").status, 0);
    EXPECT_NEAR(length_of("hook.tube"), 590 + 115 * std::numbers::pi, 1e-6);
    EXPECT_NEAR(length_of("hook.tube --smoothing drawn"), 650 + 100 * std::numbers::pi, 1e-6);
}

TEST_F(DrawnParts, AVersion1ProjectWithElbowsStillRunsFromNodeToNode) {
    put("old.tube", R"({"version": 1, "paths": [{"style": {"smoothing": "elbow"},
                       "nodes": [{"at": [0, 0, 0], "arc-through": [1, 1, 0]}, [2, 0, 0]]}]})");
    EXPECT_NEAR(length_of("old.tube"), 2, 1e-9);
    EXPECT_NEAR(length_of("old.tube --keep-curves"), std::numbers::pi, 1e-9);
}

}  // namespace
}  // namespace tubewright
