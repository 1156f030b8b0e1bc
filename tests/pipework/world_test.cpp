#include <random>

#include "tests/pipework/assembly.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

class WorldTest : public Assembly {
protected:
    World world() {
        scene.update(document.paths);
        scene.set_models(models);
        return scene.world();
    }
};

TEST_F(WorldTest, ItAnswersForTubesFittingsAndModelsAlike) {
    add({{0, 0, 1}, {4, 0, 1}});
    change(1, [](Path& own) { own.valves = {{{1, 2}, 50}}; });
    std::vector<Triangle> block;
    add_box(block, {0, 2, 0}, {4, 2.5, 0.5});
    models.push_back(std::make_shared<const Model>(make_model("block", block).value()));
    const World all = world();

    const WorldHit pipe = all.raycast({{1, 0, 3}, -z_axis}, infinity).value();
    EXPECT_NEAR(pipe.distance, 1.95, 1e-9);
    EXPECT_TRUE(near(pipe.normal, z_axis, 1e-9));
    EXPECT_FALSE(pipe.body->is_fittings());
    EXPECT_TRUE(all.raycast({{2, 0, 3}, -z_axis}, infinity).value().body->is_fittings());
    EXPECT_EQ(all.raycast({{2, 2.2, 3}, -z_axis}, infinity).value().model, models[0].get());
    EXPECT_FALSE(all.raycast({{1, 0, 3}, -z_axis}, 1.9));
    EXPECT_FALSE(all.raycast({{1, 0, 3}, -z_axis}, infinity, [](PathId id) { return id == 1; }));

    EXPECT_NEAR(all.nearest({1, 0.5, 1}, infinity).value().distance, 0.45, 1e-12);
    EXPECT_TRUE(near(all.nearest({1, 2.2, 1}, infinity).value().point, {1, 2.2, 0.5}, 1e-6));
    EXPECT_FALSE(all.nearest({1, 0.5, 1}, 0.4));

    EXPECT_TRUE(all.is_free({{1, -1, 1.16}, {1, 1, 1.16}, 0.1}));
    EXPECT_FALSE(all.is_free({{1, -1, 1.14}, {1, 1, 1.14}, 0.1}));
    EXPECT_FALSE(all.is_free({{2, -1, 1.16}, {2, 1, 1.16}, 0.1}));
    EXPECT_FALSE(all.is_free({{1, 1, 0.55}, {1, 3, 0.55}, 0.1}));
    EXPECT_FALSE(all.is_free({{1, 2.25, 0.25}, {2, 2.25, 0.25}, 0.1}));
}

TEST_F(WorldTest, EverySnapshotKeepsAgreeingWithItsOwnDocument) {
    std::mt19937 random(5);
    std::uniform_real_distribution<double> within(0, 10);
    const auto somewhere = [&] { return Vec3{within(random), within(random), within(random)}; };
    std::vector<std::pair<Document, World>> snapshots;
    for (int step = 0; step < 200; ++step) {
        const std::vector<PathId> ids = document.paths.ids();
        const auto choice = ids.size() < 5 ? 0 : random() % 4;
        const PathId some = ids.empty() ? 0 : ids[random() % ids.size()];
        if (choice <= 1) add({somewhere(), somewhere()});
        if (choice == 2) move_node(some, 0, somewhere() - 5.0);
        if (choice == 3) edit([&](Document& own) { own.paths.erase(some); });
        snapshots.emplace_back(document, world());
    }
    for (const auto& [then, snapshot] : snapshots) {
        const Vec3 point = somewhere();
        double least = infinity;
        for (const PathPtr& each : then.paths.list())
            least =
                std::min(least, distance_to_segment(point, each->nodes[0].position, each->nodes[1].position) - 0.05);
        EXPECT_NEAR(snapshot.nearest(point, infinity).value().distance, least, 1e-9);
        EXPECT_TRUE(std::ranges::equal(snapshot.paths(), then.paths.ids()));
    }
}

}  // namespace
}  // namespace tubewright
