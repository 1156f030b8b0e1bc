#include <gtest/gtest.h>

#include <random>

#include "core/io/import/models/load_model.hpp"
#include "core/scenery/queries.hpp"
#include "core/scenery/triangle.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

/// Looks at points of a convex stretch of air from all round and above. Only furniture may hide them, and beyond
/// them the view must end at the same surface as it would with no cutaway.
void expect_open_to_view(Models models, const Box& air, double turn = 0, const Box& furniture = {}) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> fraction;
    int hidden = 0;
    int lost = 0;
    for (int round = 0; round < 2000; ++round) {
        const Vec3 inside = air.low + air.size() * Vec3(fraction(random), fraction(random), fraction(random));
        const Vec3 point = rotated(inside, z_axis, turn);
        const Camera camera({point, 15, 360 * fraction(random), 5 + 80 * fraction(random), round % 2 == 0}, {2, 2});
        const Ray ray = camera.ray_through({1, 1});
        const std::optional<SceneryHit> seen = raycast(models, ray, camera);
        const std::optional<SceneryHit> beyond = raycast(models, {point, ray.direction});
        if (entry_distance(ray, furniture).value_or(infinity) < glm::distance(ray.origin, point)) continue;
        if (seen && seen->distance < glm::distance(ray.origin, point)) {
            ++hidden;
        } else if (beyond && (!seen || glm::distance(seen->point, beyond->point) > 1e-6)) {
            ++lost;
        }
    }
    EXPECT_EQ(hidden, 0);
    EXPECT_EQ(lost, 0);
}

int count_cut(const Model& model, const Box& within) {
    int count = 0;
    for (std::size_t i = 0; i < model.triangle_count(); ++i) {
        const auto is_within = [&](const Vec3& corner) { return within.grown(1e-5).overlaps({corner, corner}); };
        if (std::ranges::all_of(model.triangle(i), is_within) && model.outward[i] != glm::vec3(0)) ++count;
    }
    return count;
}

void add_walls(Triangles& triangles, const std::vector<Vec2>& plan, int cuts) {
    for (std::size_t i = 0; i < plan.size(); ++i) {
        add_sheet(triangles, {plan[i], 0}, {plan[(i + 1) % plan.size()] - plan[i], 0}, {0, 0, 2.6}, cuts);
    }
}

TEST(Cutaway, ThickWallsWithADoorAndAWindow) {
    const std::vector models{load_model(reference_to(ROOM)).value()};
    const Box cabinet{{-2.5, 0.3, 0}, {-1.9, 1.5, 1.8}};
    expect_open_to_view(models, {{-2.45, -1.95, 0.05}, {2.45, 1.95, 2.65}}, 0, cabinet);
    EXPECT_EQ(count_cut(*models[0], {{-3, -3, -0.2}, {3, 3, 0}}), 0) << "the floor";
    EXPECT_EQ(count_cut(*models[0], cabinet), 0);
}

TEST(Cutaway, SingleSheetsCoarseOrFineAtAnyAngle) {
    for (const int cuts : {1, 24}) {
        for (const double turn : {0.0, 0.4, pi / 4}) {
            SCOPED_TRACE(testing::Message() << cuts << " cuts, turned by " << turn);
            Triangles triangles;
            add_box(triangles, {0, 0, 0}, {4, 3, 2.4}, cuts);
            for (Triangle& triangle : triangles) {
                for (Vec3& corner : triangle) corner = rotated(corner, z_axis, turn);
            }
            expect_open_to_view(models_of(triangles), {{0.02, 0.02, 0.1}, {3.98, 2.98, 2.38}}, turn);
        }
    }
}

