// What an attachment excuses, and what it does not.

#include <random>

#include "core/problems/kinds/fitting_moved.hpp"
#include "tests/pipework/assembly.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

class Contacts : public Assembly {
protected:
    void add_model(const Box& box) {
        std::vector<Triangle> triangles;
        add_box(triangles, box.low, box.high);
        models.push_back(std::make_shared<const Model>(make_model("block", triangles).value()));
    }

    void set_clearance(double clearance) {
        for (const PathId id : document.paths.ids()) change(id, [&](Path& own) { own.style.clearance = clearance; });
    }

    bool clashes() { return problems().contains("clash"); }
};

TEST_F(Contacts, ARopeMayLeaveItsPostAndOtherRopesTiedThere) {
    add({{0, 0, 0}, {0, 0, 3}});
    add_path(cable({{0, 0, 2}, {4, 0, 2}}));
    add_path(cable({{0, 0, 2}, {4, 1, 2}}));
    EXPECT_TRUE(clashes());
    tie_all();
    EXPECT_EQ(problems(), "");
    set_clearance(0.1);
    EXPECT_EQ(problems(), "");
}

TEST_F(Contacts, TwoSpansInOnePlaceClash) {
    for (int i = 0; i < 2; ++i) add_path(cable({{0, 0, 2}, {0.3, 0, 2}}));
    tie_all();
    EXPECT_EQ(hosts_of(path(2)), std::vector<PathId>{1});
    EXPECT_TRUE(clashes());
}

TEST_F(Contacts, ASpanThatRunsBackThroughItselfClashes) {
    add_path(cable({{0, 0, 2}, {0.3, 0, 2}, {0, 0, 2}}));
    EXPECT_TRUE(clashes());
    move_node(1, 2, {0, 0.2, 0});
    EXPECT_EQ(problems(), "");
}

TEST_F(Contacts, AHoseTiedToOneSideOfAMainMayNotPassThroughIt) {
    add({{0, -2, 2}, {0, 2, 2}});
    add_path(cable({{-0.058, 0, 2}, {-3, 0, 2}}, {.slack = 0.1}));
    tie_all();
    EXPECT_EQ(problems(), "");
    move_node(2, 1, {6, 0, 0});
    EXPECT_EQ(hosts_of(path(2)), std::vector<PathId>{1});
    EXPECT_TRUE(clashes());
}

TEST_F(Contacts, AnAnchorOnABeamDoesNotLetAChainThroughIt) {
    add_model({{-1, -0.1, 2.25}, {1, 0.1, 2.4}});
    add_path(cable({{0, -1, 0}, {0, 0, 2.41}, {0, 0.5, 0}}));
    EXPECT_TRUE(clashes());
    move_node(1, 1, {0, 0, -0.17});
    EXPECT_EQ(problems(), "");
}

TEST_F(Contacts, AnAnchorOnAWallExcusesNoSecondWall) {
    add_model({{-0.2, -2, 0}, {0, 2, 3}});
    for (const double x : {0.01, 0.0, -0.002}) {
        document = {};
        add_path(cable({{x, 0, 2}, {3, 1, 2}}));
        EXPECT_EQ(problems(), "") << x;
    }
    add_model({{0.1, -2, 0}, {0.12, 2, 3}});
    EXPECT_TRUE(clashes());
}

TEST_F(Contacts, ABranchThatHooksBackIntoItsParentClashesAtAnyClearance) {
    add({{0, 0, 1}, {4, 0, 1}});
    add({{1, 0, 1}, {1, 0, 1.4}, {1.4, 0, 1.4}, {1.4, 0, 0.9}}, {1, 0});
    for (const double clearance : {0.0, 0.1, 1.0}) {
        set_clearance(clearance);
        EXPECT_TRUE(clashes()) << clearance;
    }
}

TEST_F(Contacts, ABranchThatTurnsAlongItsParentMustKeepItsClearance) {
    add({{0, 0, 0}, {4, 0, 0}});
    add({{1, 0, 0}, {1, 0.3, 0}, {1.5, 0.3, 0}}, {1, 0});
    set_clearance(0.15);
    EXPECT_EQ(problems(), "");
    set_clearance(0.25);
    EXPECT_TRUE(clashes());
}

TEST_F(Contacts, MoreClearanceNeverFindsLess) {
    add_model({{-3, -3, -1}, {3, 3, 0}});
    std::size_t found = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> about(-0.5, 0.5);
        const auto step = [&] { return Vec3{about(random), about(random), about(random)}; };
        document = {};
        add({{0, 0, 0}, {0, 0, 1}});
        for (int i = 0; i < 3; ++i) {
            const Vec3 start(0, 0, 0.5 + 0.5 * about(random));
            const Vec3 middle = start + step();
            const std::vector<Vec3> points{start, middle, middle + step()};
            i == 0 ? add_path(cable(points)) : add(points, {1, 0});
        }
        tie_all();
        std::set<std::pair<PathId, PathId>> fewer;
        for (const double clearance : {0.0, 0.02, 0.1, 0.5}) {
            set_clearance(clearance);
            scene.update(document.paths);
            std::set<std::pair<PathId, PathId>> pairs;
            for (const Problem& problem : find_all_problems(scene.bodies(), models)) {
                if (problem.kind->name == "clash")
                    pairs.emplace(problem.path->id, problem.other_path ? problem.other_path->id : 0);
            }
            EXPECT_TRUE(std::ranges::includes(pairs, fewer)) << "seed " << seed << ", clearance " << clearance;
            found += fewer.size();
            fewer = pairs;
        }
    }
    EXPECT_GT(found, 100U);
}

TEST_F(Contacts, AValveThatHasToMoveSaysSoUntilItIsKeptThere) {
    add({{0, 0, 0}, {1, 0, 0}});
    change(1, [](Path& own) { own.valves = {{{1, 2}, 40}, {{1, 2}, 50}}; });
    ASSERT_EQ(problems(), "fitting-moved 0");
    const Problem problem = find_problems(scene.bodies()).at(0);
    // Each valve is 210 mm long, so the second stands at 610 mm.
    EXPECT_NEAR(problem.as<FittingMoved>()->shift, 0.11, 1e-12);
    EXPECT_TRUE(mentions(describe(problem, Unit::mm), "110 mm nearer the end, at 610 mm"));
    edit(fixes_for(problem, Unit::m).at(0).edit);
    EXPECT_NEAR(path(1).valves[1].along, 61, 1e-9);
    EXPECT_EQ(problems(), "");
}

}  // namespace
}  // namespace tubewright
