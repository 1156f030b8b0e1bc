#include <random>

#include "core/document/node_edits.hpp"
#include "core/document/path_edits.hpp"
#include "core/pipework/brackets.hpp"
#include "core/pipework/dressings.hpp"
#include "core/pipework/fittings/shape_maker.hpp"
#include "core/pipework/sizes.hpp"
#include "core/scene/surfaces.hpp"
#include "tests/support/built.hpp"

namespace tubewright {
namespace {

using enum FittingKind;

/// 100 mm across, with elbows of 300 mm.
Path pipe(const std::vector<Vec3>& points, const FittingOptions& fittings = {}) {
    return {.style = {.tube = bent_tube(0.05, 0.3), .fittings = fittings}, .nodes = through(points)};
}

std::vector<Fitting> of_kind(const SceneItem& item, FittingKind kind) {
    std::vector<Fitting> found;
    std::ranges::copy_if(item.fittings, std::back_inserter(found), [&](const Fitting& f) { return f.kind == kind; });
    return found;
}

std::vector<Vec3> places(const SceneItem& item, FittingKind kind) {
    std::vector<Vec3> points;
    for (const Fitting& fitting : of_kind(item, kind)) points.push_back(fitting.position);
    return points;
}

testing::AssertionResult is_closed_solids(const Mesh& mesh) {
    const WeldedMesh welded(mesh);
    if (mesh.indices.empty() || (welded.unpaired_edges() == 0 && welded.flat_triangles() == 0 && welded.volume() > 0 &&
                                 worst_normal_agreement(mesh) > 0))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << welded.unpaired_edges() << " unpaired edges, " << welded.flat_triangles()
                                       << " flat triangles, normals " << worst_normal_agreement(mesh);
}

TEST(Fittings, EveryShapeIsClosedSolidsWithinItsStatedLength) {
    for (const FittingKind kind : {flanged_joint, coupling, weld, end_flange, cap, bracket, valve, tee, saddle, ball}) {
        for (const double radius : {0.002, 0.03, 0.4}) {
            for (const int sides : {3, 8, 24, 100}) {
                const bool branch = kind == tee || kind == saddle || kind == ball;
                const Vec3 toward = branch && sides != 24 ? glm::normalize(Vec3(1, 0, 1)) : z_axis;
                const FittingShape shape = shape_of({kind, 0, {}, x_axis, toward, radius, branch ? radius : 0}, sides);
                SCOPED_TRACE(std::string(name_of(kind)) + " " + std::to_string(radius) + " " + std::to_string(sides));
                EXPECT_GT(shape.body.triangle_count() + shape.hardware.triangle_count(), 0U);
                for (const Mesh* mesh : {&shape.body, &shape.hardware, &shape.wheel})
                    EXPECT_TRUE(is_closed_solids(*mesh));
                if (branch || kind == bracket) continue;
                EXPECT_NEAR(vertex_bounds(shape.body).low.x, -half_length(kind, radius), 0.15 * radius);
            }
        }
    }
}

TEST(Fittings, FlangesAreTheSizeOfClass150) {
    // Outside diameters of NPS 2, 4 and 12, and of their flanges in ASME B16.5.
    for (const auto& [pipe_size, flange] :
         {std::pair(0.0603, 0.152), std::pair(0.1143, 0.229), std::pair(0.3238, 0.483)}) {
        const Box box = vertex_bounds(shape_of({flanged_joint, 0, {}, x_axis, z_axis, pipe_size / 2}, 24).body);
        EXPECT_NEAR(box.size().z, flange, 0.02 * flange);
    }
}

TEST(Fittings, JointsStandAtBothEndsOfAnElbowAndDivideLongStraights) {
    const Built built(
        pipe({{0, 0, 1}, {9.3, 0, 1}, {9.3, 2, 1}}, {.joints = JointStyle::coupling, .joint_spacing = 3}));
    const double half = 0.85 * 0.05;
    EXPECT_TRUE(all_near(places(built.item(), coupling),
                         {{9 - half, 0, 1}, {9.3, 0.3 + half, 1}, {3 - half / 3, 0, 1}, {6 - 2 * half / 3, 0, 1}},
                         1e-9));
    ASSERT_EQ(built.item().parts.size(), 2U);
    EXPECT_EQ(built.item().parts[1].instances.size(), 4U);
    EXPECT_EQ(built.scene.triangle_count(), built.mesh().triangle_count());
}

TEST(Fittings, SpacingRunsOnThroughBends) {
    std::vector<Vec3> stairs(30);
    for (int i = 0; Vec3& point : stairs) point = {(i + 1) >> 1, i >> 1, 1}, ++i;
    const Built built(
        pipe(stairs, {.joints = JointStyle::coupling, .at_elbows = false, .joint_spacing = 3, .brackets = true}));
    for (const auto& [kind, most] :
         {std::pair(coupling, 3.0), std::pair(bracket, 1.25 * sizes::bracket_spacing(0.05))}) {
        double last = 0;
        for (const Fitting& fitting : of_kind(built.item(), kind))
            EXPECT_LE(fitting.distance - std::exchange(last, fitting.distance), most);
        EXPECT_LE(built.line().length - last, most);
    }
}

TEST(Fittings, OneThatRunsIntoAPipeIsAClash) {
    const auto problems_of = [](const std::vector<Path>& paths) {
        const std::vector<Problem> problems = find_problems(Built(paths).scene.bodies());
        return problems.empty() ? "" : describe(problems.front(), Unit::m);
    };
    const Path held = pipe({{0, 0, 2}, {2, 0, 2}}, {.brackets = true});
    EXPECT_TRUE(mentions(problems_of({held, pipe({{0, 0, 1}, {2, 0, 1}})}), "A fitting runs into Pipe 2"));
    EXPECT_EQ(problems_of({held, pipe({{0, 0.1, 1}, {2, 0.1, 1}})}), "");
    EXPECT_TRUE(mentions(problems_of({pipe({{0, 0, 2}, {2, 0, 2}, {2, 0, 1}, {0, 0, 1}}, {.brackets = true})}),
                         "a fitting of its own"));

    // The flanges stand 54 mm out from the pipe.
    const Path flanged = pipe({{0, 0, 0}, {2, 0, 0}}, {.end = EndStyle::flange});
    EXPECT_TRUE(mentions(problems_of({pipe({{0, 0.14, 0}, {3, 0.14, 0}}), flanged}), "a fitting of Pipe 2"));
    EXPECT_EQ(problems_of({pipe({{0, 0.16, 0}, {3, 0.16, 0}}), flanged}), "");
    EXPECT_EQ(problems_of({flanged, pipe({{2, 0, 0}, {4, 0, 0}}, {.start = EndStyle::flange})}), "");
    Path bundle = flanged;
    bundle.style.bundle.count = 2;
    const std::vector<Vec3> pair = places(Built(bundle).item(), end_flange);
    EXPECT_GT(glm::distance(pair.at(0), pair.at(1)), 0.208);
}

TEST(Fittings, ThoseOfOnePathClashWithEachOtherAndWithItsOtherLeg) {
    // Each flange is 208 mm across, on a pipe of 100 mm.
    const auto u_bend = [](double width, const FittingOptions& fittings) {
        Path path = pipe({{0, 0, 0}, {0.3, 0, 0}, {0.3, width, 0}, {0, width, 0}}, fittings);
        path.style.tube.curve.elbow.bend_radius = 0.06;
        return path;
    };
    const FittingOptions both{.start = EndStyle::flange, .end = EndStyle::flange};
    EXPECT_EQ(Built(u_bend(0.2, both)).problems(), "clash 0");
    EXPECT_EQ(Built(u_bend(0.21, both)).problems(), "");
    EXPECT_EQ(Built(u_bend(0.15, {.end = EndStyle::flange})).problems(), "clash 0");
    EXPECT_EQ(Built(u_bend(0.16, {.end = EndStyle::flange})).problems(), "");

    Path bundle = pipe({{0, 0, 1}, {2, 0, 1}}, {.end = EndStyle::flange, .brackets = true});
    bundle.style.bundle = {3, BundleLayout::flat, 0.2};
    EXPECT_TRUE(mentions(Built(bundle).problems(), "clash"));
    bundle.style.bundle = {7, BundleLayout::round};
    bundle.nodes = through({{0, 0, 1}, {2, 0, 1}, {2, 3, 1}, {-4, 3, 1}});
    bundle.style.tube.curve.elbow.bend_radius = 0.6;
    EXPECT_EQ(Built(bundle).problems(), "");
}

TEST(Fittings, ADressedRunKeepsNoClearanceFromItself) {
    Path path = pipe({{0, 0, 2}, {4, 0, 2}, {4, 4, 2}});
    path.valves = {{{1, 2}, 50}};
    path.style.clearance = 1;
    apply_dressing(path.style, Dressing::industrial);
    EXPECT_EQ(Built(path).problems(), "");
}

TEST(Fittings, SpacingRunsOnOverTheSeamOfALoop) {
    for (const double spacing : {2.5, 4.0, 6.0, 9.0}) {
        Path path = pipe({{0, 0, 0}, {2.5, 0, 0}, {2.5, 2.5, 0}, {0, 2.5, 0}}, {JointStyle::coupling, false, spacing});
        path.style.tube.curve.closed = true;
        const Built built(path);
        std::vector<Fitting> joints = of_kind(built.item(), coupling);
        ASSERT_FALSE(joints.empty());
        std::ranges::sort(joints, {}, &Fitting::distance);
        double last = joints.back().distance - built.line().length;
        for (const Fitting& joint : joints) EXPECT_LE(joint.distance - std::exchange(last, joint.distance), spacing);
    }
}

TEST(Valves, OnARiserTheWheelFacesTheSameWayWhenReversed) {
    Path riser = pipe({{0, 0, 0}, {0, 0, 2}});
    riser = branch_of(0, 0, riser);
    riser.valves = {{{1, 2}, 30, 40}};
    EXPECT_TRUE(
        near(Built(riser).item().fittings.at(0).toward, Built(reversed(riser)).item().fittings.at(0).toward, 1e-12));
}

TEST(Fittings, AShortStraightTakesOneJointOrNone) {
    const auto joints_on = [](double straight) {
        const Built built(
            pipe({{0, 0, 0}, {2, 0, 0}, {2, 0.6 + straight, 0}, {4, 0.6 + straight, 0}}, {JointStyle::flange}));
        return of_kind(built.item(), flanged_joint).size() - 2;
    };
    EXPECT_EQ(joints_on(0.3), 2U);
    EXPECT_EQ(joints_on(0.15), 1U);
    EXPECT_EQ(joints_on(0.05), 0U);
}

TEST(Fittings, OnRandomRunsTheyKeepToStraightsAndNeverOverlap) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> step(-1.5, 1.5);
    for (int round = 0; round < 100; ++round) {
        std::vector<Vec3> points{{0, 0, 20}};
        for (int i = 0; i < 6; ++i) points.push_back(points.back() + Vec3{step(random), step(random), step(random)});
        Path path = pipe(points, {static_cast<JointStyle>(1 + round % 3), true, 0.5, {}, {}, true, 0.4, 100});
        path.style.tube.curve.smoothing = round % 4 == 0 ? Smoothing::mitre : Smoothing::elbow;
        path.valves = {{{2, 3}, 0}, {{2, 3}, 10}, {{4, 5}, 100}};
        const Built built(path);
        const auto reach = [](const Fitting& f) { return f.along * (0.999 * half_length(f.kind, f.radius)); };
        const auto on_a_line = [&](const Fitting& f) {
            return std::ranges::any_of(built.line().pieces, [&](const Piece& piece) {
                const auto detour = [&](const Vec3& p) {
                    return glm::distance(piece.point(0), p) + glm::distance(p, piece.point(1)) - piece.length;
                };
                return std::holds_alternative<Line>(piece.shape) &&
                       detour(f.position - reach(f)) + detour(f.position + reach(f)) < 1e-9;
            });
        };
        for (const Fitting& a : built.item().fittings) {
            EXPECT_TRUE(on_a_line(a)) << round;
            for (const Fitting& b : built.item().fittings) {
                const double least = &a != &b && a.along == b.along ? glm::length(reach(a) + reach(b)) : 0;
                EXPECT_GE(glm::distance(a.position, b.position), least) << round;
            }
        }
        const auto is_misfit = [](const Problem& p) { return p.kind->name == "fitting-does-not-fit"; };
        EXPECT_EQ(std::ssize(of_kind(built.item(), valve)) +
                      std::ranges::count_if(find_problems(built.scene.bodies()), is_misfit),
                  3);
        const Box bounds = built.scene.bounds().grown(1e-5);
        const Box exact = vertex_bounds(built.mesh());
        EXPECT_TRUE(bounds.overlaps({exact.low, exact.low}) && bounds.overlaps({exact.high, exact.high}));
    }
}

TEST(Fittings, EndsFaceOutwardAndSwapWhenThePathIsReversed) {
    const Path path = pipe({{0, 0, 0}, {2, 0, 0}}, {.start = EndStyle::cap, .end = EndStyle::flange});
    for (const Path& same : {path, reversed(path)}) {
        const Built built(same);
        EXPECT_TRUE(all_near(places(built.item(), cap), {{0, 0, 0}}, 0));
        EXPECT_TRUE(near(of_kind(built.item(), end_flange).at(0).along, x_axis, 1e-12));
        EXPECT_LT(vertex_bounds(built.mesh()).low.x, -0.01);
    }
}

TEST(Fittings, BracketsReachTheNearestSurfaceOrTheGround) {
    Document document;
    document.add(pipe({{0, 0, 2}, {4, 0, 2}}, {.brackets = true, .bracket_spacing = 2}));
    Scene scene;
    scene.update(document.paths);
    const SceneItem& item = *scene.find(1);
    EXPECT_TRUE(all_near(places(item, bracket), {{1, 0, 2}, {3, 0, 2}}, 1e-12));
    EXPECT_NEAR(scene.bounds().low.z, 0, 1e-4);

    // A wall beside the first half, which leans back.
    const std::vector<Triangle> wall{{{{-1, 0, 0}, {2, 0, 0}, {2, 2, 4}}}, {{{-1, 0, 0}, {2, 2, 4}, {-1, 2, 4}}}};
    scene.set_surfaces(surfaces_of(std::array{std::make_shared<const Model>(*make_model("wall", wall))}));
    EXPECT_EQ(scene.update(document.paths), std::vector<PathId>{1});
    EXPECT_NEAR(item.fittings.at(0).reach, 2 / std::sqrt(5.0), 1e-6);
    EXPECT_TRUE(near(item.fittings.at(0).toward, Vec3(0, 2, -1) / std::sqrt(5.0), 1e-6));
    EXPECT_EQ(item.fittings.at(1).reach, 2);
}

TEST(Fittings, ABracketWithNothingInReachIsLeftOutAndCounted) {
    const Built built(pipe({{0, 0, 9}, {4, 0, 9}}, {.brackets = true, .bracket_spacing = 2}));
    EXPECT_TRUE(built.item().fittings.empty());
    EXPECT_EQ(built.item().unsupported, 2U);
}

TEST(Fittings, TooManyAreRefused) {
    Path path = pipe({{0, 0, 0}, {1e6, 0, 0}}, {.joints = JointStyle::weld, .joint_spacing = 0.1});
    EXPECT_TRUE(mentions(Built(path).error(), "1,000,000 fittings"));
    path.style.fittings = {.joints = JointStyle::flange, .joint_spacing = 2};
    EXPECT_TRUE(mentions(Built(path).error(), "100,000,000 triangles"));
}

TEST(Fittings, APresetDressesARunAndLeavesItsShape) {
    Path path = pipe({{0, 0, 1}, {4, 0, 1}, {4, 4, 1}});
    const TubeOptions tube = path.style.tube;
    apply_dressing(path.style, Dressing::industrial);
    EXPECT_EQ(of_kind(Built(path).item(), flanged_joint).size(), 2U);
    EXPECT_EQ(of_kind(Built(path).item(), end_flange).size(), 2U);
    apply_dressing(path.style, Dressing::copper);
    EXPECT_EQ(of_kind(Built(path).item(), cap).size(), 2U);
    apply_dressing(path.style, Dressing::bare);
    EXPECT_EQ(Built(path).item().parts.size(), 1U);
    EXPECT_EQ(path.style.tube, tube);
}

TEST(Valves, OneWithNoRoomIsAProblem) {
    Path path = pipe({{0, 0, 0}, {0.4, 0, 0}, {0.4, 2, 0}});
    path.valves = {{{1, 2}, 50}};
    const Built built(path);
    EXPECT_EQ(built.problems(), "fitting-does-not-fit 0");
    EXPECT_TRUE(mentions(describe(find_problems(built.scene.bodies()).at(0), Unit::mm), "210 mm"));
}

}  // namespace
}  // namespace tubewright
