
#include <random>

#include "core/document/node_edits.hpp"
#include "core/document/path_edits.hpp"
#include "core/io/project.hpp"
#include "tests/pipework/assembly.hpp"

namespace tubewright {
namespace {

/// A main with one elbow, and a branch from its first leg.
class Branches : public Assembly {
protected:
    Branches() {
        add({{0, 0, 0}, {4, 0, 0}, {4, 4, 0}});
        add({{1, 0, 0}, {1, -2, 0}}, {1, 0});
    }

    [[nodiscard]] Vec3 joint() const { return end_point(path(2), 0); }

    std::string fittings(PathId id) {
        scene.update(document.paths);
        std::string names;
        for (const Fitting& fitting : scene.find(id)->fittings) names += std::string(name_of(fitting.kind)) + ";";
        return names;
    }
};

TEST_F(Branches, TheJointIsATeeAndNoClash) {
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(fittings(2), "Tee;");
    add({{1, 0, 0}, {1, 2, 0}}, {1, 0});
    EXPECT_EQ(problems(), "");
    change(2, [](Path& own) { own.attachments.clear(); });
    EXPECT_TRUE(mentions(problems(), "clash"));
    EXPECT_EQ(fittings(2), "");
}

TEST_F(Branches, OneThatStaysInItsParentOrMeetsItAgainClashes) {
    change(2, [](Path& own) { own.nodes[1].position = {3, -0.15, 0}; });
    EXPECT_TRUE(mentions(problems(), "clash"));
    change(2, [](Path& own) { own = branch_of(1, 0, {.id = 2, .nodes = through({{1, 0, 0}, {1, 2, 0}, {6, 2, 0}})}); });
    EXPECT_TRUE(mentions(problems(), "clash"));
}

TEST_F(Branches, OneThatCrossesANearbyLegOfItsParentClashes) {
    change(1, [](Path& own) {
        own = branch_of(0, 0, {.id = 1, .nodes = through({{0, 0, 0}, {4, 0, 0}, {4, -0.4, 0}, {0, -0.4, 0}})});
    });
    change(2, [](Path& own) { own.nodes[0].position = {1, 0, 0}, attach(own, 1, OnPath{1}); });
    EXPECT_TRUE(mentions(problems(), "clash"));
}

TEST_F(Branches, AValveIsNotBuiltThroughATee) {
    const PathId stub = add({{0, 9, 0}, {0.45, 9, 0}});
    change(stub, [](Path& own) { own.valves = {{{1, 2}, 50}}; });
    EXPECT_EQ(problems(), "");
    add({{0.22, 9, 0}, {0.22, 8, 0}}, {stub, 0});
    EXPECT_EQ(problems(), "fitting-does-not-fit 0");
}

TEST_F(Branches, TheJointSuitsWhereItIs) {
    change(1, [](Path& own) { own.style.fittings = {JointStyle::flange, false, 0}; });
    EXPECT_EQ(fittings(1), "Flanged joint;Flanged joint;");
    change(2, [](Path& own) { own.style.fittings.branch = BranchStyle::saddle; });
    EXPECT_EQ(fittings(2), "Saddle;");
    EXPECT_EQ(fittings(1), "");
    EXPECT_EQ(fittings(add({{3.956, 0.044, 0}, {3.956, 0.044, 1}}, {1, 0})), "Saddle;");
    EXPECT_EQ(fittings(add({{4, 4, 0}, {4, 4, 1}}, {1, 0})), "Ball joint;");
}

TEST_F(Branches, ItFollowsItsParentAndSoDoesItsOwnBranch) {
    add({{1, -1, 0}, {3, -1, 0}}, {2, 0});
    change(1, [](Path& own) { move_nodes(own, every_node, {{0, 0, 1}}); });
    EXPECT_EQ(joint(), Vec3(1, 0, 1));
    EXPECT_EQ(end_point(path(2), 1), Vec3(1, -2, 0));
    const Vec3 second = end_point(path(3), 0);
    EXPECT_NEAR(second.z, 1 + second.y / 2, 1e-12);
    EXPECT_EQ(problems(), "");
}

TEST_F(Branches, ItStaysPutWhenItsLegIsLengthenedDividedOrReversed) {
    const PathPtr untouched = document.paths.find(2);
    change(1, [](Path& own) { set_leg_length(own, 0, 6); });
    change(1, [](Path& own) { divide_leg(own, 0, {0.5, 0, 0}); });
    change(1, [](Path& own) { own = reversed(own); });
    EXPECT_EQ(path(2).nodes, untouched->nodes);
    change(2, [](Path& own) { own = reversed(own); });
    EXPECT_EQ(parent_at(path(2), 0), 0U);
    EXPECT_EQ(parent_at(path(2), 1), 1U);
}

TEST_F(Branches, ItSlidesAlongItsParentAndComesFreeWhenPulledOut) {
    change(2, [](Path& own) { own.nodes[0].position = {2, 0.01, 0.02}; });
    EXPECT_TRUE(near(joint(), {2, 0, 0}, 1e-12));
    change(2, [](Path& own) { own.nodes[0].position = {2, -0.5, 0}; });
    EXPECT_EQ(parent_at(path(2), 0), 0U);
    EXPECT_EQ(joint(), Vec3(2, -0.5, 0));
}

TEST_F(Branches, ItPassesToThePathThatTakesItsParentsPlace) {
    const PathId far = add({{4, 3, 0}, {6, 3, 0}}, {1, 0});
    PathId second_half = 0;
    edit([&](Document& own) { second_half = split(own, 1, std::array{NodeIndex{1}})[1]; });
    EXPECT_EQ(parent_at(path(far), 0), second_half);
    edit([&](Document& own) { join(own, std::array{PathId{1}, second_half}); });
    EXPECT_EQ(document.paths.attached_to(1), (std::vector<PathId>{2, far}));
    EXPECT_EQ(end_point(path(far), 0), Vec3(4, 3, 0));
}

TEST_F(Branches, DeletingTheParentOrItsLegFreesIt) {
    const Document whole = document;
    change(1, [](Path& own) { remove_nodes(own, [](const Node& node) { return node.id == 1; }); });
    EXPECT_EQ(parent_at(path(2), 0), 0U);
    document = whole;
    EXPECT_EQ(fittings(2), "Tee;");
    edit([](Document& own) { own.paths.erase(1); });
    EXPECT_EQ(parent_at(path(2), 0), 0U);
    EXPECT_EQ(joint(), Vec3(1, 0, 0));
    EXPECT_EQ(fittings(2), "");
    EXPECT_EQ(whole.paths.attached_to(1), std::vector<PathId>{2});
}

TEST_F(Branches, CopiesAttachToCopies) {
    const std::vector<PathId> both = add_together(document, {path(2), path(1)});
    EXPECT_EQ(parent_at(path(both[0]), 0), both[1]);
    EXPECT_EQ(parent_at(path(add_together(document, {path(2)})[0]), 0), 0U);
}

TEST_F(Branches, AProjectKeepsThemAndItsValves) {
    change(1, [](Path& own) { own.valves = {{{2, 3}, 12.5, -90}}; });
    std::string text = project_to_text(document).value();
    EXPECT_EQ(project_from_text(text).value(), document);
    text.replace(text.find("\"path\": 1"), 9, "\"path\": 9");
    EXPECT_TRUE(mentions(project_from_text(text).error().message, "branch of path 9"));
}

TEST_F(Branches, EndsInsideOtherPathsCanBeAttached) {
    add({{4, 2, 1}, {4, 2, 0.01}});
    for (const Vec3& way : {x_axis, y_axis, z_axis}) add({Vec3(9), Vec3(9) + way});
    edit([](Document& own) { EXPECT_EQ(attach_ends(own, own.paths.ids()), 3U); });
    EXPECT_TRUE(near(end_point(path(3), 1), {4, 2, 0}, 1e-12));
    EXPECT_EQ(document.paths.attached_to(4), (std::vector<PathId>{5, 6}));
    EXPECT_EQ(problems(), "");
}

TEST_F(Branches, AfterRandomMovesEveryJointHoldsAndTheSceneEqualsAFreshOne) {
    add({{4, 2, 0}, {6, 2, 0}, {6, -1, 0}, {1, -1, 0}}, {1, 2});
    add({{6, 0, 0}, {6, 0, 2}, {2, 0, 2}, {2, 0, 0}}, {3, 1});
    for (PathId id = 1; id <= 4; ++id) change(id, [](Path& own) { own.style.fittings = {JointStyle::flange}; });
    std::mt19937 random(3);
    std::uniform_real_distribution<double> shift(-0.1, 0.1);
    for (int round = 0; round < 60; ++round) {
        change(std::array{1U, 3U, 4U}[random() % 3], [&](Path& own) {
            own.nodes[1].position += Vec3{shift(random), shift(random), shift(random)};
            if (round % 10 == 9)
                own.style.tube.curve.smoothing = round % 20 == 9 ? Smoothing::spline : Smoothing::elbow;
        });
        scene.update(document.paths);
        Scene fresh;
        fresh.update(document.paths);
        ASSERT_EQ(scene.triangle_count(), fresh.triangle_count());
        std::size_t joints = 0;
        for (const auto& [id, item] : fresh.items()) {
            ASSERT_EQ(item.fittings, scene.find(id)->fittings) << round;
            for (const Fitting& fitting : item.fittings) {
                const auto gap = [&](std::size_t end) {
                    return glm::distance(end_point(*item.body.path, end), fitting.position);
                };
                joints += fitting.parent_radius > 0 && std::min(gap(0), gap(1)) < 1e-6 ? 1 : 0;
            }
        }
        ASSERT_EQ(joints, 5U) << round;
    }
}

}  // namespace
}  // namespace tubewright
