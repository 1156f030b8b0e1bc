#include <functional>

#include "tests/support/expect.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

const Nodes straight_run = through({{0, 0, 0}, {4, 0, 0}});
const Nodes spatial = through({{0, 0, 0}, {4, 0, 0}, {6, 1, 3}, {6, 6, 3}, {1, 7, 1}});
const Nodes square = through({{0, 0, 0}, {10, 0, 0}, {10, 10, 0}, {0, 10, 0}});

TubeOptions uncapped(TubeOptions options) {
    options.caps = Caps::none;
    return options;
}

Vec2 uv_range(const Mesh& mesh) {
    Box box;
    for (const Vertex& vertex : mesh.vertices) box.add(Vec3(vertex.uv, 0));
    return box.size();
}

/// A true surface: the point at a distance along the path, and an angle round the section from its underside.
using Surface = std::function<Vec3(double distance, double angle)>;

/// Compares each vertex of an uncapped tube with the surface, and its normal with finite differences of the surface.
void expect_on_surface(const Tube& tube, const Surface& surface, double normal_tolerance) {
    const int sides = tube.body.path->style.tube.section.sides;
    ASSERT_EQ(tube.mesh.vertices.size(), tube.skeleton().rings.size() * (sides + 1));
    for (std::size_t i = 0; i < tube.mesh.vertices.size(); ++i) {
        const double s = tube.skeleton().rings[i / (sides + 1)].distance;
        const double angle = 2 * pi * static_cast<double>(i % (sides + 1)) / sides;
        const Vec3 round = surface(s, angle + 1e-6) - surface(s, angle - 1e-6);
        const Vec3 along = surface(s + 1e-6, angle) - surface(s - 1e-6, angle);
        ASSERT_TRUE(near(tube.mesh.world_position(i), surface(s, angle), 1e-4));
        ASSERT_TRUE(near(tube.mesh.vertices[i].normal, glm::normalize(glm::cross(round, along)), normal_tolerance));
    }
}

TEST(Rings, AnyNumberOfSidesInAnyDirection) {
    for (const auto& [sides, end] :
         {std::pair(3, z_axis), {7, -z_axis}, {16, -y_axis}, {361, Vec3(1)}, {1024, x_axis}}) {
        TubeOptions options = round_tube(0.5);
        options.section.sides = sides;
        const Tube tube(through({Vec3(0), end}), options);
        EXPECT_TRUE(is_solid(tube.mesh));
        EXPECT_NEAR(WeldedMesh(tube.mesh).volume() / (polygon_area(0.5, sides) * glm::length(end)), 1, 1e-6);
    }
}

TEST(Rings, AStraightGetsTwoHoweverManyNodesItHas) {
    for (const Smoothing smoothing : {Smoothing::elbow, Smoothing::bezier, Smoothing::spline, Smoothing::mitre}) {
        const Tube tube(through({{0, 0, 0}, {1, 2, 3}, {2, 4, 6}, {7, 14, 21}}), round_tube(0.1, smoothing));
        EXPECT_EQ(tube.skeleton().rings.size(), 2U);
    }
}

TEST(Rings, ABendGetsWhatItsToleranceNeeds) {
    const Nodes corner = through({{0, 0, 0}, {1000, 0, 0}, {1000, 1000, 0}});
    for (const double tolerance : {0.1, 0.001}) {
        TubeOptions options = bent_tube(0.1, 10);
        options.tolerance = tolerance;
        const double steps = std::ceil(pi / 4 / std::acos(1 - tolerance / 10));
        EXPECT_EQ(Tube(corner, options).skeleton().rings.size(), steps + 3);
    }
    EXPECT_EQ(Tube(corner, bent_tube(1, 1.01)).skeleton().rings.size(), 7U + 3) << "as round as the section";
}

TEST(Rings, CurvesStayWithinTheToleranceAndWasteFew) {
    for (const Smoothing smoothing : {Smoothing::bezier, Smoothing::spline}) {
        TubeOptions options = round_tube(0.1, smoothing);
        options.tolerance = 1e-3;
        const Tube tube(spatial, options);
        const std::vector<Vec3> centres = ring_centres(tube.skeleton());
        std::vector<double> errors(centres.size() - 1);
        std::size_t chord = 0;
        for (const Piece& piece : tube.centreline().pieces) {
            for (int i = 0; i < 2000; ++i) {
                const Vec3 point = piece.point(i / 2000.0);
                if (glm::dot(point - centres[chord + 1], centres[chord + 1] - centres[chord]) > 0) ++chord;
                const Vec3 way = glm::normalize(centres.at(chord + 1) - centres[chord]);
                errors[chord] = std::max(errors[chord], glm::length(square_to(point - centres[chord], way)));
            }
        }
        std::ranges::sort(errors);
        EXPECT_LE(errors.back(), 1e-3);
        EXPECT_GT(errors[errors.size() / 2], 0.5e-3);
    }
}

