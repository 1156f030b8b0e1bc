#include "core/problems/kinds/bend_does_not_fit.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

const std::vector<Vec3> sixty_degrees{{0, 0, 0}, {10, 0, 0}, {15, 5 * std::sqrt(3.0), 0}};

TubeOptions with_setback(double setback) {
    TubeOptions options = round_tube(0.1);
    options.curve.elbow.setback = setback;
    return options;
}

TEST(Elbow, FourSegmentsGiveTheFiveRingElbow) {
    TubeOptions options = with_setback(1);
    options.curve.elbow.segments = 4;
    const Tube tube(through({{0, 0, 0}, {4, 0, 0}, {4, 3, 0}}), options);
    const std::vector<Vec3> wanted{
        {0, 0, 0}, {3, 0, 0}, {3.382683, 0.076120, 0}, {3.707107, 0.292893, 0}, {3.923880, 0.617317, 0},
        {4, 1, 0}, {4, 3, 0}};
    EXPECT_TRUE(all_near(ring_centres(tube.skeleton()), wanted, 1e-6));
    EXPECT_NEAR(tube.centreline().length, 6.570796, 1e-6);
    EXPECT_TRUE(near(tube.centreline().bends.at(0).arc.centre(), {3, 1, 0}, 1e-12));
    EXPECT_TRUE(near(tube.skeleton().rings[3].tangent, Vec3(1, 1, 0) / std::sqrt(2.0), 1e-6));
    EXPECT_TRUE(is_solid(tube.mesh));
}

TEST(Elbow, RadiusIsNotSetback) {
    const auto length = [](const TubeOptions& options) {
        return Tube(through(sixty_degrees), options).centreline().length;
    };
    EXPECT_NEAR(length(bent_tube(0.1, 1)), 20 - 2 / std::sqrt(3.0) + pi / 3, 1e-9);
    EXPECT_NEAR(length(with_setback(1)), 18 + pi / std::sqrt(3.0), 1e-9);
    EXPECT_NEAR(length(round_tube(1)), 20 - 6 / std::sqrt(3.0) + pi, 1e-9);

    for (const auto& [degrees, radius] : {std::pair(30, 3.732), {150, 0.268}}) {
        const Vec3 end = rotated({9, 0, 0}, z_axis, to_radians(degrees));
        const Tube tube(through({{-9, 0, 0}, {0, 0, 0}, end}), with_setback(1));
        EXPECT_NEAR(tube.centreline().bends.at(0).arc.radius, radius, 1e-3);
    }
}

TEST(Elbow, ANodeOverridesItsPath) {
    const Nodes nodes{Vec3(0, 0, 0),
                      node_with({10, 0, 0}, {.bend_radius = 2}),
                      node_with({10, 10, 0}, {.setback = 3}),
                      node_with({20, 10, 0}, {.sharp = true}),
                      Vec3(20, 20, 0),
                      Vec3(30, 20, 0)};
    const Tube tube(nodes, bent_tube(0.1, 1));
    ASSERT_EQ(tube.centreline().bends.size(), 3U);
    EXPECT_NEAR(tube.centreline().length, 50 - (2 + 3 + 1) * (2 - pi / 2), 1e-9);
    EXPECT_TRUE(is_solid(tube.mesh));
}

TEST(Elbow, NodesInLineAndRepeatedNodesGetNoArc) {
    const Tube tube(through({{0, 0, 0}, {0, 0, 0}, {10, 0, 0}, {20, 0, 0}, {20, 0, 0}, {30, -10, 0}}),
                    bent_tube(0.5, 2));
    ASSERT_EQ(tube.centreline().bends.size(), 1U);
    EXPECT_EQ(tube.centreline().bends[0].node, 3U);
    EXPECT_NEAR(tube.centreline().length, 34.056, 1e-3);
    EXPECT_TRUE(is_solid(tube.mesh));
}

TEST(Elbow, BothCornersOfAShortLegShrink) {
    TubeOptions options = bent_tube(2, 15);
    options.curve.elbow.segments = 4;
    const Tube tube(through({{0, 0, 0}, {100, 0, 0}, {100, 20, 0}, {0, 20, 0}}), options);
    EXPECT_NEAR(tube.centreline().length, 211.416, 1e-3);
    EXPECT_EQ(tube.skeleton().rings.size(), 11U) << "a straight of no length gets no pair of rings";
    EXPECT_TRUE(is_solid(tube.mesh));
    ASSERT_EQ(summary_of(tube.problems()), "bend-does-not-fit 1, bend-does-not-fit 2");
    for (const Problem& problem : tube.problems()) {
        EXPECT_EQ(problem.as<BendDoesNotFit>()->wanted_radius, 15);
        EXPECT_NEAR(problem.as<BendDoesNotFit>()->max_radius, 10, 1e-9);
    }
}

TEST(Elbow, TheRadiusThatIsReportedFits) {
    Nodes nodes = through({{0, 0, 0}, {3, 0, 0}, {3, 1, 1}, {4, 0, 0}, {9, 7, 1}});
    const Tube shrunk(nodes, bent_tube(0.01, 5));
    for (const Bend& bend : shrunk.centreline().bends) {
        EXPECT_TRUE(bend.shrunk());
        nodes[bend.node].set_settings({.bend_radius = bend.arc.radius});
    }
    EXPECT_EQ(summary_of(Tube(nodes, bent_tube(0.01, 5)).problems()), "");
}

TEST(Elbow, MatchesBentParts) {
    const Nodes part = through({{0, 0, 0}, {100, 0, 0}, {100, 100, 0}, {100, 100, 100}});
    EXPECT_NEAR(Tube(part, bent_tube(1, 20)).centreline().length, 282.832, 1e-3);
    const Nodes plant =
        through({{-114, 342, 0}, {-573, 342, 0}, {-573, -4650, 0}, {4789, -4650, 4622}, {4789, -3223, 4622}});
    EXPECT_NEAR(Tube(plant, bent_tube(100, 457)).centreline().length, 13368.681, 1e-3);
}

TEST(Elbow, ClosesALoop) {
    TubeOptions options = bent_tube(0.2, 1);
    options.curve.closed = true;
    const Tube tube(through({{0, 0, 0}, {10, 0, 0}, {10, 10, 0}, {0, 10, 0}, {0, 0, 0}}), options);
    EXPECT_NEAR(tube.centreline().length, 32 + 2 * pi, 1e-9);
    EXPECT_TRUE(is_solid(tube.mesh, 0));
}

TEST(Mitre, BothLegsKeepTheirRadius) {
    for (const double degrees : {2.0, 90.0, 150.0}) {
        const Vec3 out = rotated(x_axis, z_axis, to_radians(degrees));
        const Tube tube(through({{-10, 0, 0}, {0, 0, 0}, out * 10.0}), round_tube(0.5, Smoothing::mitre));
        EXPECT_TRUE(is_solid(tube.mesh));
        EXPECT_NEAR(WeldedMesh(tube.mesh).volume(), 20 * polygon_area(0.5, 24), 1e-4);
        for (const Vec3& point : WeldedMesh(tube.mesh).points) {
            if (glm::length(point) > 5) continue;
            EXPECT_NEAR(glm::length(square_to(point, x_axis)), 0.5, 1e-6);
            EXPECT_NEAR(glm::length(square_to(point, out)), 0.5, 1e-6);
        }
        EXPECT_EQ(summary_of(tube.problems()), "");
    }
}

}  // namespace
}  // namespace tubewright
