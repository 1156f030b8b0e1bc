#include "core/problems/kinds/clash.hpp"
#include "core/problems/kinds/tight_bend.hpp"
#include "tests/support/crossings.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

std::string problems_of(const std::vector<Vec3>& points, const TubeOptions& options, double clearance = 0) {
    return summary_of(Tube(through(points), options, clearance).problems());
}

std::vector<Problem> between(const Tube& first, const std::vector<Vec3>& points, const TubeOptions& options) {
    return find_problems(std::array{first.body, Tube(through(points), options, 0, 2).body});
}

std::vector<Vec3> coil(double pitch) {
    std::vector<Vec3> points;
    for (int i = 0; i <= 24 * 5; ++i) points.push_back(rotated({5, 0, pitch * i / 24}, z_axis, 2 * pi * i / 24));
    return points;
}

const std::vector<Vec3> corner{{0, 0, 0}, {10, 0, 0}, {10, 10, 0}};
const std::vector<Vec3> straight{{0, 0, 0}, {10, 0, 0}};

TEST(Problems, ABendNoWiderThanItsTubeIsTight) {
    EXPECT_EQ(problems_of(corner, bent_tube(1, 1)), "tight-bend 1");
    EXPECT_EQ(problems_of(corner, bent_tube(1, 1.01)), "");
    const std::vector<Problem> problems = Tube(through(corner), bent_tube(1, 0.5)).problems();
    ASSERT_EQ(summary_of(problems), "tight-bend 1");
    EXPECT_NEAR(*problems[0].as<TightBend>()->max_radius, 10, 1e-9);
    EXPECT_EQ(describe_place(problems[0]), "Pipe 1, node 1");
    EXPECT_TRUE(mentions(describe(problems[0], Unit::m), "0.5"));
}

TEST(Problems, AReversalStaysFiniteAndClosed) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::mitre, Smoothing::spline}) {
        const Tube tube(through({{0, 0, 0}, {10, 0, 0}, {4, 0, 0}}), round_tube(0.5, smoothing));
        EXPECT_EQ(summary_of(find_shape_problems(tube.body)), "reversal 1");
        EXPECT_EQ(WeldedMesh(tube.mesh).open_edges(), 0U);
        EXPECT_LT(glm::length(vertex_bounds(tube.mesh).size()), 12);
    }
}

TEST(Problems, AMitreNeedsLegsAsLongAsItsSlant) {
    const TubeOptions options = round_tube(1, Smoothing::mitre);
    EXPECT_EQ(problems_of({{0, 0, 0}, {10, 0, 0}, {10, 1.01, 0}}, options), "");
    EXPECT_EQ(problems_of({{0, 0, 0}, {10, 0, 0}, {10, 0.99, 0}}, options), "bend-does-not-fit 1");
    const Tube needle(through({{0, 0, 0}, {10, 0, 0}, {0, 0.01, 0}}), options);
    EXPECT_EQ(summary_of(find_shape_problems(needle.body)), "bend-does-not-fit 1");
    EXPECT_LT(glm::length(vertex_bounds(needle.mesh).size()), 12);
}

TEST(Problems, ALegMayFlarePastItsMitreIfTheOtherNarrows) {
    const auto with_radii = [](double before, double after) {
        TubeOptions options = round_tube(1, Smoothing::mitre);
        options.tolerance = 0.01;
        return Tube({node_with({-20, 0, 0}, {.radius = before}), Vec3(0),
                     node_with(rotated({20, 0, 0}, z_axis, to_radians(165)), {.radius = after})},
                    options);
    };
    const Tube sound = with_radii(3.8, 0.2);
    EXPECT_FALSE(crosses_itself(WeldedMesh(sound.mesh), 1e-5));
    EXPECT_EQ(summary_of(sound.problems()), "");
    const Tube crossed = with_radii(3.8, 3.8);
    EXPECT_TRUE(crosses_itself(WeldedMesh(crossed.mesh), 1e-5));
    EXPECT_TRUE(mentions(summary_of(crossed.problems()), "bend-does-not-fit 1"));
}

TEST(Problems, ALongRunIsOneEntry) {
    std::vector<Vec3> zigzag(100);
    for (int i = 0; i < 100; ++i) zigzag[i] = {i, i % 2, 0};
    EXPECT_EQ(problems_of(zigzag, bent_tube(0.1, 5)), "bend-does-not-fit 1-98");
    for (const double pitch : {0.9, 0.2}) EXPECT_EQ(Tube(through(coil(pitch)), round_tube(0.5)).problems().size(), 1U);
}

TEST(Problems, APathTooLongForItsFloatsIsReported) {
    EXPECT_EQ(problems_of({{0, 0, 0}, {1e5, 1e5, 0}}, round_tube(0.01)), "low-precision 0");
    EXPECT_EQ(problems_of({{1e8, 0, 0}, {1e8 + 1000, 1000, 0}}, round_tube(0.01)), "");
}

TEST(Clashes, APathThatCrossesItself) {
    const Tube tube(through({{0, 0, 0}, {10, 0, 0}, {10, 5, 0}, {4, 5, 0}, {4, -6, 0}}), bent_tube(0.5, 1));
    const std::vector<Problem> problems = tube.problems();
    ASSERT_EQ(summary_of(problems), "clash 0");
    EXPECT_TRUE(near(problems[0].position, {4, 0, 0}, 1e-9));
    EXPECT_EQ(describe(problems[0], Unit::m), "The tube runs into itself near node 3.");
}

