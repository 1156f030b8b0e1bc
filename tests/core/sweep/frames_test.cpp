#include "core/sweep/frames.hpp"

#include "tests/support/expect.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

Vec3 knot_point(double u) {
    const double out = 0.6 + 0.3 * std::cos(7 * u);
    return {out * std::cos(2 * u), out * std::sin(2 * u), 0.3 * std::sin(7 * u)};
}

/// The knot is a sum of circular motions, so each derivative is the same sum, scaled and a quarter turn on.
Vec3 knot_derivative(double u, int order) {
    const auto circle = [&](double radius, double rate) {
        const double angle = rate * u + order * pi / 2;
        return Vec2(std::cos(angle), std::sin(angle)) * (radius * std::pow(rate, order));
    };
    return {circle(0.6, 2) + circle(0.15, 9) + circle(0.15, -5), circle(0.3, 7).y};
}

/// Runge-Kutta on n' = -(n . t') t, the equation of a frame that does not twist.
Vec3 solved_normal(Vec3 normal, double from, double to) {
    const auto rate = [](double u, const Vec3& n) {
        const Vec3 velocity = knot_derivative(u, 1);
        const Vec3 turning = square_to(knot_derivative(u, 2), glm::normalize(velocity));
        return velocity * (-glm::dot(n, turning) / length_squared(velocity));
    };
    const double h = (to - from) / 64;
    for (int i = 0; i < 64; ++i) {
        const double u = from + i * h;
        const Vec3 a = rate(u, normal);
        const Vec3 b = rate(u + h / 2, normal + a * (h / 2));
        const Vec3 c = rate(u + h / 2, normal + b * (h / 2));
        normal += (a + (b + c) * 2.0 + rate(u + h, normal + c * h)) * (h / 6);
    }
    return normal;
}

/// In degrees, right-handed about the path.
double roll_between(const Ring& from, const Ring& to) {
    return to_degrees(angle_about(from.tangent, from.normal, to.normal));
}

TubeOptions upright_duct(Smoothing smoothing) {
    return {.curve = {.smoothing = smoothing},
            .section = {.shape = SectionShape::rectangle, .radius = 0.1},
            .frame = FrameMode::upright};
}

TEST(Frames, ConvergeToTheFourthOrder) {
    for (const auto& [steps, wanted] : {std::pair(64, 5.098e-3), {128, 3.240e-4}, {256, 2.034e-5}, {512, 1.272e-6}}) {
        Vec3 carried = x_axis;
        Vec3 solved = x_axis;
        double worst = 0;
        for (int i = 0; i < steps; ++i) {
            const double from = 2 * pi * i / steps;
            const double to = 2 * pi * (i + 1) / steps;
            carried = carry_normal(carried, glm::normalize(knot_derivative(from, 1)),
                                   glm::normalize(knot_derivative(to, 1)), knot_point(to) - knot_point(from));
            solved = solved_normal(solved, from, to);
            worst = std::max(worst, glm::distance(carried, solved));
        }
        EXPECT_NEAR(worst / wanted, 1, 1e-3) << steps;
    }
}

TEST(Frames, AClosedKnotHasNoSeam) {
    Nodes nodes;
    for (int i = 0; i < 2000; ++i) nodes.emplace_back(knot_point(2 * pi * i / 2000));
    TubeOptions options = round_tube(0.02, Smoothing::spline);
    options.curve.closed = true;
    const Tube tube(nodes, options);
    EXPECT_NEAR(tube.centreline().length, 15.373657, 1e-5);
    const auto& rings = tube.skeleton().rings;
    for (std::size_t i = 1; i < rings.size(); ++i) ASSERT_LT(std::abs(roll_between(rings[i - 1], rings[i])), 0.2);
    EXPECT_TRUE(is_solid(tube.mesh, 0));
    EXPECT_EQ(summary_of(tube.problems()), "");
}

TEST(Frames, DoNotFlipOverTheTop) {
    const Tube tube(through({{0, 0, 0}, {5, 0, 0}, {5, 0, 5}, {0, 0, 5}, {0, 0, 1}}), bent_tube(0.2, 1));
    for (const Ring& ring : tube.skeleton().rings) EXPECT_TRUE(near(ring.axis_x, y_axis, 1e-6));
}

