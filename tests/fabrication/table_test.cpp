#include <random>

#include "core/document/node_finder.hpp"
#include "core/fabrication/table_edits.hpp"
#include "tests/fabrication/parts.hpp"
#include "tests/io/scratch.hpp"
#include "tests/support/expect.hpp"

namespace tubewright {
namespace {

std::vector<Vec3> positions(const Path& path) {
    std::vector<Vec3> points;
    points.reserve(path.nodes.size());
    for (const Node& node : path.nodes) points.push_back(node.position);
    return points;
}

std::vector<NodeId> ids(const Path& path) {
    std::vector<NodeId> list;
    list.reserve(path.nodes.size());
    for (const Node& node : path.nodes) list.push_back(node.id);
    return list;
}

/// Six times the volume of four points in a row, whose sign a mirror changes.
double handedness(std::span<const Vec3> p) {
    return glm::dot(glm::cross(p[1] - p[0], p[2] - p[1]), p[3] - p[2]);
}

TEST(BendTable, GivesThePlantPipesOwnRecords) {
    const BendTable table = table_of(
        part({{-114, 342, 0}, {-573, 342, 0}, {-573, -4650, 0}, {4789, -4650, 4622}, {4789, -3223, 4622}}, 457));
    ASSERT_EQ(table.bends.size(), 3);
    const std::array straights{2.0, 4078.0, 6165.119, 970.0};
    for (std::size_t i = 0; i < straights.size(); ++i) EXPECT_NEAR(table.straight(i) / mm, straights[i], 1e-3);
    EXPECT_NEAR(table.bends[1].rotation, 40.761, 1e-3);
    EXPECT_EQ(table.bends[2].rotation, 0);
    EXPECT_NEAR(table.length() / mm, 13368.681, 1e-3);
}

TEST(BendTable, TheSignFollowsTheMirrorAndTheBender) {
    Path path = corner_part();
    EXPECT_EQ(table_of(path).bends[1].rotation, 90);
    EXPECT_EQ(table_of(corner_part(-100)).bends[1].rotation, -90);
    path.style.bender.rotation_sign = RotationSign::left_handed;
    EXPECT_EQ(table_of(path).bends[1].rotation, -90);
    path.nodes.back().position = Vec3(200, 100, 0) * mm;
    EXPECT_EQ(table_of(path).bends[1].rotation, 180);
}

TEST(BendTable, RandomPartsComeBackTheSameAndNeverMirrored) {
    std::mt19937 random(8);
    std::normal_distribution<double> normal;
    for (int trial = 0; trial < 500; ++trial) {
        std::vector<Vec3> points{Vec3(normal(random), normal(random), normal(random)) * 1000.0};
        for (Vec3 last{}; std::ssize(points) < 4 + trial % 9;) {
            const Vec3 way = glm::normalize(Vec3(normal(random), normal(random), normal(random)));
            if (std::abs(glm::dot(way, last)) > 0.99 || glm::dot(way, last) < -0.7) continue;
            points.push_back(points.back() + (last = way) * (150 + 100 * std::abs(normal(random))));
        }
        Path path = part(points, 20);
        path.style.bender.rotation_sign = trial % 2 == 0 ? RotationSign::right_handed : RotationSign::left_handed;
        BendTable table = table_of(path);
        Path in_place = path;
        apply_bend_table(in_place, table);
        ASSERT_TRUE(all_near(positions(in_place), positions(path), 1e-9)) << trial;
        ASSERT_EQ(ids(in_place), ids(path));

        // From the numbers alone, it is the same up to where it stands.
        table.stance = {};
        for (BendRow& bend : table.bends) bend.node = bend.last_node = no_node;
        Path fresh;
        apply_bend_table(fresh, table);
        const std::vector<Vec3> was = positions(path);
        const std::vector<Vec3> is = positions(fresh);
        ASSERT_EQ(is.size(), was.size());
        for (std::size_t i = 0; i < is.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k)
                ASSERT_NEAR(glm::distance(is[i], is[k]), glm::distance(was[i], was[k]), 1e-9);
            if (i + 3 < is.size()) {
                ASSERT_NEAR(handedness(std::span(is).subspan(i)), handedness(std::span(was).subspan(i)), 1e-10);
            }
        }
    }
}

TEST(BendTable, RandomTablesWithReturnsComeBackTheSame) {
    std::mt19937 random(9);
    std::uniform_real_distribution<double> fraction;
    for (int trial = 0; trial < 500; ++trial) {
        BendTable table{.last_straight = fraction(random)};
        // Survey coordinates leave few digits for a return's corners to fit with.
        table.stance.start = Vec3(trial % 3 == 0 ? 4e6 : 0, 3, 1);
        for (int i = 0; i < 6; ++i)
            table.bends.push_back({0.01 + fraction(random), i == 0 ? 0 : 358 * fraction(random) - 179,
                                   i % 2 == 0 ? 180 : 1 + 340 * fraction(random), i < 4 ? 0.05 : 0.08});
        Path path;
        apply_bend_table(path, table);
        ASSERT_TRUE(std::ranges::none_of(centreline_of(path).bends, &Bend::shrunk)) << trial;
        const BendTable again = table_of(path);
        ASSERT_EQ(again.bends.size(), table.bends.size()) << trial;
        for (std::size_t i = 0; i < table.bends.size(); ++i) {
            EXPECT_NEAR(again.bends[i].straight, table.bends[i].straight, 1e-6);
            EXPECT_NEAR(again.bends[i].rotation, table.bends[i].rotation, 1e-3);
            EXPECT_NEAR(again.bends[i].angle, table.bends[i].angle, 1e-4);
            EXPECT_EQ(again.bends[i].radius, table.bends[i].radius);
        }
    }
}

TEST(BendTable, OnlyArcsThatContinueEachOtherAreOneBend) {
    const auto count = [](const Vec3& last) {
        return table_of(part({{0, 0, 0}, {100, 0, 0}, {100, 40, 0}, last}, 20)).bends.size();
    };
    EXPECT_EQ(count({0, 40, 0}), 1);
    EXPECT_EQ(count({200, 40, 0}), 2);
    EXPECT_EQ(count({100, 40, 100}), 2);
}

TEST(BendTable, PointsThatAreInLineToWithinRoundingMakeNoBend) {
    const BendTable table = table_of(part({{0, 0, 0}, {333.333, 111.111, 0.001}, {900, 300, 0}, {900, 300, 500}}, 20));
    ASSERT_EQ(table.bends.size(), 1);
    EXPECT_NEAR(table.bends[0].straight / mm, std::hypot(900, 300) - 20, 1e-3);

    std::vector<Vec3> gentle;
    gentle.reserve(100);
    for (int i = 0; i < 100; ++i) gentle.push_back(rotated(x_axis * 1e6, z_axis, to_radians(0.01 * i)));
    const Path curve = part(gentle, 20);
    EXPECT_TRUE(refused_with(bend_table(curve, centreline_of(curve)), "too slight"));
}

TEST(BendTable, ALoopOpensInTheMiddleOfItsLongestStraight) {
    Path loop = part({{0, 0, 0}, {100, 0, 0}, {100, 300, 0}, {0, 300, 0}}, 20);
    loop.style.tube.curve.closed = true;
    const BendTable table = table_of(loop);
    ASSERT_EQ(table.bends.size(), 4);
    EXPECT_NEAR(table.bends[0].straight / mm, 130, 1e-9);
    EXPECT_NEAR(table.last_straight / mm, 130, 1e-9);
    EXPECT_NEAR(table.length(), centreline_of(loop).length, 1e-12);
    EXPECT_TRUE(near(shape_of(table).end, table.stance.start, 1e-12));
}

TEST(BendTable, ADrawingsArcsCountAndItsCornersDoNot) {
    Path path = part({{0, 0, 0}, {100, 0, 0}, {100, 60, 0}, {0, 60, 0}}, 20);
    path.style.tube.curve.smoothing = Smoothing::drawn;
    EXPECT_TRUE(refused_with(bend_table(path, centreline_of(path)), "sharp corner at node 1"));
    path.nodes[1].set_settings({.arc_through = Vec3(30, 30, 0) * mm});
    const BendTable table = table_of(path);
    ASSERT_EQ(table.bends.size(), 1);
    EXPECT_NEAR(table.bends[0].angle, 180, 1e-9);
    EXPECT_NEAR(table.bends[0].radius / mm, 30, 1e-9);
    apply_bend_table(path, table);
    EXPECT_NEAR(centreline_of(path).length / mm, 200 + 30 * pi, 1e-6);
}

TEST(BendTable, AnEditKeepsNodesValvesAndWhereThePartStands) {
    Path path = part({{0, 0, 5}, {40, 0, 5}, {100, 0, 5}, {100, 100, 5}, {100, 100, 105}}, 20);
    path.nodes[2].set_settings({.roll = 30});
    path.valves = {{{4, 5}, 50}};
    BendTable table = table_of(path);
    table.bends[0].straight = 160 * mm;
    table.bends[0].angle = 180;
    apply_bend_table(path, table);
    EXPECT_EQ(ids(path), (std::vector<NodeId>{1, 2, 3, 6, 4, 5}));
    EXPECT_TRUE(all_near(
        positions(path),
        positions(part({{0, 0, 5}, {80, 0, 5}, {180, 0, 5}, {180, 40, 5}, {80, 40, 5}, {80, 40, 105}}, 20)), 1e-9));
    EXPECT_EQ(path.nodes[2].settings().roll, 30);
    EXPECT_EQ(NodeFinder(path).leg(path.valves.at(0).leg).value().index, 4);
}

}  // namespace
}  // namespace tubewright
