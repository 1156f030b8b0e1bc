#include "core/checks/problem_index.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>
#include <thread>

#include "core/checks/all_problems.hpp"
#include "core/edit/attaching.hpp"
#include "core/edit/follow_hosts.hpp"
#include "core/problems/kinds/clash.hpp"
#include "core/scene/scene.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

/// Every field that the user sees, and the very path objects that it refers to.
std::vector<std::string> lines_of(const std::vector<Problem>& problems) {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& p : problems) {
        lines.push_back(fmt::format("{}: {} {} {} {} {} {} {}", describe_place(p), describe(p, Unit::mm), p.position.x,
                                    p.position.y, p.position.z, p.size, static_cast<const void*>(p.path.get()),
                                    static_cast<const void*>(p.other_path.get())));
    }
    return lines;
}

class ProblemIndexTest : public testing::Test {
protected:
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random); }
    std::size_t below(std::size_t count) { return random() % count; }
    Vec3 somewhere() { return {between(0, 12), between(0, 12), between(0, 3)}; }
    Path some_path() { return *document.paths.list()[below(document.paths.size())]; }

    PathId add(const std::vector<Vec3>& points) { return document.add({.nodes = {points.begin(), points.end()}}); }

    void add_random_path() {
        Path path{.nodes = {somewhere()}};
        for (std::size_t legs = 1 + below(4); legs > 0; --legs)
            path.nodes.emplace_back(glm::mix(path.nodes.back().position, somewhere(), between(0.01, 0.5)));
        path.style.tube.curve.smoothing = static_cast<Smoothing>(below(5));
        if (below(5) == 0) path.style.bundle.count = 3;
        if (below(4) == 0) path.style.clearance = 0.1;
        if (below(4) == 0) path.valves.push_back({{1, 2}});
        document.add(std::move(path));
    }

    void add_branch() {
        const Path parent = some_path();
        const PathId id = add({glm::mix(parent.nodes[0].position, parent.nodes[1].position, 0.3), somewhere()});
        attach_ends(document, std::array{id});
    }

    void move_every_path() {
        for (const PathPtr& old : document.paths.list()) {
            Path path = *old;
            for (Node& node : path.nodes) node.position.x += between(-0.1, 0.1);
            document.paths.put(std::move(path));
        }
    }

    void edit_at_random() {
        const PathSet before = document.paths;
        Path path = some_path();
        switch (below(12)) {
            case 0: add_random_path(); break;
            case 1: add_branch(); break;
            case 2: document.paths.erase(path.id); break;
            case 3:
                path.hidden = !path.hidden;
                document.paths.put(std::move(path));
                break;
            case 4:
                path.style.clearance = between(0, 0.3);
                document.paths.put(std::move(path));
                break;
            case 5:
                if (below(4) == 0) move_every_path();
                break;
            default: path.nodes[below(path.nodes.size())].position = somewhere(); document.paths.put(std::move(path));
        }
        follow_hosts(before, document, {});
    }

    void show() {
        for (const PathId id : scene.update(document.paths)) index.mark(id);
        scene.set_models(models);
    }

    void expect_a_fresh_list() {
        show();
        ASSERT_TRUE(index.search(scene.world()));
        const std::vector<std::string> kept = lines_of(index.problems());
        const std::vector<std::string> fresh = lines_of(find_all_problems(scene.bodies(), models));
        for (std::size_t i = 0; i < std::min(kept.size(), fresh.size()); ++i) ASSERT_EQ(kept[i], fresh[i]);
        ASSERT_EQ(kept.size(), fresh.size());
    }

    std::mt19937 random{9};
    Document document;
    Scene scene;
    std::vector<ModelPtr> models;
    ProblemIndex index;
};

