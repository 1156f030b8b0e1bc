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

std::string page_with(std::string_view data) {
    return fmt::format("<svg width='500mm' height='500mm' viewBox='0 0 500 500'><path d='{}'/></svg>", data);
}

TEST_F(DrawnParts, FilletsWrittenToATenthOfAMillimetreAreArcs) {
    put("a.svg", page_with("M10,10 H40 c11,0 20,9 20,20 V120 c0,13.8 -11.2,25 -25,25 s-25,-11.2 -25,-25 V100"));
    EXPECT_EQ(bends_of("a.svg"), "90.000 R20.000;180.000 R25.000;");
    put("loop.svg", page_with("M20,0 H180 c11,0 20,9 20,20 V80 c0,11 -9,20 -20,20 H20 c-11,0 -20,-9 -20,-20 V20 "
                              "c0,-11 9,-20 20,-20 Z"));
    EXPECT_EQ(bends_of("loop.svg"), "90.000 R20.000;90.000 R20.000;90.000 R20.000;90.000 R20.000;");
}

TEST_F(DrawnParts, ARoundedFilletIsTangentToSlopingLegs) {
    for (const double degrees : {45.0, 60.0, 90.0, 110.0}) {
        for (const double slope : {0.0, 0.2, 0.5, 0.9, 1.3}) {
            // The fillet has a radius of 40, round the origin.
            const double turn = degrees * std::numbers::pi / 180;
            const double handle = 40 * 4 * std::tan(turn / 4) / 3;
            const auto at = [](double angle, double along) {
                return fmt::format("{:.1f},{:.1f}", 40 * std::cos(angle) - along * std::sin(angle),
                                   40 * std::sin(angle) + along * std::cos(angle));
            };
            const std::string data =
                fmt::format("M{} L{} C{} {} {} L{}", at(slope, -100), at(slope, 0), at(slope, handle),
                            at(slope + turn, -handle), at(slope + turn, 0), at(slope + turn, 100));
            put("a.svg", page_with(data));
            const nlohmann::json part = nlohmann::json::parse(run("bends a.svg --json --radius 5").out)["paths"][0];
            ASSERT_EQ(part.value("bends", nlohmann::json::array()).size(), 1U) << data;
            EXPECT_NEAR(part["bends"][0]["angle"], degrees, 0.15) << data;
            EXPECT_NEAR(part["bends"][0]["radius"], 40, 0.3) << data;
        }
    }
}

TEST_F(DrawnParts, AWrittenSheetSaysWhyAPipeHasNoBends) {
    EXPECT_TRUE(mentions(run("bends hook.svg a.html --radius 5").err,
                         "by length only, with no bends: it has a sharp corner at node 1; to round it, set a bend "
                         "radius (--bend-radius)"));
    EXPECT_EQ(run("bends hook.svg a.html --radius 5 --bend-radius 30").err, "");
    EXPECT_FALSE(mentions(run("bends hook.svg a.html --rope laid3 --radius 2").err, "length only"));
    // These are a squarer curve, a quarter of an ellipse, and a tiny curve that is within 0.05 mm of an arc.
    for (const char* data :
         {"M0,0 H40 c12,0 20,8 20,20 V90", "M0,0 H40 c11,0 20,11.2 20,25 V90", "M0,0 H2 c.6,0 1,.4 1,1 V3"}) {
        put("free.svg", page_with(data));
        EXPECT_TRUE(mentions(run("bends free.svg a.csv --radius 0.1").err, "free curve")) << data;
    }
}

TEST_F(DrawnParts, AVersion1ProjectWithElbowsStillRunsFromNodeToNode) {
    put("old.tube", R"({"version": 1, "paths": [{"style": {"smoothing": "elbow"},
                       "nodes": [{"at": [0, 0, 0], "arc-through": [1, 1, 0]}, [2, 0, 0]]}]})");
    EXPECT_NEAR(length_of("old.tube"), 2, 1e-9);
    EXPECT_NEAR(length_of("old.tube --keep-curves"), std::numbers::pi, 1e-9);
}

}  // namespace
}  // namespace tubewright
