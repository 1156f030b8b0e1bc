#include "core/base/box_tree.hpp"
#include "core/base/convex.hpp"
#include "core/world/capsule_tree.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/random_path.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

Vec3 random_point(Dice& dice, double size) {
    return {dice.between(-size, size), dice.between(-size, size), dice.between(-size, size)};
}

/// Points, short sticks, long ones and parallel ones.
Capsule random_capsule(std::uint32_t seed) {
    Dice dice(seed);
    const Vec3 start = random_point(dice, 10);
    const Vec3 run = seed % 4 == 0 ? Vec3(dice.between(-9, 9)) : random_point(dice, std::pow(seed % 4 - 1, 4));
    return {start, start + run, dice.between(0.1, 1)};
}

/// By ternary search, as the distance from a moving point to a segment is convex.
double gap_by_search(const Capsule& a, const Capsule& b) {
    const auto gap_at = [&](double fraction) {
        const Vec3 point = glm::mix(a.start, a.end, fraction);
        return distance_to_segment(point, b.start, b.end);
    };
    double low = 0;
    for (int round = 0; round < 40; ++round) {
        const double width = std::pow(2.0 / 3, round);
        if (gap_at(low + width / 3) > gap_at(low + 2 * width / 3)) low += width / 3;
    }
    return gap_at(low) - a.radius - b.radius;
}

TEST(CapsuleTree, FindsWhatTestingEveryPairDoes) {
    Buffer<CapsuleTree::Item> items;
    for (std::uint32_t i = 0; i < 300; ++i) items.push_back({random_capsule(i), i});
    const CapsuleTree tree(items, {});
    for (const auto& [capsule, number] : items) {
        std::vector<std::uint32_t> wanted;
        for (std::uint32_t other = number; other < items.size(); ++other) {
            if (gap_by_search(capsule, items[other].capsule) < 0) wanted.push_back(other);
        }
        std::vector<std::uint32_t> found;
        tree.search(capsule, number, [&](std::uint32_t other) {
            found.push_back(other);
            return true;
        });
        std::ranges::sort(found);
        ASSERT_EQ(found, wanted);
    }
}

TEST(BoxTree, VisitsEveryBoxThatARayEnters) {
    std::vector<Box> boxes(500);
    for (std::uint32_t i = 0; i < boxes.size(); ++i) boxes[i] = random_capsule(i).box();
    const Ray ray{{-20, 1, 2}, x_axis};
    long entered = 0;
    BoxTree(boxes).search([&](const BoxTree::Branch& branch) { return entry_distance(ray, branch.box).has_value(); },
                          [&](std::uint32_t item) {
                              entered += entry_distance(ray, boxes[item]) ? 1 : 0;
                              return true;
                          });
    EXPECT_GT(entered, 0);
    EXPECT_EQ(entered,
              std::ranges::count_if(boxes, [](const Box& box) { return box.overlaps({{-20, 1, 2}, {99, 1, 2}}); }));
    EXPECT_EQ(entry_distance(ray, {{3, 0, 0}, {4, 5, 5}}), 23);
}

TEST(Convex, FindsTheGapBetweenTwoCapsules) {
    struct Shape {
        Capsule capsule;
        [[nodiscard]] Vec3 support(const Vec3& way) const {
            return (glm::dot(capsule.end - capsule.start, way) > 0 ? capsule.end : capsule.start) +
                   glm::normalize(way) * capsule.radius;
        }
    };
    for (std::uint32_t i = 0; i < 500; ++i) {
        const Shape a{random_capsule(i)};
        const Shape b{random_capsule(1000 + i / 2)};
        const double gap = gap_by_search(a.capsule, b.capsule);
        EXPECT_TRUE(come_within(a, b, std::max(0.0, gap + 1e-4)));
        EXPECT_EQ(come_within(a, b, std::max(0.0, gap - 1e-4)), gap < 0);
    }
}

TEST(Clashes, EveryPipeThatOneStraightCrossesIsListed) {
    std::vector<Body> bodies{Tube(through({{0, 0, 0}, {100, 0, 0}}), {}).body};
    for (PathId i = 2; i < 52; ++i) bodies.push_back(Tube(through({{i, -1, 0}, {i, 1, 0}}), {}, 0, i).body);
    EXPECT_EQ(find_clashes(bodies).size(), 50U);
}

}  // namespace
}  // namespace tubewright
