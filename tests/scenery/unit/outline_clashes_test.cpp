#include <gtest/gtest.h>

#include "core/checks/scenery_clashes.hpp"
#include "core/scene/scene.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

/// Counts the clashes of a run along X, through the origin, with a solid box.
std::size_t clashes_with_box(const SectionOptions& section, const Box& box) {
    Triangles triangles;
    add_wound_box(triangles, box);
    Document document;
    document.add({.style = {.tube = {.section = section}}, .nodes = {Node(Vec3(0), 1), Node(Vec3(2, 0, 0), 2)}});
    Scene scene;
    scene.update(document.paths);
    return find_scenery_clashes(scene.bodies(), models_of(triangles)).size();
}

TEST(OutlineClashes, ADuctMayRunTightUnderASlab) {
    const SectionOptions duct{.shape = SectionShape::rectangle, .radius = 0.3, .height = 0.15};
    EXPECT_EQ(clashes_with_box(duct, {{-1, -1, 0.075}, {3, 1, 0.3}}), 0);
    EXPECT_EQ(clashes_with_box(duct, {{-1, -1, 0.074}, {3, 1, 0.3}}), 1);
    EXPECT_EQ(clashes_with_box(duct, {{1, 0.299, -1}, {1.2, 1, 1}}), 1);
}

TEST(OutlineClashes, AChannelMayWrapRoundABeam) {
    SectionOptions channel{.shape = SectionShape::custom,
                           .outline = {{-3, -2}, {3, -2}, {3, 2}, {2, 2}, {2, -1}, {-2, -1}, {-2, 2}, {-3, 2}}};
    for (Vec2& corner : channel.outline) corner /= 10;
    EXPECT_EQ(clashes_with_box(channel, {{-1, -0.2, -0.1}, {3, 0.2, 0.5}}), 0);
    EXPECT_EQ(clashes_with_box(channel, {{-1, -0.2, -0.1}, {3, 0.201, 0.5}}), 1);
    EXPECT_EQ(clashes_with_box(channel, {{-1, -0.4, -0.4}, {3, 0.4, 0.4}}), 1) << "it is buried";
}

}  // namespace
}  // namespace tubewright
