#include "core/problems/kinds/tight_bend.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

const std::vector<Vec3> planar{{0, 0, 0}, {4, 0, 0}, {4, 3, 0}, {8, 4, 0}, {9, 9, 0}};
const std::vector<Vec3> planar_controls{
    {2.603526, -1.431734, 0}, {4.84498, 1.239358, 0}, {3.444304, 4.985246, 0}, {10.547625, 3.901986, 0}};
const std::vector<Vec3> spatial{{0, 0, 0}, {4, 0, 0}, {6, 1, 3}, {6, 6, 3}, {1, 7, 1}};

TubeOptions bezier(const BezierOptions& thresholds = {}) {
    TubeOptions options = round_tube(0.01, Smoothing::bezier);
    options.curve.bezier = thresholds;
    return options;
}

std::vector<Vec3> controls_of(const Tube& tube) {
    std::vector<Vec3> positions;
    for (const ControlPoint& control : tube.centreline().controls) positions.push_back(control.position);
    return positions;
}

/// In degrees, where a piece meets the one before it.
double kink_before(const Tube& tube, std::size_t piece) {
    const auto& pieces = tube.centreline().pieces;
    const Piece& before = pieces[(piece + pieces.size() - 1) % pieces.size()];
    return to_degrees(angle_between(before.tangent(1), pieces[piece].tangent(0)));
}

TEST(Bezier, ControlPointsMatchWorkedExamples) {
    EXPECT_TRUE(all_near(controls_of(Tube(through(planar), bezier())), planar_controls, 2e-6));
    const Tube tube(through(spatial), bezier());
    const std::vector<Vec3> wanted{{2.182108, -0.26368, -0.791039},
                                   {5.539206, 0.33628, 1.00884},
                                   {6.497716, 2.173342, 5.150709},
                                   {5.239203, 8.231637, 1.606808}};
    EXPECT_TRUE(all_near(controls_of(tube), wanted, 2e-6));
    EXPECT_NEAR(tube.centreline().length, 19.662889, 1e-6);
    EXPECT_TRUE(is_solid(tube.mesh));
}

TEST(Bezier, ACorrectedJointKeepsTheFixedAngle) {
    for (const double fixed : {0.0, 10.0}) {
        const Tube tube(through(spatial), bezier({.check_angle = fixed, .fixed_angle = fixed}));
        ASSERT_EQ(tube.centreline().joints.size(), 3U);
        for (const Joint& joint : tube.centreline().joints) {
            EXPECT_TRUE(joint.corrected());
            EXPECT_EQ(joint.angle_left, fixed);
            EXPECT_NEAR(kink_before(tube, joint.node), fixed, 1e-9);
        }
    }
}

TEST(Bezier, LeavesJointsUnderEitherThreshold) {
    const Tube gentle(through({{0, 0, 0}, {4, 0, 0}, {8, 1, 0}}), bezier());
    EXPECT_TRUE(all_near(controls_of(gentle), {{2, 0, 0}, {6, 0.5, 0}}, 1e-12));
    EXPECT_FALSE(gentle.centreline().joints.at(0).corrected());

    const Mesh mitred = Tube(through(spatial), round_tube(0.01, Smoothing::mitre)).mesh;
    EXPECT_TRUE(identical(Tube(through(spatial), bezier({.check_angle = 180})).mesh, mitred));
    EXPECT_TRUE(identical(Tube(through(spatial), bezier({.fixed_angle = 170})).mesh, mitred));
}

TEST(Bezier, PlanViewIgnoresHeights) {
    constexpr std::array heights{0.0, 2.0, -1.0, 5.0, 5.0};
    std::vector<Vec3> points = planar;
    std::vector<Vec3> wanted = planar_controls;
    for (std::size_t i = 0; i < points.size(); ++i) points[i].z = heights[i];
    for (std::size_t i = 0; i < wanted.size(); ++i) wanted[i].z = (heights[i] + heights[i + 1]) / 2;
    EXPECT_TRUE(all_near(controls_of(Tube(through(points), bezier({.plan_view = true}))), wanted, 2e-6));

    const Tube riser(through({{0, 0, 0}, {4, 0, 0}, {4, 0, 3}, {4, 4, 3}}), bezier({.plan_view = true}));
    EXPECT_NEAR(kink_before(riser, 1), 90, 1e-9);
    EXPECT_NEAR(kink_before(riser, 2), 90, 1e-9);
}

TEST(Bezier, TurnsOpposedDirectionsAboutAFixedPerpendicular) {
    for (const Vec3& way : {x_axis, z_axis, Vec3(1, 2, 3)}) {
        const Tube tube(through({Vec3(0), way * 4.0, way}), bezier());
        EXPECT_NEAR(kink_before(tube, 1), 10, 1e-6);
        const Tube longer(through({Vec3(0), way * 12.0, way * 3.0}), bezier());
        EXPECT_TRUE(near(controls_of(longer)[0], controls_of(tube)[0] * 3.0, 1e-9));
    }
}

