#include <glm/ext/matrix_transform.hpp>

#include "core/edit/model_seats.hpp"
#include "core/io/project.hpp"
#include "tests/pipework/assembly.hpp"

namespace tubewright {
namespace {

struct Block {
    std::string name;
    Box box;
    glm::dmat4 to_world{1};
};

/// A pipe that starts on a wall whose face is at x = 2.
class OnAWall : public Assembly {
protected:
    OnAWall() {
        edit([](Document& own) { own.references.push_back({.file = {"/room.glb"}}); });
        add({{2, 1, 1}, {-1, 1, 1}});
        edit([](Document& own) { attach_to_models(own, own.paths.ids()); });
        load({floor, wall});
    }

    void load(const std::vector<Block>& blocks) {
        std::vector<Triangle> triangles;
        std::vector<NamedObjects::Run> runs;
        for (const Block& block : blocks) {
            runs.push_back({{block.name, block.to_world, block.box}, triangles.size()});
            for (int face = 0; face < 6; ++face) {
                const auto corner = [&](int u, int v) {
                    Vec3 mix;
                    std::tie(mix[face / 2], mix[(face / 2 + 1) % 3], mix[(face / 2 + 2) % 3]) =
                        std::tuple(face % 2, u, v);
                    return Vec3(block.to_world * glm::dvec4(glm::mix(block.box.low, block.box.high, mix), 1));
                };
                triangles.push_back({corner(0, 0), corner(1, 0), corner(1, 1)});
                triangles.push_back({corner(0, 0), corner(1, 1), corner(0, 1)});
            }
        }
        Model model = make_model("room", triangles, runs, document.references.at(0)).value();
        models = {std::make_shared<const Model>(std::move(model))};
        edit([&](Document& own) { follow_models(own, models); });
    }

    [[nodiscard]] Vec3 start() const { return end_point(path(1), 0); }

    const Block floor{"Floor", {{-5, -5, -0.25}, {5, 5, 0}}};
    const Block wall{"Wall", {{2, 0, 0}, {2.25, 4, 3}}};
};

TEST_F(OnAWall, OnlyTheEndThatTouchesIsAttached) {
    ASSERT_EQ(path(1).attachments.size(), 1U);
    EXPECT_EQ(path(1).attachments[0].on_model()->seat->object, "Wall");
    EXPECT_EQ(start(), Vec3(2, 1, 1));
    EXPECT_EQ(project_from_text(project_to_text(document).value()).value(), document);
}

TEST_F(OnAWall, ItFollowsAnObjectThatIsMovedOrTurnedAndComesBackExactly) {
    load({{"Wall", wall.box, glm::translate(glm::dmat4(1), {0.5, 1, 0})}, floor});
    EXPECT_TRUE(near(start(), {2.5, 2, 1}, 1e-6));
    load({floor, {"Wall", wall.box, glm::rotate(glm::dmat4(1), pi / 2, z_axis)}});
    EXPECT_TRUE(near(start(), {-1, 2, 1}, 1e-6));
    load({floor, wall});
    EXPECT_EQ(start(), Vec3(2, 1, 1));
}

TEST_F(OnAWall, ItFollowsVerticesThatMoveButNotAWallThatGrows) {
    load({floor, {"Wall", {{3, 0.5, 0}, {3.25, 4.5, 3}}}});
    EXPECT_TRUE(near(start(), {3, 1.5, 1}, 1e-6));
    load({floor, {"Wall", {{1.5, -3, 0}, {2.25, 4, 5}}}});
    EXPECT_TRUE(near(start(), {1.5, 1, 1}, 1e-6));
}

TEST_F(OnAWall, ItStaysWhenItsObjectHasGoneAndFollowsItAgainAfter) {
    load({floor});
    EXPECT_EQ(start(), Vec3(2, 1, 1));
    EXPECT_EQ(problems(), "attachment-lost 0");
    load({floor, {"Wall", wall.box, glm::translate(glm::dmat4(1), {1, 0, 0})}});
    EXPECT_TRUE(near(start(), {3, 1, 1}, 1e-6));
    EXPECT_EQ(problems(), "");
}

TEST_F(OnAWall, ItIsLostWhenItsPartOfTheWallHasGoneAndCanThenBeDetached) {
    load({floor, {"Wall", {{2, 2, 0}, {2.25, 4, 3}}}});
    EXPECT_EQ(start(), Vec3(2, 1, 1));
    ASSERT_EQ(problems(), "attachment-lost 0");
    edit(fixes_for(find_all_problems(scene.bodies(), models).at(0), Unit::m).at(0).edit);
    EXPECT_EQ(problems(), "");
}

TEST_F(OnAWall, OneFixAttachesItToAnObjectThatWasRenamed) {
    load({floor, {"Wall.001", wall.box}});
    ASSERT_EQ(problems(), "attachment-lost 0");
    edit(fixes_for(find_all_problems(scene.bodies(), models).at(0), Unit::m).at(0).edit);
    load({floor, {"Wall.001", wall.box, glm::translate(glm::dmat4(1), {1, 0, 0})}});
    EXPECT_TRUE(near(start(), {3, 1, 1}, 1e-6));
}

TEST_F(OnAWall, ItSlidesOverTheWallAndComesFreeWhenPulledOff) {
    move_node(1, 0, {0, 1, 0.5});
    load({floor, {"Wall", wall.box, glm::translate(glm::dmat4(1), {1, 0, 0})}});
    EXPECT_TRUE(near(start(), {3, 2, 1.5}, 1e-6));
    move_node(1, 0, {-0.5, 0, 0});
    EXPECT_TRUE(path(1).attachments.empty());
}

TEST_F(OnAWall, UnlinkingTheModelFreesIt) {
    edit([](Document& own) { own.references.clear(); });
    EXPECT_TRUE(path(1).attachments.empty());
}

}  // namespace
}  // namespace tubewright