TEST(Clashes, TwoPathsByTheirRadiiAndClearance) {
    const TubeOptions options = round_tube(0.5);
    const auto crossing_at = [&](double height, double clearance) {
        return between(Tube(through(straight), options, clearance), {{4, -5, height}, {4, 5, height}}, options);
    };
    EXPECT_EQ(summary_of(crossing_at(0.999, 0)), "clash 0");
    EXPECT_EQ(summary_of(crossing_at(1, 0)), "") << "touching is not overlapping";
    EXPECT_EQ(summary_of(crossing_at(1.201, 0.2)), "");
    EXPECT_EQ(crossing_at(1.199, 0.2).at(0).as<Clash>()->clearance, 0.2);
    EXPECT_EQ(crossing_at(0.9, 0.2).at(0).as<Clash>()->clearance, 0);
}

TEST(Clashes, FlatEndsMayMeetButRoundCapsStandOut) {
    const Tube flat(through(straight), round_tube(0.5));
    EXPECT_EQ(summary_of(between(flat, {{10, 0, 0}, {20, 0, 0}}, round_tube(0.5))), "");
    EXPECT_EQ(summary_of(between(flat, {{9.999, 0, 0}, {20, 0, 0}}, round_tube(0.5))), "clash 1");
    EXPECT_EQ(summary_of(between(flat, {{10.501, -5, 0}, {10.501, 5, 0}}, round_tube(0.5))), "");
    const TubeOptions domed{.section = {.radius = 0.5}, .caps = Caps::round};
    EXPECT_EQ(summary_of(between(flat, {{10.499, 0, 0}, {20, 0, 0}}, domed)), "clash 1");
    EXPECT_EQ(summary_of(between(flat, {{10.501, 0, 0}, {20, 0, 0}}, domed)), "");
}

TEST(Clashes, TheFlatEndsOfOnePathMayNotMeet) {
    const auto ring_to = [](double x) {
        return std::vector<Vec3>{{5, 0, 0}, {10, 0, 0}, {10, 10, 0}, {0, 10, 0}, {0, 0, 0}, {x, 0, 0}};
    };
    TubeOptions options = round_tube(0.5);
    const Tube butted(through(ring_to(5)), options);
    EXPECT_GT(WeldedMesh(butted.mesh).unpaired_edges(), 0U);
    ASSERT_EQ(summary_of(butted.problems()), "clash 0");
    EXPECT_EQ(butted.problems()[0].as<Clash>()->other_node, 5U);
    EXPECT_EQ(problems_of(ring_to(4.999), options), "");
    options.curve.closed = true;
    EXPECT_EQ(problems_of(ring_to(5), options), "");
}

TEST(Clashes, AClearanceAppliesToOnePathOnlyWhereItDoublesBack) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::bezier, Smoothing::spline, Smoothing::mitre}) {
        EXPECT_EQ(problems_of({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {30, 0, 0}}, round_tube(0.5, smoothing), 3), "");
        EXPECT_EQ(problems_of(corner, round_tube(0.5, smoothing), 3), "");
    }
    EXPECT_EQ(problems_of({{0, 0, 0}, {10, 0, 0}, {0, 5, 0}}, round_tube(0.5, Smoothing::mitre), 0.5), "");

    const std::vector<Vec3> u_bend{{0, 0, 0}, {10, 0, 0}, {10, 3, 0}, {0, 3, 0}};
    for (const TubeOptions& options : {bent_tube(0.5, 1.5), round_tube(0.5, Smoothing::mitre)}) {
        EXPECT_EQ(problems_of(u_bend, options, 1.99), "");
        EXPECT_EQ(Tube(through(u_bend), options, 2.01).problems().size(), 1U);
    }
    EXPECT_EQ(problems_of(coil(1.01), round_tube(0.5, Smoothing::spline)), "");
    EXPECT_EQ(problems_of(coil(1.21), round_tube(0.5, Smoothing::spline), 0.2), "");
    EXPECT_TRUE(mentions(problems_of(coil(1.18), round_tube(0.5, Smoothing::spline), 0.2), "clash"));
}

TEST(Clashes, ALoopDoesNotClashWithItsOwnSeam) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::bezier, Smoothing::spline, Smoothing::mitre}) {
        TubeOptions options = round_tube(0.5, smoothing);
        options.curve.closed = true;
        const Tube tube(through({{0, 0, 0}, {10, 0, 0}, {10, 10, 0}, {0, 10, 0}}), options, 0.5);
        EXPECT_EQ(summary_of(tube.problems()), "");
        EXPECT_TRUE(is_solid(tube.mesh, 0));
    }
}

TEST(Clashes, AStoppedSearchFindsNothingMore) {
    const Tube tube(through(coil(0.9)), round_tube(0.5));
    const std::stop_source source;
    ASSERT_TRUE(source.request_stop());
    EXPECT_TRUE(find_problems({&tube.body, 1}, source.get_token()).empty());
}

}  // namespace
}  // namespace tubewright
