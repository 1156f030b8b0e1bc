#include <gtest/gtest.h>

#include "tests/support/random_path.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

Tube rounded(const Nodes& nodes, double bend_radius, bool closed = false) {
    TubeOptions options = bent_tube(0.01, bend_radius);
    options.curve.keep_curves = true;
    options.curve.closed = closed;
    return {nodes, options};
}

/// A straight along X to the origin, and then a left turn on to a quarter circle of radius 5 about (-5, 0).
Nodes line_then_arc() {
    const Vec3 middle = Vec3(-5, 0, 0) + Vec3(5, 5, 0) / std::numbers::sqrt2;
    return {Vec3(-10, 0, 0), node_with(Vec3(0), {.arc_through = middle}), Vec3(-5, 5, 0)};
}

TEST(RoundedDrawing, AFilletTouchesALineAndAnArc) {
    const Tube tube = rounded(line_then_arc(), 1);
    const Centreline& line = tube.centreline();
    ASSERT_EQ(line.pieces.size(), 3U);
    // The centre is 1 above the line, and 5 - 1 from the arc's centre.
    EXPECT_LT(glm::distance(line.bends.at(0).arc.centre(), {std::sqrt(15.0) - 5, 1, 0}), 1e-9);
    const Arc& kept = std::get<Arc>(line.pieces[2].shape);
    EXPECT_NEAR(kept.radius, 5, 1e-12);
    EXPECT_LT(glm::distance(kept.centre(), {-5, 0, 0}), 1e-12);
    const double eaten = std::asin(0.25);
    EXPECT_NEAR(line.length, 5 + std::sqrt(15.0) + (pi / 2 + eaten) + 5 * (pi / 2 - eaten), 1e-9);
    EXPECT_EQ(summary_of(tube.problems()), "");
}

TEST(RoundedDrawing, AFilletWithNoRoomShrinksAndIsReported) {
    const Tube tube = rounded(line_then_arc(), 4);
    EXPECT_NEAR(tube.centreline().bends.at(0).arc.radius, 2.5, 0.01);
    EXPECT_TRUE(summary_of(tube.problems()).starts_with("bend-does-not-fit 1"));
}

TEST(RoundedDrawing, AFilletTouchesTwoArcs) {
    // A lens, of two circles of radius 5 about (0, 3) and (0, -3).
    const Nodes lens{node_with({-4, 0, 0}, {.arc_through = Vec3(4, -2, 0)}),
                     node_with({4, 0, 0}, {.arc_through = Vec3(-4, 2, 0)})};
    const Tube tube = rounded(lens, 1, true);
    ASSERT_EQ(tube.centreline().bends.size(), 2U);
    EXPECT_LT(glm::distance(tube.centreline().bends[0].arc.centre(), {std::sqrt(7.0), 0, 0}), 1e-9);
    EXPECT_LT(glm::distance(tube.centreline().bends[1].arc.centre(), {-std::sqrt(7.0), 0, 0}), 1e-9);
}

TEST(RoundedDrawing, ACornerThatNoArcCanRoundIsReported) {
    Nodes nodes = line_then_arc();
    nodes[0].position = {0, 0, -10};
    const Tube tube = rounded(nodes, 1);
    EXPECT_NEAR(tube.centreline().length, 10 + 5 * pi / 2, 1e-9);
    EXPECT_EQ(summary_of(tube.problems()), "bend-does-not-fit 1");
}

TEST(RoundedDrawing, ElbowsIgnoreCurvesUnlessThePathIsADrawing) {
    EXPECT_EQ(Tube(line_then_arc(), bent_tube(0.01, 1)).centreline().pieces.back().shape.index(),
              SpanShape(Line{}).index());
    CurveOptions curve{.smoothing = Smoothing::drawn};
    curve.use(Smoothing::bezier);
    curve.use(Smoothing::elbow);
    EXPECT_TRUE(curve.follows_drawing());
}

TEST(RoundedDrawing, RandomDrawingsComeOutSmoothAndNameTheirNodes) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const bool closed = dice.one_in(2);
        const Vec3 across = glm::normalize(Vec3(0, dice.between(-1, 1), 1));
        const auto point = [&](double size) {
            return (x_axis * dice.between(-1, 1) + across * dice.between(-1, 1)) * size;
        };
        Nodes nodes;
        for (int i = 3 + dice.below(4); i > 0; --i) nodes.emplace_back(point(4));
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Vec3 chord = nodes[(i + 1) % nodes.size()].position - nodes[i].position;
            const auto near = [&](double fraction) { return chord * fraction + point(glm::length(chord) / 5); };
            if (i == 0 || dice.one_in(2)) {
                nodes[i].set_settings({.arc_through = near(0.5)});
            } else if (dice.one_in(2)) {
                nodes[i].set_settings({.control = near(0.3), .second_control = near(0.7)});
            }
        }
        const double wanted = dice.between(0.05, 1);
        const Tube tube = rounded(nodes, wanted, closed);
        const Centreline& line = tube.centreline();
        EXPECT_TRUE(line.unrounded.empty());
        for (const Bend& bend : line.bends) EXPECT_LE(bend.arc.radius, wanted);
        for (std::size_t i = closed ? 0 : 1; i < line.pieces.size(); ++i) {
            const Piece& before = line.pieces[(i + line.pieces.size() - 1) % line.pieces.size()];
            const Piece& piece = line.pieces[i];
            EXPECT_LT(glm::distance(before.point(1), piece.point(0)), 1e-7);
            EXPECT_LT(angle_between(before.tangent(1), piece.tangent(0)), 1e-6);
            EXPECT_TRUE(piece.is_elbow() || piece.end.node == (piece.start.node + 1) % nodes.size());
        }
    }
}

}  // namespace
}  // namespace tubewright
