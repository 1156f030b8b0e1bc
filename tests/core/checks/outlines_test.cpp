#include "core/problems/kinds/tight_bend.hpp"
#include "tests/support/crossings.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/random_path.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

TubeOptions bar(double width, double height, double bend_radius = 100) {
    TubeOptions options = bent_tube(width / 2, bend_radius);
    options.section.shape = SectionShape::rectangle;
    options.section.height = height;
    options.section.corner_radius = 0;
    return options;
}

TubeOptions with_outline(std::vector<Vec2> outline) {
    return {.section = {.shape = SectionShape::custom, .outline = std::move(outline)}};
}

/// It is 6 wide and 4 high with walls of 1, and it opens upward. The centreline runs through its hollow.
const std::vector<Vec2> channel{{-3, -2}, {3, -2}, {3, 2}, {2, 2}, {2, -1}, {-2, -1}, {-2, 2}, {-3, 2}};

/// A straight run along X, on which a section's x lies along Y and its y along Z.
Tube run_at(Vec2 place, const TubeOptions& options, PathId id, double clearance = 0) {
    return {through({{0, place.x, place.y}, {100, place.x, place.y}}), options, clearance, id};
}

std::string problems_between(const Tube& first, const Tube& second) {
    return summary_of(find_problems(std::array{first.body, second.body}));
}

TEST(Outlines, AFlatBarFoldsOnlyWhereItsOwnDepthReachesTheCentre) {
    const Nodes easy = through({{0, 0, 0}, {300, 0, 0}, {300, 0, 300}});
    const Nodes hard = through({{0, 0, 0}, {300, 0, 0}, {300, 300, 0}});
    const Tube sound(easy, bar(40, 5, 2.6));
    EXPECT_EQ(summary_of(sound.problems()), "");
    EXPECT_FALSE(crosses_itself(WeldedMesh(sound.mesh), 1e-3));
    EXPECT_EQ(summary_of(Tube(easy, bar(40, 5, 2.5)).problems()), "tight-bend 1");
    EXPECT_EQ(summary_of(Tube(hard, bar(40, 5, 20.1)).problems()), "");
    const std::vector<Problem> folded = Tube(hard, bar(40, 5, 12.5)).problems();
    ASSERT_EQ(summary_of(folded), "tight-bend 1");
    EXPECT_NEAR(folded[0].as<TightBend>()->depth, 20, 1e-4);
}

TEST(Outlines, AFlatBarMayFoldBackCloseToItself) {
    const auto hairpin = [](double clearance) {
        return summary_of(
            Tube(through({{0, 0, 0}, {300, 0, 0}, {300, 0, 8}, {0, 0, 8}}), bar(40, 5, 4), clearance).problems());
    };
    EXPECT_EQ(hairpin(0), "");
    EXPECT_EQ(hairpin(2.5), "");
    EXPECT_TRUE(mentions(hairpin(3.1), "clash"));
}

TEST(Outlines, DuctsClashByTheirFaces) {
    const TubeOptions duct = bar(6, 1.5);
    const Tube below = run_at({0, 0}, duct, 1);
    EXPECT_EQ(problems_between(below, run_at({0, 1.5}, duct, 2)), "") << "touching is not overlapping";
    EXPECT_EQ(problems_between(below, run_at({0, 1.499}, duct, 2)), "clash 0");
    EXPECT_EQ(problems_between(below, run_at({5.999, 1.499}, duct, 2)), "clash 0");
    EXPECT_EQ(problems_between(below, run_at({6.3, 1.9}, duct, 2, 0.499)), "");
    EXPECT_EQ(problems_between(below, run_at({6.3, 1.9}, duct, 2, 0.501)), "clash 0");
    EXPECT_EQ(problems_between(below, Tube(through({{9, -50, 1.75}, {9, 50, 1.75}}), round_tube(1), 0, 2)), "");
    EXPECT_EQ(problems_between(below, Tube(through({{9, -50, 1.749}, {9, 50, 1.749}}), round_tube(1), 0, 2)),
              "clash 0");
}

TEST(Outlines, BarsNestInEachOthersBends) {
    const Tube inner(through({{0, 0, 0}, {300, 0, 0}, {300, 0, 300}}), bar(40, 5, 30));
    const auto outer = [](double apart) {
        return Tube(through({{0, 0, -apart}, {300 + apart, 0, -apart}, {300 + apart, 0, 300}}), bar(40, 5, 30 + apart),
                    0, 2);
    };
    EXPECT_EQ(problems_between(inner, outer(5)), "");
    EXPECT_TRUE(mentions(problems_between(inner, outer(4.99)), "clash"));
}

TEST(Outlines, TheHollowOfAChannelIsFree) {
    const Tube tray = run_at({0, 0}, with_outline(channel), 1);
    EXPECT_EQ(problems_between(tray, run_at({1, 0}, round_tube(1), 2)), "");
    EXPECT_EQ(problems_between(tray, run_at({1.001, 0}, round_tube(1), 2)), "clash 0");
    EXPECT_EQ(problems_between(tray, run_at({0, -0.001}, round_tube(1), 2)), "clash 0");
    EXPECT_EQ(problems_between(tray, run_at({2.5, 0}, round_tube(0.1), 2)), "clash 0") << "wholly inside a wall";
}

TEST(Outlines, ARoundCapFollowsTheOutline) {
    TubeOptions domed = bar(6, 2);
    domed.caps = Caps::round;
    const auto rod_at = [&](double x, double y) {
        return problems_between(run_at({0, 0}, domed, 1),
                                Tube(through({{x, y, -9}, {x, y, 9}}), round_tube(0.001), 0, 2));
    };
    // Seen from above, the cap is half an ellipse of 1 by 3.
    EXPECT_EQ(rod_at(100.79, 1.8), "clash 1");
    EXPECT_EQ(rod_at(100.81, 1.8), "");
}

bool encloses(const std::vector<Vec2>& polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < std::lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside;
}

/// By brute force in the plane. It is 0 if they overlap.
double gap_in_plane(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    double gap = encloses(a, b[0]) || encloses(b, a[0]) ? 0 : infinity;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j)
            gap = std::min(gap, gap_between(a[i], a[(i + 1) % a.size()], b[j], b[(j + 1) % b.size()]));
    }
    return gap;
}

TEST(Outlines, ParallelRunsClashAsTheirOutlinesDoInThePlane) {
    int clear = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const auto star = [&] {
            std::vector<Vec2> corners(static_cast<std::size_t>(4 + dice.below(12)));
            for (std::size_t i = 0; i < corners.size(); ++i)
                corners[i] = rotated(x_axis * dice.between(0.2, 2), z_axis,
                                     2 * pi * (i + dice.between(0, 0.5)) / corners.size());
            return corners;
        };
        const std::vector<Vec2> first = star();
        std::vector<Vec2> second = star();
        const Vec2 place = rotated(x_axis * dice.between(1.5, 3.5), z_axis, dice.between(0, 2 * pi));
        const auto found = [&, options = with_outline(second)](double clearance) {
            return problems_between(run_at({0, 0}, with_outline(first), 1), run_at(place, options, 2, clearance));
        };
        for (Vec2& corner : second) corner += place;
        const double gap = gap_in_plane(first, second);
        EXPECT_TRUE(mentions(found(gap + 0.002), "clash")) << seed;
        if (gap == 0) continue;
        ++clear;
        EXPECT_EQ(found(gap), "") << seed;
    }
    EXPECT_GT(clear, 100);
    EXPECT_LT(clear, 250);
}

}  // namespace
}  // namespace tubewright
