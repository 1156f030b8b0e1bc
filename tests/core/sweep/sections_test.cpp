#include "tests/support/expect.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

const Nodes straight = through({{0, 0, 0}, {4, 0, 0}});
const std::vector<Vec2> channel{{-2, -1}, {2, -1}, {2, 2}, {1, 2}, {1, 0}, {-1, 0}, {-1, 2}, {-2, 2}};

/// The area of the section, from the volume of a sound straight.
double area_of(const SectionOptions& section) {
    const Tube tube(straight, {.section = section});
    EXPECT_EQ(tube.error, "");
    EXPECT_TRUE(is_solid(tube.mesh, section.wall > 0 ? 0 : 2));
    EXPECT_GT(worst_normal_agreement(tube.mesh), 0.9);
    return WeldedMesh(tube.mesh).volume() / 4;
}

std::string refusal_of(const SectionOptions& section) {
    return Tube(straight, {.section = section}).error;
}

TEST(Section, EachShapeHasItsArea) {
    using enum SectionShape;
    EXPECT_NEAR(area_of({.shape = ellipse, .radius = 1, .height = 1}), polygon_area(1, 24) / 2, 1e-6);
    EXPECT_NEAR(area_of({.shape = polygon, .radius = 1, .sides = 6}), 1.5 * std::sqrt(3), 1e-6);
    EXPECT_NEAR(area_of({.shape = rectangle, .radius = 1, .height = 3, .corner_radius = 0}), 6, 1e-6);
    EXPECT_NEAR(area_of({.shape = rectangle, .radius = 1, .height = 3, .corner_radius = 0.5}),
                5 + polygon_area(0.5, 24), 1e-6);
    EXPECT_NEAR(area_of({.shape = rectangle, .radius = 1, .height = 1, .corner_radius = 9}), 1 + polygon_area(0.5, 24),
                1e-6);
    EXPECT_NEAR(area_of({.shape = custom, .outline = channel}), 8, 1e-5);
}

TEST(Section, AWallMakesEachShapeHollow) {
    using enum SectionShape;
    EXPECT_NEAR(area_of({.radius = 0.5, .sides = 20, .wall = 0.1}), polygon_area(0.5, 20) - polygon_area(0.4, 20),
                1e-6);
    EXPECT_NEAR(area_of({.shape = polygon, .radius = std::sqrt(2), .sides = 4, .wall = 0.25}), 4 - 2.25, 1e-6);
    EXPECT_NEAR(area_of({.shape = rectangle, .radius = 1, .wall = 0.5, .height = 3, .corner_radius = 0.25}),
                5.75 + polygon_area(0.25, 24) - 2, 1e-6);
    EXPECT_NEAR(area_of({.shape = custom, .wall = 0.25, .outline = channel}), 8 - 3.75, 1e-5);
    // Ramanujan's perimeter: a wall's area is perimeter x wall less a circle of that radius.
    EXPECT_NEAR(area_of({.shape = ellipse, .radius = 1, .sides = 256, .wall = 0.1, .height = 1}),
                pi * (4.5 - std::sqrt(8.75)) * 0.1 - pi * 0.01, 1e-4);
}

TEST(Section, AnOutlineMayRunEitherWayAndRepeatItsPoints) {
    const std::vector<Vec2> untidy{{0, 0}, {0, 1}, {0, 2}, {0, 2}, {3, 2}, {3, 0}, {0, 0}};
    EXPECT_NEAR(area_of({.shape = SectionShape::custom, .outline = untidy}), 6, 1e-5);
    const Box box = vertex_bounds(Tube(straight, {.section = {.shape = SectionShape::custom, .outline = untidy}}).mesh);
    EXPECT_TRUE(near(box.high, {4, 3, 2}, 1e-6)) << "seen from ahead, x is to the right and y is up";
}

TEST(Section, APolygonHasFlatFacesAndStandsOnOne) {
    const Mesh mesh = Tube(straight, {.section = {.shape = SectionShape::polygon, .radius = 1, .sides = 3}}).mesh;
    EXPECT_GT(worst_normal_agreement(mesh), 1 - 1e-6);
    EXPECT_NEAR(vertex_bounds(mesh).low.z, -0.5, 1e-6);
}

