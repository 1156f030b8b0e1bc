#include "core/scenery/solids.hpp"

#include <gtest/gtest.h>

#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

ModelPtr boxes(std::initializer_list<Box> outward, std::initializer_list<Box> inward = {}) {
    Triangles triangles;
    for (const Box& box : outward) add_wound_box(triangles, box);
    for (const Box& box : inward) add_wound_box(triangles, box, false);
    return models_of(triangles)[0];
}

const Box hall{{0, 0, -0.01}, {12, 10, 6.01}};
const Box cube{{4, 4, 0}, {7, 7, 3}};

TEST(Solids, ALargeBlockThatStandsInARoomIsSolid) {
    const Box in_a_corner{{0.01, 0.01, 0}, {3, 3, 3}};
    const Box to_the_roof{{4, 4, 0}, {7, 7, 6}};
    for (const Box& block : {cube, in_a_corner, to_the_roof}) {
        for (const ModelPtr& model :
             {boxes({block, hall}), boxes({block}, {hall}), boxes({block, hall.grown(0.3)}, {hall})}) {
            EXPECT_TRUE(is_inside_solid(*model, block.centre()));
            EXPECT_FALSE(is_inside_solid(*model, {9, 8, 1}));
            EXPECT_FALSE(has_doubtful_room(*model));
        }
    }
}

TEST(Solids, ARoomWithinARoomOrNextToOneIsNotSolid) {
    EXPECT_FALSE(is_inside_solid(*boxes({hall}, {cube}), cube.centre()));
    const ModelPtr cabin = boxes({hall, cube}, {cube.grown(-0.2)});
    EXPECT_FALSE(is_inside_solid(*cabin, cube.centre()));
    EXPECT_TRUE(is_inside_solid(*cabin, {4.1, 5, 1})) << "in its wall";
    const ModelPtr row = boxes({{{0.95, 4, 0}, {3.95, 7, 3}}, cube, {{7.05, 4, 0}, {10, 7, 3}}});
    EXPECT_FALSE(is_inside_solid(*row, cube.centre()));
}

TEST(Solids, SolidsThatOverlapOrNestAreSolidWhereBothAre) {
    const Vec3 point(0.7, 0.5, 0.5);
    Triangles any_way;
    add_box(any_way, Vec3(0), Vec3(1));
    add_box(any_way, {0.4, 0.1, 0.1}, {1.5, 0.9, 0.9});
    EXPECT_TRUE(is_inside_solid(*models_of(any_way)[0], point));
    const Box outer{Vec3(0), Vec3(1)};
    EXPECT_TRUE(is_inside_solid(*boxes({outer, outer.grown(-0.1)}), point));
    EXPECT_FALSE(is_inside_solid(*boxes({outer}, {outer.grown(-0.1)}), point)) << "a hollow";
    EXPECT_TRUE(is_inside_solid(*boxes({}, {outer}), point)) << "inside out";
}

TEST(Solids, OnlyAnEmptyBlockOnItsOwnIsInDoubt) {
    EXPECT_TRUE(has_doubtful_room(*boxes({cube})));
    EXPECT_TRUE(has_doubtful_room(*boxes({cube, {{-20, -20, -0.2}, {20, 20, 0}}}))) << "on the ground";
    EXPECT_FALSE(has_doubtful_room(*boxes({}, {cube})));
    EXPECT_FALSE(has_doubtful_room(*boxes({cube, {{5, 5, 0.01}, {6, 6, 1}}}))) << "furnished";
    EXPECT_FALSE(has_doubtful_room(*boxes({cube, cube.grown(0.2)}))) << "with thick walls";
    EXPECT_FALSE(has_doubtful_room(*boxes({{Vec3(0), Vec3(1)}})));
}

}  // namespace
}  // namespace tubewright