TEST_F(ProblemIndexTest, RandomEditsGiveTheListOfAFreshSearch) {
    Triangles wall;
    add_box(wall, {5, 0, 0}, {5.3, 8, 2});
    for (int i = 0; i < 50; ++i) add_random_path();
    for (int i = 0; i < 10; ++i) add_branch();
    std::size_t clashes = 0;
    for (int step = 0; step < 150; ++step) {
        SCOPED_TRACE(step);
        if (step % 25 == 10) models = models.empty() ? models_of(wall) : std::vector<ModelPtr>();
        for (std::size_t edits = 1 + below(2); edits > 0; --edits) edit_at_random();
        ASSERT_NO_FATAL_FAILURE(expect_a_fresh_list());
        clashes += std::ranges::count(index.problems(), &Clash::kind, &Problem::kind);
    }
    EXPECT_GT(clashes, 1500);
}

TEST_F(ProblemIndexTest, ATeeThatShortensItsParentsGripFollowsTheBranch) {
    Path run{.style = {.tube = {.section = {.radius = 0.02}}, .bender = {.shortest_grip = 0.3}},
             .nodes = {Vec3(0), Vec3(3, 0, 0), Vec3(3, 3, 0)}};
    const PathId parent = document.add(run);
    Path branch{.style = {.tube = run.style.tube}, .attachments = {{1, OnPath{parent}}}};
    branch.style.fittings.branch = BranchStyle::tee;
    branch.id = document.add({.nodes = {Vec3(0, 0, 5), Vec3(0, 0, 6)}});
    for (const double x : {1.0, 2.7, 2.0}) {
        branch.nodes = {{Vec3(x, 0, 0), 1}, {Vec3(x, 0, 1), 2}};
        document.paths.put(branch);
        expect_a_fresh_list();
        ASSERT_EQ(index.problems().size(), x == 2.7 ? 1 : 0) << x;
        if (x == 2.7) {
            EXPECT_EQ(index.problems()[0].kind->name, "short-grip");
        }
    }
}

TEST_F(ProblemIndexTest, AStoppedSearchLosesNothing) {
    for (int i = 0; i < 60; ++i) add_random_path();
    for (int step = 0; step < 40; ++step) {
        edit_at_random();
        show();
        // It is stopped at once, at some point on the way, or too late.
        std::stop_source stop;
        if (step % 4 == 0) stop.request_stop();
        const std::vector<std::string> before = lines_of(index.problems());
        const std::jthread stopper([&] { stop.request_stop(); });
        const bool finished = index.search(scene.world(), stop.get_token());
        EXPECT_TRUE(finished || lines_of(index.problems()) == before);
        edit_at_random();
        ASSERT_NO_FATAL_FAILURE(expect_a_fresh_list());
    }
}

TEST_F(ProblemIndexTest, OnlyTrueNeighboursOfLongDiagonalPipesAreSearched) {
    for (int i = 0; i < 400; ++i) {
        const Vec3 start = Vec3(1, -1, 0) * (0.3 * (i % 20)) + Vec3(1, 1, -2) * (0.2 * std::floor(i / 20.0));
        add({start, start + Vec3(300)});
    }
    expect_a_fresh_list();
    EXPECT_TRUE(index.problems().empty());
    Path path = *document.paths.find(210);
    path.nodes[1].position = document.paths.find(211)->nodes[1].position;
    document.paths.put(path);
    expect_a_fresh_list();
    ASSERT_EQ(index.problems().size(), 1);
    EXPECT_EQ(index.problems()[0].other_path->id, 211);

    EXPECT_EQ(candidates_round(scene.world(), {210}, {}).value().size(), 2);
}

TEST_F(ProblemIndexTest, ClashesLeftOutOfATangleAreListedOnceItClears) {
    for (int i = 0; i < 250; ++i) add({{0, 0, 0.0001 * i}, {5, 0, 0}});
    show();
    ASSERT_TRUE(index.search(scene.world()));
    EXPECT_LT(index.problems().size(), 250 * 249 / 2);
    for (PathId id = 1; id <= 250; ++id) {
        if (id % 50 != 0) document.paths.erase(id);
    }
    expect_a_fresh_list();
    EXPECT_EQ(index.problems().size(), 10);
}

}  // namespace
}  // namespace tubewright
