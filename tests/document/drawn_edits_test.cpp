#include "core/document/drawn_edits.hpp"

#include <gtest/gtest.h>

#include "core/document/path_edits.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

/// A straight of 2, a half circle of radius 1, and a parabola.
Path hook() {
    const Nodes nodes{Vec3(0), node_with({2, 0, 0}, {.arc_through = Vec3(1, 1, 0)}),
                      node_with({2, 2, 0}, {.control = Vec3(-1, 2, 0)}), Vec3(0, 2, 0)};
    Path path;
    insert_nodes(path, 0, nodes);
    path.style.tube.curve.smoothing = Smoothing::drawn;
    return path;
}

double hook_length() {
    return 2 + pi + std::sqrt(5.0) + std::asinh(2.0) / 2;
}

double length_of(const Path& path) {
    return centreline_of(path).length;
}

Arc arc_of(const Path& path, std::size_t piece) {
    return std::get<Arc>(centreline_of(path).pieces[piece].shape);
}

TEST(Drawn, SpansAreExact) {
    EXPECT_NEAR(length_of(hook()), hook_length(), 1e-8);
    EXPECT_LT(glm::distance(arc_of(hook(), 1).centre(), {2, 1, 0}), 1e-12);
    EXPECT_FALSE(arc_through({0, 0, 0}, {3, 0, 0}, {1, 0, 0}));
}

TEST(Drawn, ArcsSurviveEditsToThePath) {
    EXPECT_LT(glm::distance(arc_of(reversed(hook()), 1).point(0.5), {3, 1, 0}), 1e-12);
    EXPECT_NEAR(length_of(reversed(hook())), hook_length(), 1e-8);
    Path mirrored = hook();
    mirror_path(mirrored, 0, {});
    EXPECT_LT(glm::distance(arc_of(mirrored, 1).point(0.5), {-3, 1, 0}), 1e-12);

    for (const NodeIndex cut : {1, 2}) {
        const std::vector<Path> parts = split_path(hook(), {&cut, 1});
        EXPECT_FALSE(parts.at(0).nodes.back().has_settings());
        EXPECT_NEAR(length_of(joined(parts.at(0), reversed(parts.at(1)))), hook_length(), 1e-8);
    }
    Path elbow{.nodes = {{{-5, 5, 0}, 1}, {{-5, 0, 0}, 2}, {{0, 0, 0}, 3}}};
    elbow.style.tube.curve.elbow.bend_radius = 1;
    EXPECT_NEAR(length_of(joined(elbow, hook())), 8 + pi / 2 + hook_length(), 1e-8);
    EXPECT_NEAR(length_of(joined(hook(), elbow)), 8 + pi / 2 + hook_length(), 1e-8);
}

TEST(Drawn, AnArcKeepsItsAngleWhenOneEndMoves) {
    Path moved = hook();
    move_nodes(moved, [](const Node& node) { return node.id == 3; }, {.shift = {0, -1.5, 0}});
    EXPECT_NEAR(arc_of(moved, 1).angle, pi, 1e-12);
    EXPECT_NEAR(arc_of(moved, 1).radius, 0.25, 1e-12);
    set_leg_length(moved, 1, 6);
    EXPECT_LT(glm::distance(arc_of(moved, 1).point(0.5), {5, 3, 0}), 1e-12);
}

TEST(Drawn, InsertingNodesKeepsTheShapeAndSimplifyingTakesThemOut) {
    Path path = hook();
    divide_leg(path, 2, {0.5, 3, 0});
    divide_leg(path, 1, {2, 1, 0});
    divide_leg(path, 1, {4, -1, 0});
    divide_leg(path, 0, {1, 0, 0});
    EXPECT_LT(glm::distance(path.nodes[3].position, Vec3(2, 1, 0) + Vec3(1, -1, 0) / std::numbers::sqrt2), 1e-5);
    EXPECT_NEAR(length_of(path), hook_length(), 1e-8);
    const Path simple = simplified(path, 2e-3);
    EXPECT_EQ(simple.nodes.size(), 4U);
    EXPECT_NEAR(length_of(simple), hook_length(), 5e-3);
}

TEST(Drawn, ADensePolylineSimplifiesWithinTheTolerance) {
    Path wave = hook();
    wave.nodes.clear();
    for (NodeId i = 0; i <= 2000; ++i) wave.nodes.emplace_back(Vec3(i / 100.0, std::sin(i / 100.0), 0), i);
    const Path simple = simplified(wave, 1e-3);
    EXPECT_LT(simple.nodes.size(), 40U);
    for (const Piece& piece : centreline_of(simple).pieces) {
        for (int step = 0; step <= 50; ++step) {
            const Vec3 point = piece.point(step / 50.0);
            ASSERT_LT(std::abs(point.y - std::sin(point.x)) / std::hypot(1, std::cos(point.x)), 1e-3);
        }
    }
}

}  // namespace
}  // namespace tubewright
