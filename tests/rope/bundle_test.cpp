#include "tests/support/built.hpp"

namespace tubewright {
namespace {

double distance_to(const Vec3& point, const std::vector<Vec3>& line) {
    double least = infinity;
    for (std::size_t i = 1; i < line.size(); ++i)
        least = std::min(least, distance_to_segment(point, line[i - 1], line[i]));
    return least;
}

Path tray(const BundleOptions& bundle, Smoothing smoothing = Smoothing::elbow) {
    Path path = path_of({{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {2, 2, 2}, {4, 2, 2}}, 0.02, smoothing);
    path.style.bundle = bundle;
    return path;
}

TEST(Bundle, KeepsItsSpacingThroughBends) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::spline, Smoothing::bezier}) {
        const Built built(tray({4, BundleLayout::flat, 0.07}, smoothing));
        const std::vector<Body>& members = built.item().members;
        ASSERT_EQ(members.size(), 4U);
        for (std::size_t i = 1; i < members.size(); ++i) {
            const std::vector<Vec3> neighbour = ring_centres(*members[i - 1].skeleton);
            for (const Vec3& centre : ring_centres(*members[i].skeleton)) {
                EXPECT_NEAR(distance_to(centre, neighbour), 0.07, 4e-4);
            }
        }
        EXPECT_TRUE(is_solid(built.mesh(), 8));
        EXPECT_EQ(built.problems(), "");
    }
}

TEST(Bundle, PacksRoundWithoutClashing) {
    for (const int count : {2, 3, 7, 12, 19}) {
        for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::mitre}) {
            Path path = tray({count, BundleLayout::round}, smoothing);
            path.style.tube.curve.closed = count == 3;
            const Built built(path);
            EXPECT_TRUE(is_solid(built.mesh(), count == 3 ? 0 : 2 * count));
            EXPECT_EQ(built.problems(), "") << count;
        }
    }
    const Built seven(tray({7, BundleLayout::round, 0.05}));
    for (const Body& member : std::span(seven.item().members).first(6)) {
        EXPECT_NEAR(glm::length(member.skeleton->rings.front().centre), 0.05, 1e-12);
    }
}

TEST(Bundle, ClashesByItsMembers) {
    const Path pair = tray({2, BundleLayout::flat, 0.2});
    const auto post_at = [](double y) { return path_of({{1.6, y, -1}, {1.6, y, 1}}, 0.02, Smoothing::elbow); };
    EXPECT_EQ(Built({pair, post_at(0)}).problems(), "");
    EXPECT_EQ(Built({pair, post_at(0.1)}).problems(), "clash 1");
    EXPECT_TRUE(mentions(Built(tray({2, BundleLayout::flat, 0.03})).problems(), "clash"));
}

TEST(Bundle, ABendTooTightForTheInnerMemberIsReported) {
    Path path = tray({3, BundleLayout::flat, 0.1});
    path.style.tube.curve.elbow.bend_radius = 0.08;
    EXPECT_NE(Built(path).problems(), "");
}

TEST(Bundle, HangsLooselyByItsSeed) {
    const auto lengths_for = [](int seed) {
        Path path = cable({{0, 0, 3}, {5, 0, 3}, {8, 4, 3}});
        path.style.bundle = {.count = 5, .layout = BundleLayout::loose, .variation = 40, .seed = seed};
        const Built built(path);
        EXPECT_EQ(built.problems(), "");
        std::vector<double> slacks;
        for (const Body& member : built.item().members) {
            const HangingSpan& span = member.skeleton->centreline.hangs.at(0);
            slacks.push_back(span.length / glm::distance(span.from, span.to) - 1);
            EXPECT_NEAR(slacks.back(), 0.05, 0.02);
        }
        EXPECT_GT(std::ranges::max(slacks) - std::ranges::min(slacks), 0.01);
        return slacks;
    };
    EXPECT_EQ(lengths_for(1), lengths_for(1));
    EXPECT_NE(lengths_for(1), lengths_for(2));
}

TEST(Bundle, TurnsAtTheAnchorsOfAFestoon) {
    for (const BundleLayout layout : {BundleLayout::flat, BundleLayout::round, BundleLayout::loose}) {
        for (const double slack : {5, 35}) {
            Path path = cable({{0, 0, 2.5}, {1.5, 0, 2.5}, {1.3, 1.2, 2.5}, {4, 3, 2}}, {.slack = slack});
            path.style.bundle = {7, layout};
            const Built built(path);
            EXPECT_EQ(built.problems(), "") << static_cast<int>(layout) << " " << slack;
            EXPECT_TRUE(is_solid(built.mesh(), 14));
        }
    }
}

TEST(Bundle, OfRopesRestsOnTheGroundByItsLowestMember) {
    Path path = cable({{0, 0, 0.3}, {1.5, 0, 0.3}}, {.slack = 20, .on_ground = true});
    path.style.bundle = {3, BundleLayout::round};
    path.style.rope.construction = Construction::laid3;
    const Built built(path);
    EXPECT_TRUE(is_solid(built.mesh(), 18));
    EXPECT_NEAR(vertex_bounds(built.mesh()).low.z, 0, 3e-4);
}

}  // namespace
}  // namespace tubewright
