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

bool has_doubtful_room(const Model& model) {
    return std::ranges::any_of(model.rooms, &Room::doubtful);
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

TEST(Solids, ARoomAndItsPillarAreTheSameOnASiteOfAnyWidth) {
    const Box pillar{{1, 1, 0}, {1.4, 1.4, 3}};
    for (const double width : {20.0, 1e3, 1e4}) {
        const Box post{{width, 0, 0}, {width + 0.2, 0.2, 2}};
        const Box cupboard{{-3, 0, 0}, {-1.5, 1.5, 1.8}};
        const ModelPtr site = boxes({hall, pillar, post, cube, cupboard});
        EXPECT_FALSE(is_inside_solid(*site, {9, 8, 1.5})) << width;
        EXPECT_FALSE(is_inside_solid(*site, cupboard.centre())) << width;
        for (const Box& solid : {pillar, post, cube}) EXPECT_TRUE(is_inside_solid(*site, solid.centre())) << width;
        EXPECT_EQ(count_solids(*site), 3U);
    }
}

TEST(Solids, AWallIsSolidWhicheverWayItRuns) {
    Triangles triangles;
    add_wound_box(triangles, {{-10, -0.5, 0}, {10, 0.5, 3}});
    for (int step = 0; step < 12; ++step) {
        for (Triangle& triangle : triangles) {
            for (Vec3& corner : triangle) corner = rotated(corner, z_axis, 0.13);
        }
        EXPECT_TRUE(is_inside_solid(*models_of(triangles)[0], {0, 0, 1})) << step;
    }
}

TEST(Solids, ANarrowCorridorWithThickWallsHoldsAir) {
    const Box corridor{{0, 0, 0}, {10, 1.2, 2.4}};
    const ModelPtr model = boxes({corridor.grown(0.3)}, {corridor});
    EXPECT_FALSE(is_inside_solid(*model, corridor.centre()));
    EXPECT_TRUE(is_inside_solid(*model, {5, -0.1, 1}));
}

TEST(Solids, APassageThatFacesInwardHoldsAirButAPillarThatIsInsideOutDoesNot) {
    const Box passage{{0, 0, 0}, {10, 0.9, 2.2}};
    const Box pillar{{0, 5, 0}, {0.5, 5.5, 3}};
    const ModelPtr model = boxes({}, {passage, pillar});
    EXPECT_FALSE(is_inside_solid(*model, passage.centre()));
    EXPECT_TRUE(is_inside_solid(*model, pillar.centre()));
}

TEST(Solids, APillarThatSharesCornersWithAnotherObjectIsStillSolid) {
    const Box pillar{hall.low, {0.5, 0.5, hall.high.z}};
    Triangles triangles;
    add_wound_box(triangles, hall, false);
    add_wound_box(triangles, pillar);
    add_sheet(triangles, hall.low, -x_axis, -y_axis);
    const Model model = make_model("a", triangles, {{{"Hall"}, 0}, {{"Pillar"}, 12}, {{"Yard"}, 24}}, {}).value();
    EXPECT_TRUE(is_inside_solid(model, pillar.centre()));
    EXPECT_FALSE(is_inside_solid(model, hall.centre()));
    EXPECT_EQ(describe_solids(model), "1 solid and 1 closed room (Hall)");
}

TEST(Solids, ASolidMayBeMadeOfSeveralObjects) {
    Triangles triangles;
    add_wound_box(triangles, {Vec3(0), Vec3(1)});
    const Model model = make_model("a", triangles, {{{"Brick"}, 0}, {{"Paint"}, 4}, {{"Tile"}, 10}}, {}).value();
    EXPECT_TRUE(is_inside_solid(model, Vec3(0.5)));
    ASSERT_EQ(model.shells.list.size(), 1U);
    EXPECT_NEAR(model.shells.list[0].volume, 1, 1e-12);
}

TEST(Solids, TheRuleCanBeOverridden) {
    const Box pillar{{-2, 0, 0}, {-1.6, 0.4, 3}};
    const Box inward{{10, 0, 0}, {14, 4, 3}};
    Triangles triangles;
    add_wound_box(triangles, cube);
    add_wound_box(triangles, pillar);
    add_wound_box(triangles, inward, false);
    const auto solids_with = [&](Solids rule) {
        const Model model = make_model("a", triangles, {NamedObjects::Run()}, {.solids = rule}).value();
        return std::array{is_inside_solid(model, pillar.centre()), is_inside_solid(model, cube.centre()),
                          is_inside_solid(model, inward.centre())};
    };
    EXPECT_EQ(solids_with(Solids::automatic), (std::array{true, false, false}));
    EXPECT_EQ(solids_with(Solids::all), (std::array{true, true, false}));
    EXPECT_EQ(solids_with(Solids::none), (std::array{false, false, false}));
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
