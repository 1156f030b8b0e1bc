#include "core/document/node_edits.hpp"
#include "core/document/path_edits.hpp"
#include "core/sweep/sweeper.hpp"
#include "tests/support/expect.hpp"

namespace tubewright {
namespace {

Path path_through(const std::vector<Vec3>& points, Smoothing smoothing) {
    Path path;
    insert_nodes(path, 0, std::vector<Node>(points.begin(), points.end()));
    path.style.tube.curve.smoothing = smoothing;
    return path;
}

Path spatial(Smoothing smoothing) {
    return path_through({{0, 0, 0}, {4, 0, 0}, {6, 1, 3}, {6, 6, 3}, {1, 7, 1}}, smoothing);
}

std::vector<Vec3> samples_of(const Path& path) {
    std::vector<Vec3> points;
    for (const Piece& piece : centreline_of(path).pieces) {
        for (int i = 0; i <= 16; ++i) points.push_back(piece.point(i / 16.0));
    }
    return points;
}

/// How far the points of one polyline get from another.
double strays(const std::vector<Vec3>& from, const std::vector<Vec3>& to) {
    double worst = 0;
    for (const Vec3& point : from) {
        double least = infinity;
        for (std::size_t i = 1; i < to.size(); ++i) {
            least = std::min(least, distance_to_segment(point, to[i - 1], to[i]));
        }
        worst = std::max(worst, least);
    }
    return worst;
}

/// How far the vertices of a path's mesh are from the nearest of another's, after a mapping.
double mesh_gap(const Path& a, const Path& b, const Vec3& scale = Vec3(1)) {
    Mesh first;
    Mesh second;
    EXPECT_TRUE(Sweeper().sweep(a.nodes, a.style.tube, first) && Sweeper().sweep(b.nodes, b.style.tube, second));
    double worst = 0;
    for (std::size_t i = 0; i < first.vertices.size(); ++i) {
        double least = infinity;
        for (std::size_t j = 0; j < second.vertices.size(); ++j) {
            least = std::min(least, glm::distance(first.world_position(i) * scale, second.world_position(j)));
        }
        worst = std::max(worst, least);
    }
    return worst;
}

Path angle_iron() {
    Path path = spatial(Smoothing::elbow);
    path.style.tube.section = {.shape = SectionShape::custom,
                               .outline = {{0, 0}, {0.2, 0}, {0.2, 0.03}, {0.03, 0.03}, {0.03, 0.1}, {0, 0.1}}};
    path.style.tube.roll = 20;
    return path;
}

TEST(Reverse, KeepsTheCurveInEverySmoothingOpenOrClosed) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::bezier, Smoothing::spline, Smoothing::mitre}) {
        for (const bool closed : {false, true}) {
            Path path = spatial(smoothing);
            path.style.tube.curve.closed = closed;
            path.style.tube.curve.end_direction = z_axis;
            EXPECT_LT(strays(samples_of(reversed(path)), samples_of(path)), 1e-9);
            EXPECT_EQ(reversed(path).nodes.back().position, path.nodes[closed ? 1 : 0].position);
        }
    }
}

TEST(Reverse, KeepsAStepAndAnUnevenSectionWhereTheyWere) {
    Path stepped = spatial(Smoothing::mitre);
    change_settings(stepped.nodes[2], [](NodeSettings& own) { own.radius_after = 0.1; });
    EXPECT_EQ(reversed(stepped).nodes[2].settings(), (NodeSettings{.radius = 0.1, .radius_after = 0.05}));
    EXPECT_LT(mesh_gap(angle_iron(), reversed(angle_iron())), 1e-4);
}

TEST(Mirror, GivesTheMeshsReflection) {
    for (int axis = 0; axis < 3; ++axis) {
        Path mirrored = angle_iron();
        mirror_path(mirrored, axis, Vec3(0));
        Vec3 scale(1);
        scale[axis] = -1;
        EXPECT_LT(mesh_gap(angle_iron(), mirrored, scale), 1e-5) << axis;
    }
}

TEST(SplitAndJoin, KeepTheCurve) {
    for (const Smoothing smoothing : {Smoothing::bezier, Smoothing::spline}) {
        const Path whole = spatial(smoothing);
        const std::vector<Path> parts = split_path(whole, std::array{2U});
        ASSERT_EQ(parts.size(), 2U);
        for (const Path& part : parts) EXPECT_LT(strays(samples_of(part), samples_of(whole)), 1e-9);
        const Path again = joined(parts[0], reversed(parts[1]));
        EXPECT_EQ(again.nodes.size(), 5U);
        EXPECT_TRUE(all_near(samples_of(again), samples_of(whole), 1e-9));
    }
}

TEST(SplitAndJoin, ALoopOpensAtItsCut) {
    Path loop = spatial(Smoothing::bezier);
    loop.style.tube.curve.closed = true;
    const std::vector<Path> parts = split_path(loop, std::array{3U});
    ASSERT_EQ(parts.size(), 1U);
    EXPECT_NEAR(centreline_of(parts[0]).length, centreline_of(loop).length, 1e-9);
    EXPECT_NE(parts[0].nodes.front().id, parts[0].nodes.back().id);
}

TEST(SplitAndJoin, AThinnerPathKeepsItsSize) {
    Path thin = path_through({{2, 0, 0}, {1, 0, 0}}, Smoothing::elbow);
    thin.style.tube.section.radius = 0.02;
    const Path whole = joined(path_through({{0, 0, 0}, {1, 0, 0}}, Smoothing::elbow), thin);
    EXPECT_EQ(whole.nodes.at(1).settings().radius_after, 0.02);
    EXPECT_EQ(whole.nodes.at(2).settings().radius, 0.02);
}

TEST(SplitAndJoin, APathKeepsItsBendRadius) {
    Path first = path_through({{0, 5, 0}, {0, 0, 0}, {5, 0, 0}}, Smoothing::elbow);
    Path second = path_through({{5, 0, 0}, {10, 0, 0}, {10, 5, 0}}, Smoothing::elbow);
    first.style.tube.curve.elbow.bend_radius = 1;
    second.style.tube.curve.elbow.bend_radius = 2;
    EXPECT_NEAR(centreline_of(joined(first, second)).length, 20 - (1 + 2) * (2 - pi / 2), 1e-12);
    EXPECT_FALSE(joined(second, second).nodes.at(3).has_settings());
}

TEST(Simplify, StaysWithinTheToleranceInEverySmoothing) {
    std::vector<Vec3> points;
    points.reserve(300);
    for (int i = 0; i < 300; ++i) points.emplace_back(3 * std::cos(i / 40.0), 2 * std::sin(i / 25.0), i / 100.0);
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::bezier, Smoothing::spline, Smoothing::mitre}) {
        const Path dense = path_through(points, smoothing);
        const Path sparse = simplified(dense, 0.03);
        EXPECT_LT(sparse.nodes.size(), 100U) << static_cast<int>(smoothing);
        EXPECT_LT(strays(samples_of(sparse), points), 0.03);
        EXPECT_LT(strays(points, samples_of(sparse)), 0.03);
    }
}

}  // namespace
}  // namespace tubewright