TEST(Frames, ThreeBendsOutOfPlaneCarryAQuarterTurn) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::mitre}) {
        const Tube tube(through({{0, 0, 0}, {5, 0, 0}, {5, 5, 0}, {5, 5, 5}, {10, 5, 5}}), round_tube(0.2, smoothing));
        EXPECT_NEAR(roll_between(tube.skeleton().rings.front(), tube.skeleton().rings.back()), 90, 1e-4);
    }
}

TEST(Frames, ALoopSpreadsItsLeftoverRollEvenly) {
    TubeOptions options = round_tube(0.1);
    options.curve = {.closed = true, .elbow = {.setback = 0.5}};
    const Tube tube(through({{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {4, 4, 4}}), options);
    const auto& rings = tube.skeleton().rings;
    for (std::size_t i = 1; i < rings.size(); ++i) {
        if (rings[i].curved) continue;
        const double fraction = (rings[i].distance - rings[i - 1].distance) / tube.centreline().length;
        EXPECT_NEAR(std::abs(roll_between(rings[i - 1], rings[i])), 60 * fraction, 1e-3);
    }
}

TEST(Frames, RollAndTwistAreRightHandedAndAddUp) {
    TubeOptions options = round_tube(0.1);
    options.roll = 20;
    options.twist = 10;
    const Tube tube({Vec3(0), node_with({4, 0, 0}, {.roll = 30})}, options);
    for (const Ring& ring : tube.skeleton().rings) {
        EXPECT_TRUE(near(ring.axis_x, rotated(y_axis, x_axis, to_radians(20 + 17.5 * ring.distance)), 1e-6));
    }
}

TEST(Frames, UprightKeepsAHelixLevel) {
    Nodes nodes;
    for (int i = 0; i < 40; ++i) nodes.emplace_back(Vec3(3 * std::cos(i / 2.0), 3 * std::sin(i / 2.0), i / 2.0));
    const Tube tube(nodes, upright_duct(Smoothing::spline));
    for (const Ring& ring : tube.skeleton().rings) {
        EXPECT_NEAR(ring.axis_x.z, 0, 2e-3);
        EXPECT_GT(ring.axis_y.z, 0.9);
    }
}

TEST(Frames, UprightIsLevelRoundALoopWhereverItsSeamIs) {
    for (const double side : {4, -4}) {
        for (std::vector<Vec3> points : {std::vector<Vec3>{{0, 0, 0}, {4, 0, 0}, {4, 0, 3}, {4, side, 3}, {0, side, 3}},
                                         {{0, 0, 0}, {4, 0, 0}, {4, 0, 3}, {-4, side / 4, 3}, {-6, side, 0}}}) {
            TubeOptions options = upright_duct(Smoothing::elbow);
            options.curve.closed = true;
            for (std::size_t seam = 0; seam < points.size(); ++seam) {
                std::ranges::rotate(points, points.begin() + 1);
                const Tube tube(through(points), options);
                EXPECT_TRUE(is_solid(tube.mesh, 0));
                for (const Ring& ring : tube.skeleton().rings) {
                    EXPECT_LT(std::abs(ring.tangent.z) < 1e-6 ? std::abs(ring.normal.z) : 0, 1e-5) << seam;
                }
            }
        }
    }
}

TEST(Frames, UprightIsTheRightWayUpAfterAQuarterTurnOnARiser) {
    for (const double side : {4, -4}) {
        const Tube tube(through({{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {4, side, 4}}), upright_duct(Smoothing::elbow));
        EXPECT_TRUE(near(tube.skeleton().rings.back().axis_y, z_axis, 1e-6));
    }
}

TEST(Frames, UprightCrossesARiserWithoutAFlip) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::mitre}) {
        const Tube tube(through({{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {7, 4, 4}}), upright_duct(smoothing));
        const auto& rings = tube.skeleton().rings;
        for (std::size_t i = 1; i < rings.size(); ++i) {
            if (rings[i].joined) {
                EXPECT_GT(glm::dot(rings[i - 1].normal, rings[i].normal), 0.95);
            }
            if (std::abs(rings[i].tangent.z) < 1e-6) {
                EXPECT_NEAR(rings[i].normal.z, 0, 1e-6);
            }
        }
        EXPECT_TRUE(is_solid(tube.mesh));
    }
}

}  // namespace
}  // namespace tubewright