TEST(Bezier, GoesOnFromADraggedControlPoint) {
    Nodes nodes = through(planar);
    nodes[1].set_settings({.control = Vec3(2, 1, 1)});
    const Tube tube(nodes, bezier());
    EXPECT_TRUE(near(controls_of(tube)[1], {6, 1, 1}, 1e-12));
    for (const std::size_t node : {1, 2, 3}) EXPECT_NEAR(kink_before(tube, node), 10, 1e-9);
}

TEST(Bezier, StoredControlPointsKeepTheShapeInReverse) {
    const Tube forward(through(spatial), bezier());
    const std::vector<Vec3> controls = controls_of(forward);
    Nodes nodes;
    for (std::size_t i = spatial.size() - 1; i > 0; --i) {
        nodes.push_back(node_with(spatial[i], {.control = controls[i - 1] - spatial[i]}));
    }
    nodes.emplace_back(spatial[0]);
    EXPECT_NEAR(Tube(nodes, bezier()).centreline().length, forward.centreline().length, 1e-9);
}

TEST(Bezier, FixedSegmentsAreEqualStepsOfTheParameter) {
    TubeOptions options = bezier();
    options.curve.span_segments = 4;
    const std::vector<Vec3> centres = ring_centres(Tube(through(planar), options).skeleton());
    ASSERT_EQ(centres.size(), 17U);
    EXPECT_TRUE(near(centres[5], (planar[1] * 9.0 + planar_controls[1] * 6.0 + planar[2]) / 16.0, 1e-6));
}

TEST(Bezier, TheClosingSpanMeetsBothDirections) {
    TubeOptions options = bezier();
    options.curve.closed = true;
    const Tube tube(through({{0, 0, 0}, {10, 0, 0}, {10, 10, 0}, {0, 10, 0}}), options);
    EXPECT_NEAR(kink_before(tube, 3), 0, 1e-9);
    EXPECT_NEAR(kink_before(tube, 0), 0, 1e-9);
    EXPECT_TRUE(is_solid(tube.mesh, 0));
}

TEST(Bezier, AHairpinIsATightBend) {
    const Tube tube(through({{0, 0, 0}, {4, 0, 0}, {8, 0, 0}, {4, 0.5, 0}}), round_tube(0.1, Smoothing::bezier));
    const std::vector<Problem> problems = find_shape_problems(tube.body);
    ASSERT_EQ(summary_of(problems), "tight-bend 2");
    EXPECT_NEAR(*problems[0].as<TightBend>()->radius, 0.0226, 1e-4);
}

TEST(Spline, IsCentripetal) {
    TubeOptions options = round_tube(0.01, Smoothing::spline);
    options.curve.closed = true;
    const Tube tube(through({{0, 0, 0}, {10, 0, 0}, {10, 1, 0}, {0, 4, 2}}), options);
    EXPECT_NEAR(tube.centreline().length, 26.998353, 1e-6);
    for (std::size_t node = 0; node < 4; ++node) EXPECT_NEAR(kink_before(tube, node), 0, 1e-9);
}

TEST(Spline, AnOpenEndContinuesItsChord) {
    const Tube tube(through(spatial), round_tube(0.01, Smoothing::spline));
    EXPECT_TRUE(near(tube.skeleton().rings.front().tangent, x_axis, 1e-6));
    EXPECT_TRUE(near(tube.skeleton().rings.back().tangent, glm::normalize(spatial[4] - spatial[3]), 1e-6));
}

TEST(Spline, FollowsHandlesAndSharpNodes) {
    Nodes nodes = through(planar);
    nodes[1].set_settings({.sharp = true});
    nodes[2].set_settings({.handle_in = Vec3(0, 0, -1), .handle_out = Vec3(0, 0, 2)});
    const Tube tube(nodes, round_tube(0.01, Smoothing::spline));
    EXPECT_NEAR(kink_before(tube, 1), 90, 1e-9);
    EXPECT_TRUE(near(controls_of(tube)[4], {4, 3, 2}, 1e-12));
    EXPECT_TRUE(near(tube.centreline().pieces[1].tangent(1), z_axis, 1e-12));
}

TEST(Curves, StartAndEndInPinnedDirections) {
    for (const Smoothing smoothing : {Smoothing::bezier, Smoothing::spline}) {
        for (const std::vector<Vec3>& points : {spatial, {spatial[0], spatial[2]}}) {
            TubeOptions options = round_tube(0.01, smoothing);
            options.curve.start_direction = Vec3(0, 0, 5);
            options.curve.end_direction = Vec3(0, 3, 4);
            const Tube tube(through(points), options);
            EXPECT_TRUE(near(tube.skeleton().rings.front().tangent, z_axis, 1e-6));
            EXPECT_TRUE(near(tube.skeleton().rings.back().tangent, {0, 0.6, 0.8}, 1e-6));
            EXPECT_TRUE(near(tube.skeleton().rings.back().centre, points.back(), 0));
        }
    }
}

}  // namespace
}  // namespace tubewright