TEST(Normals, TiltWithATaper) {
    const Tube tube({node_with(Vec3(0), {.radius = 2}), node_with(x_axis, {.radius = 1})}, uncapped(round_tube(1)));
    const auto cone = [](double s, double angle) {
        return Vec3(s, (2 - s) * std::sin(angle), (s - 2) * std::cos(angle));
    };
    expect_on_surface(tube, cone, 1e-5);
}

TEST(Normals, TiltWithATwistThatTapers) {
    TubeOptions options = uncapped(round_tube(0.5));
    options.section.shape = SectionShape::ellipse;
    options.twist = 90;
    const Tube tube({Vec3(0), node_with({4, 0, 0}, {.radius = 1})}, options);
    const auto screw = [](double s, double angle) {
        const Vec3 section = Vec3(0, std::sin(angle), -0.6 * std::cos(angle)) * (0.5 + s / 8);
        return x_axis * s + rotated(section, x_axis, s * pi / 2);
    };
    expect_on_surface(tube, screw, 1e-5);
}

TEST(Normals, TiltWithATaperRoundABend) {
    const Nodes nodes{node_with({0, 0, 0}, {.radius = 0.4}), Vec3(2, 0, 0), node_with({2, 2, 0}, {.radius = 1.2})};
    const auto horn = [](double s, double angle) {
        const double radius = 0.4 + 0.8 * s / pi;
        const Vec3 section(0, radius * std::sin(angle) - 2, -radius * std::cos(angle));
        return Vec3(0, 2, 0) + rotated(section, z_axis, s / 2);
    };
    expect_on_surface(Tube(nodes, uncapped(bent_tube(0.8, 2))), horn, 5e-3);
}

TEST(Normals, FaceOutwardAndSplitAtCapsAndCreases) {
    EXPECT_GT(worst_normal_agreement(Tube(spatial, bent_tube(0.2, 0.8)).mesh), 0.9);
    EXPECT_GT(worst_normal_agreement(Tube(spatial, round_tube(0.2, Smoothing::mitre)).mesh), 0.99);
}

TEST(Texture, FollowsDistance) {
    TubeOptions options = uncapped(round_tube(0.5));
    options.texture.tile = 1;
    const Mesh mesh = Tube(straight_run, options).mesh;
    for (const Vertex& vertex : mesh.vertices) EXPECT_NEAR(vertex.uv.y, vertex.position.x, 1e-6);
    EXPECT_EQ(uv_range(mesh).x, 3);

    options.texture.tile = 100;
    EXPECT_EQ(uv_range(Tube(straight_run, options).mesh).x, 1);
    options.texture.tile.reset();
    EXPECT_NEAR(uv_range(Tube(straight_run, options).mesh).y, 4 / pi, 1e-6) << "square texels";
}

TEST(Texture, MeetsItselfOnALoop) {
    TubeOptions options = bent_tube(0.2, 1);
    options.curve.closed = true;
    options.texture.tile = 1;
    EXPECT_NEAR(uv_range(Tube(square, options).mesh).y, 38, 1e-5);
}

TEST(Texture, IsNeverMirroredAndMeetsItselfAtAnyRotation) {
    for (const Caps caps : {Caps::flat, Caps::round}) {
        for (const double rotation : {0, 30, 90, 200}) {
            TubeOptions options = round_tube(0.2);
            options.section.wall = 0.05;
            options.caps = caps;
            options.texture = {.tile = 0.25, .rotation = rotation};
            const Mesh mesh = Tube(spatial, options).mesh;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                const auto uv = [&](std::size_t corner) { return Vec2(mesh.vertices[mesh.indices[i + corner]].uv); };
                // v runs down the image, so an unmirrored front face is clockwise in (u, v).
                ASSERT_LT(cross_2d(uv(1) - uv(0), uv(2) - uv(0)), 0) << rotation;
            }
            const Vec2 round = mesh.vertices[0].uv - mesh.vertices[24].uv;
            EXPECT_EQ(round, glm::round(round));
            EXPECT_TRUE(near(Vec3(round, 0), rotated(x_axis * 5.0, z_axis, to_radians(rotation)), 0.71));
        }
    }
}

TEST(Texture, HasItsSeamOnTheUndersideUntilItIsMoved) {
    TubeOptions options = round_tube(0.5);
    EXPECT_TRUE(near(Tube(straight_run, options).mesh.world_position(0), {0, 0, -0.5}, 1e-6));
    options.section.seam = 90;
    EXPECT_TRUE(near(Tube(straight_run, options).mesh.world_position(0), {0, 0.5, 0}, 1e-6));
}

}  // namespace
}  // namespace tubewright