TEST(Cutaway, AnLShapeAndAUShape) {
    for (const int cuts : {1, 6}) {
        Triangles triangles;
        add_walls(triangles, {{0, 0}, {9, 0}, {9, 7}, {6, 7}, {6, 3}, {3, 3}, {3, 5}, {0, 5}}, cuts);
        for (const double z : {0.0, 2.6}) {
            add_sheet(triangles, {0, 0, z}, {9, 0, 0}, {0, 3, 0}, cuts);
            add_sheet(triangles, {0, 3, z}, {3, 0, 0}, {0, 2, 0}, cuts);
            add_sheet(triangles, {6, 3, z}, {3, 0, 0}, {0, 4, 0}, cuts);
        }
        const std::vector<ModelPtr> models = models_of(triangles);
        const auto outward_at = [&](const Vec3& point) {
            for (std::size_t i = 0; i < models[0]->triangle_count(); ++i) {
                if (hit_distance({point - 0.01, glm::normalize(Vec3(1))}, models[0]->triangle(i)).value_or(1) < 0.1) {
                    return Vec3(models[0]->outward[i]);
                }
            }
            return Vec3(9);
        };
        EXPECT_EQ(outward_at({3, 3.3, 1}), x_axis);
        EXPECT_EQ(outward_at({6, 3.3, 1}), -x_axis);
        EXPECT_EQ(outward_at({4.4, 3, 1}), y_axis);
        EXPECT_EQ(outward_at({7, 0, 1}), -y_axis);
        EXPECT_EQ(outward_at({7, 6, 2.6}), z_axis);
        EXPECT_EQ(outward_at({7, 6, 0}), Vec3(0));
    }
}

TEST(Cutaway, ABlockOutWithNoRoofAndAGapForADoor) {
    Triangles triangles;
    add_sheet(triangles, {-200, -200, 0}, {400, 0, 0}, {0, 400, 0});
    add_box(triangles, {-0.3, -0.3, 0}, {2, 0, 3});
    add_box(triangles, {3, -0.3, 0}, {6.3, 0, 3});
    add_box(triangles, {-0.3, 5, 0}, {6.3, 5.3, 3});
    add_box(triangles, {-0.3, 0, 0}, {0, 5, 3});
    add_box(triangles, {6, 0, 0}, {6.3, 5, 3});
    expect_open_to_view(models_of(triangles), {{0.1, 0.1, 0.1}, {5.9, 4.9, 2.9}});
}

TEST(Cutaway, APitchedRoofWithEaves) {
    Triangles triangles;
    add_walls(triangles, {{0, 0}, {6, 0}, {6, 4}, {0, 4}}, 1);
    add_sheet(triangles, {0, 0, 0}, {6, 0, 0}, {0, 4, 0});
    for (const double x : {0.0, 6.0}) triangles.push_back({Vec3(x, 0, 2.6), Vec3(x, 4, 2.6), Vec3(x, 2, 4.6)});
    for (const double y : {-2.3, 2.3}) add_sheet(triangles, {-0.3, 2, 4.6}, {6.6, 0, 0}, {0, y, -2.3}, 4);
    expect_open_to_view(models_of(triangles), {{0.1, 0.5, 0.1}, {5.9, 3.5, 1.5}});
}

TEST(Cutaway, WhatStandsInARoomStays) {
    const std::vector<Box> things{{{4, 4, 0}, {4.4, 4.4, 4}},    {{6, 2, 0}, {8.5, 4.5, 2.5}},
                                  {{0, 0, 0}, {0.6, 1.2, 2}},    {{2, 6, 0.7}, {4, 7, 0.75}},
                                  {{9.7, 3, 1.5}, {10, 4, 2.2}}, {{6, 6, 0}, {6.1, 7.9, 4}}};
    Triangles triangles;
    add_box(triangles, {0, 0, -0.001}, {10, 8, 4.001});
    for (const Box& thing : things) add_box(triangles, thing.low, thing.high);
    const ModelPtr model = models_of(triangles)[0];
    for (const Box& thing : things) EXPECT_EQ(count_cut(*model, thing), 0) << thing.low.x << ", " << thing.low.y;
    EXPECT_EQ(count_cut(*model, model->bounds), 10);
}

TEST(Cutaway, WhatIsNotARoomIsNeverCut) {
    for (const Vec3& size : {Vec3(0.4, 0.4, 6), Vec3(3, 2, 1.2), Vec3(5, 0.8, 2.5), Vec3(0.05)}) {
        Triangles triangles;
        add_box(triangles, {}, size, 3);
        const ModelPtr model = models_of(triangles)[0];
        EXPECT_EQ(count_cut(*model, model->bounds), 0);
    }
}

}  // namespace
}  // namespace tubewright