TEST(Section, RefusesWhatCannotBeBuilt) {
    using enum SectionShape;
    EXPECT_TRUE(mentions(refusal_of({.shape = custom, .outline = {{0, 0}, {2, 1}, {2, 0}, {0, 2}}}), "crosses"));
    EXPECT_TRUE(mentions(refusal_of({.shape = custom, .outline = {{0, 0}, {1, 1}, {2, 2}}}), "3 points"));
    EXPECT_TRUE(mentions(refusal_of({.shape = custom}), "3 points"));
    EXPECT_TRUE(mentions(refusal_of({.shape = custom, .wall = 0.6, .outline = channel}), "too thick"));
    EXPECT_TRUE(mentions(refusal_of({.radius = 1, .wall = 1}), "too thick"));
    EXPECT_TRUE(mentions(refusal_of({.shape = ellipse, .radius = 1, .wall = 0.5, .height = 1}), "too thick"));
}

TEST(Caps, ARoundCapIsAHemisphereWithAPole) {
    const Mesh mesh = Tube(straight, {.section = {.radius = 0.5}, .caps = Caps::round}).mesh;
    EXPECT_TRUE(is_solid(mesh));
    EXPECT_TRUE(near(vertex_bounds(mesh).size(), {5, 1, 1}, 1e-6));
    for (const Vertex& vertex : mesh.vertices) {
        const Vec3 on_axis(std::clamp(vertex.position.x, 0.0F, 4.0F), 0, 0);
        EXPECT_TRUE(near(vertex.position, on_axis + Vec3(vertex.normal) * 0.5, 1e-6));
    }
}

TEST(Caps, RoundCapsSealAHollowTube) {
    const Mesh mesh = Tube(straight, {.section = {.radius = 1, .sides = 128, .wall = 0.5}, .caps = Caps::round}).mesh;
    EXPECT_TRUE(is_solid(mesh, 4));
    EXPECT_NEAR(WeldedMesh(mesh).volume(), 4 * pi * 0.75 + 4 * pi / 3 * 0.875, 0.02);
}

TEST(Caps, NoneLeavesTheEndsOpen) {
    EXPECT_EQ(WeldedMesh(Tube(straight, {.caps = Caps::none}).mesh).open_edges(), 2U * 24);
}

TEST(Step, KeepsBothRadiiWhetherItIsOneNodeOrTwo) {
    const Node end = node_with({4, 0, 0}, {.radius = 2});
    const Tube one({Vec3(0), node_with(x_axis, {.radius_after = 2}), end}, round_tube(1));
    const Tube two({Vec3(0), x_axis, node_with(x_axis, {.radius = 2}), end}, round_tube(1));
    EXPECT_TRUE(identical(one.mesh, two.mesh));
    EXPECT_TRUE(is_solid(one.mesh));
    EXPECT_NEAR(WeldedMesh(one.mesh).volume(), polygon_area(1, 24) + 3 * polygon_area(2, 24), 1e-5);
    EXPECT_GT(worst_normal_agreement(one.mesh), 0.99);
}

TEST(Step, TheShoulderOfAHollowTubeIsAsThickAsItsWall) {
    const TubeOptions options{.section = {.radius = 1, .wall = 0.25}};
    const Node wide = node_with({4, 0, 0}, {.radius = 2});
    const Nodes widening{Vec3(0), node_with(x_axis, {.radius_after = 2}), wide};
    const Nodes narrowing{wide, node_with(x_axis, {.radius = 2, .radius_after = 1}), Vec3(0)};
    for (const Nodes& nodes : {widening, narrowing}) {
        const Mesh mesh = Tube(nodes, options).mesh;
        EXPECT_TRUE(is_solid(mesh, 0));
        const double bore = 1.25 * polygon_area(0.75, 24) + 2.75 * polygon_area(1.75, 24);
        EXPECT_NEAR(WeldedMesh(mesh).volume(), polygon_area(1, 24) + 3 * polygon_area(2, 24) - bore, 1e-5);
        EXPECT_GT(worst_normal_agreement(mesh), 0.99);
    }
}

}  // namespace
}  // namespace tubewright
