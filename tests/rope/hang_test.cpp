#include "core/curve/hang.hpp"

#include "core/checks/scenery_clashes.hpp"
#include "core/document/node_edits.hpp"
#include "core/document/path_edits.hpp"
#include "core/edit/attaching.hpp"
#include "core/edit/verbs.hpp"
#include "tests/scenery/shapes.hpp"
#include "tests/support/built.hpp"

namespace tubewright {
namespace {

std::vector<double> sags_of(const Path& path) {
    std::vector<double> sags;
    for (const HangingSpan& span : centreline_of(path).hangs) sags.push_back(std::round(span.sag * 1e6) / 1e6);
    return sags;
}

/// An elbow, a span that hangs, and another elbow.
Path routed() {
    Path path = path_of({{0, 0, 0}, {0, 0, 3}, {1, 0, 3}, {5, 0, 3}, {6, 0, 3}, {6, 0, 0}}, 0.01, Smoothing::elbow);
    path.nodes[2].set_settings({.slack = 10});
    return path;
}

TEST(Hang, FollowsTheCatenary) {
    Path path = cable({{0, 0, 0}, {400, 0, 200}}, {.length = 500});
    path.style.tube.tolerance = 0.001;
    const Built built(path);
    constexpr double scale = 218.4730;
    constexpr double depth = 26.9571;
    const double lowest_at = scale * std::acosh(1 + depth / scale);
    for (const Vec3& centre : built.centres()) {
        EXPECT_NEAR(centre.z, scale * (std::cosh((centre.x - lowest_at) / scale) - 1) - depth, 1e-3);
    }
    EXPECT_NEAR(length_through(built.centres()), 500, 0.01);
    EXPECT_NEAR(Built(cable({{0, 0, 0}, {6, 8, 0}}, {.length = 12})).line().hangs.at(0).sag, 2.923, 5e-4);
    EXPECT_NEAR(length_for_sag({0, 0, 0}, {10, 0, 0}, 2.923), 12, 1e-3);
}

TEST(Hang, SharesATotalLengthByChordsAndIsFivePercentSlackWithout) {
    Path path = cable({{0, 0, 0}, {2, 0, 0}, {2, 6, 0}, {4, 6, 0}});
    EXPECT_NEAR(Built(path).line().length, 10.5, 1e-12);
    path.style.tube.curve.hang.length = 13;
    path.nodes[2].set_settings({.slack = 50});
    const Built built(path);
    EXPECT_NEAR(built.line().hangs.at(0).length, 2.5, 1e-12);
    EXPECT_NEAR(built.line().hangs.at(1).length, 7.5, 1e-12);
    EXPECT_NEAR(length_through(built.centres()), 13, 0.005);
    EXPECT_TRUE(is_solid(built.mesh()));
    EXPECT_EQ(built.problems(), "");
}

TEST(Hang, TheShortestLengthThatIsNamedWorks) {
    const std::vector<Vec3> anchors{{0, 0, 0}, {1, 1, 0}};
    EXPECT_TRUE(mentions(Built(cable(anchors, {.length = 1})).error(), "1.41422 m"));
    EXPECT_TRUE(is_solid(Built(cable(anchors, {.length = 1.41422})).mesh()));
}

TEST(Hang, ALengthThatDoesNotReachIsRefusedInAnyUnit) {
    const Path path = cable({{0, 0, 0}, {1, 1, 0}}, {.length = 0.9144});
    Mesh mesh;
    const Error error = Sweeper().sweep(path.nodes, path.style.tube, mesh).error();
    EXPECT_EQ(describe(error, Unit::m), error.message);
    EXPECT_EQ(describe(error, Unit::mm),
              "a length of 914.4 mm does not reach between the anchors; the shortest that does is 1414.22 mm");
    EXPECT_EQ(describe(error, Unit::in),
              "a length of 36 in does not reach between the anchors; the shortest that does is 55.6777 in");
}

TEST(Hang, OneAnchorAboveTheOtherIsTautOrDoublesBack) {
    EXPECT_EQ(Built(cable({{0, 0, 0}, {0, 0, 10}}, {.slack = 0})).centres().size(), 2U);
    for (const double aside : {0.0, 1e-4, 1e-2}) {
        const Built slack(cable({{0, 0, 0}, {aside, 0, 10}}, {.length = 12}));
        EXPECT_NEAR(box_round(slack.centres()).low.z, -1, 0.01);
        EXPECT_NE(slack.problems(), "") << aside;
    }
}

TEST(Hang, LiesAlongTheGroundAtItsFullLength) {
    for (const double length : {12.0, 13.0, 14.4, 17.0}) {
        const Built built(cable({{0, 0, 2}, {10, 0, 2.5}}, {.length = length, .on_ground = true}));
        EXPECT_NEAR(box_round(built.centres()).low.z, 0.01, 1e-9) << length;
        EXPECT_NEAR(length_through(built.centres()), length, 0.005);
        EXPECT_TRUE(near(built.centres().back(), {10, 0, 2.5}, 1e-9));
        EXPECT_TRUE(is_solid(built.mesh()));
        EXPECT_EQ(built.problems(), "") << length;
    }
    const Built flat(cable({{0, 0, 0.01}, {4, 0, 0.01}}, {.on_ground = true}));
    EXPECT_NEAR(length_through(flat.centres()), 4.2, 0.002);
    EXPECT_NEAR(box_round(flat.centres()).size().z, 0, 1e-12);
    EXPECT_LT(box_round(Built(cable({{0, 0, 2}, {10, 0, 2}}, {.length = 13})).centres()).low.z, -1);
}

TEST(Hang, OneSpanHangsInARoutedPathOrLoop) {
    Path path = routed();
    const Built built(path);
    EXPECT_NEAR(built.line().length, 8 + 4.4 - 2 * 0.03 * (2 - pi / 2), 1e-12);
    EXPECT_EQ(built.line().bends.size(), 2U);
    EXPECT_TRUE(is_solid(built.mesh()));
    path.style.tube.curve.closed = true;
    const Built loop(path);
    EXPECT_NEAR(loop.line().length, 14 + 4.4 - 4 * 0.03 * (2 - pi / 2), 1e-12);
    EXPECT_TRUE(is_solid(loop.mesh(), 0));
    EXPECT_EQ(loop.problems(), "");
}

TEST(Hang, KeepsItsShapeThroughEdits) {
    Path festoon = cable({{0, 0, 3}, {2, 0, 3}, {7, 0, 4}, {9, 3, 3}}, {.length = 13});
    festoon.nodes[0].set_settings({.slack = 2});
    for (const Path& path : {festoon, routed()}) {
        const std::vector<double> sags = sags_of(path);
        EXPECT_EQ(sags_of(reversed(path)), std::vector(sags.rbegin(), sags.rend()));
        EXPECT_EQ(sags_of(simplified(path, 0.01)), sags);
        const std::vector<Path> parts = split_path(path, std::array{NodeIndex{2}});
        EXPECT_EQ(sags_of(parts.at(1)).back(), sags.back());
        EXPECT_EQ(sags_of(joined(parts.at(0), parts.at(1))), sags);
    }
    const Path pipe = path_of({{0, -1, 3}, {0, 0, 3}}, 0.01, Smoothing::elbow);
    EXPECT_EQ(sags_of(joined(pipe, festoon)), sags_of(festoon));
}

TEST(Anchors, OnOtherPathsAreNoClashButCrossingsAre) {
    const auto problems_once_tied = [](const std::vector<Path>& paths) {
        const Edit add_and_tie = [&](Document& document) { tie_anchors(document, add_together(document, paths)); };
        Scene scene;
        scene.update(apply(Document(), add_and_tie).value().paths);
        return summary_of(find_problems(scene.bodies()));
    };
    const Path first = cable({{0, 0, 3}, {4, 0, 3}});
    const Path pole = path_of({{4, 0, 0}, {4, 0, 4}}, 0.1, Smoothing::elbow);
    EXPECT_EQ(problems_once_tied({first, cable({{0, 0, 3}, {4, 0.6, 3}}), pole}), "");
    EXPECT_EQ(problems_once_tied({pole, first, cable({{0, 0, 3}, {4, 0, 3}}, {.slack = 20})}), "");
    EXPECT_TRUE(mentions(problems_once_tied({first, first}), "clash"));
    // This one is in the way, close to an anchor that is not on it.
    EXPECT_TRUE(
        mentions(problems_once_tied({first, path_of({{0.1, 0, 0}, {0.1, 0, 4}}, 0.02, Smoothing::elbow)}), "clash"));
}

TEST(Anchors, OnSceneryAreNoClashButAWallOnTheWayIs) {
    Triangles wall;
    add_box(wall, {-0.2, -5, 0}, {0, 5, 4});
    const auto clashes = [&](const Path& path) {
        return find_scenery_clashes(Built(path).scene.bodies(), models_of(wall)).size();
    };
    EXPECT_EQ(clashes(cable({{2, -3, 3}, {0, 0, 3}, {2, 3, 3}})), 0U);
    EXPECT_GT(clashes(cable({{2, 0, 3}, {-2, 0, 3}})), 0U);
}

}  // namespace
}  // namespace tubewright
