#include <complex>

#include "core/document/bundle.hpp"
#include "core/document/node_edits.hpp"
#include "core/rope/kinds.hpp"
#include "core/rope/winding.hpp"
#include "tests/support/built.hpp"
#include "tests/support/crossings.hpp"

namespace tubewright {
namespace {

using enum Construction;

constexpr double radius = 0.05;
constexpr std::array all_constructions{laid3, laid4, wire7x7, wire6x19, braid, chain};

Path straight(Construction construction, double length = 0.6) {
    return path_of({Vec3(0), x_axis * length}, radius, Smoothing::spline, construction);
}

Path loop(Construction construction, Smoothing smoothing = Smoothing::spline) {
    Path path = path_of({{0, 0, 0}, {0.8, 0, 0.1}, {0.8, 0.8, 0}, {0, 0.8, 0.3}}, radius, smoothing, construction);
    path.style.tube.curve.closed = true;
    return path;
}

double off_axis(const Vertex& vertex) {
    return std::hypot(vertex.position.y, vertex.position.z);
}

/// Near 1 if the crowns of a rope along X follow so many helices of that lay, which is negative for a left-hand one.
double crowns_follow(const Mesh& mesh, int strands, double lay) {
    std::complex<double> sum;
    double count = 0;
    for (const Vertex& vertex : mesh.vertices) {
        if (off_axis(vertex) < 0.97 * radius) continue;
        const Vec3 at = vertex.position;
        sum += std::polar(1.0, strands * (std::atan2(at.z, at.y) - 2 * pi * at.x / lay));
        ++count;
    }
    return std::abs(sum) / count;
}

TEST(Rope, StrandsThatJustTouchHaveTheKnownSizes) {
    for (const auto& [count, lay, offset] :
         {std::tuple(3, 2.5, 0.2778), {3, 3.0, 0.2741}, {4, 3.5, 0.3022}, {6, 6.0, 0.3384}}) {
        EXPECT_NEAR(Layer::packed(count, 0.5, lay, 0).offset, offset, 1e-4);
    }
}

TEST(Rope, FillsItsDiameterWithClosedBodies) {
    // Of 6x19, the 36 buried wires are a stub at each end.
    for (const auto& [construction, bodies] :
         {std::pair(laid3, 3), {laid4, 4}, {wire7x7, 49}, {wire6x19, 78 + 72 + 1}, {braid, 17}, {chain, 0}}) {
        const Mesh mesh = Built(straight(construction, 1)).mesh();
        EXPECT_TRUE(is_solid(mesh, 2L * bodies)) << bodies;
        EXPECT_NEAR(off_axis(std::ranges::max(mesh.vertices, {}, off_axis)), radius, 0.015 * radius) << bodies;
    }
}

TEST(Rope, HasItsLayAndHand) {
    for (const auto& [construction, strands, usual] : {std::tuple(laid3, 3, 3.0), {laid4, 4, 3.5}, {wire7x7, 6, 6.0}}) {
        Path path = straight(construction, 3);
        EXPECT_GT(crowns_follow(Built(path).mesh(), strands, usual * 2 * radius), 0.7);
        path.style.rope.lay = 4.3;
        const Mesh right = Built(path).mesh();
        EXPECT_GT(crowns_follow(right, strands, 0.43), 0.7);
        EXPECT_LT(crowns_follow(right, strands, 0.45), 0.3);
        EXPECT_LT(crowns_follow(right, strands, -0.43), 0.1);
        mirror_path(path, 1, Vec3(0));
        EXPECT_GT(crowns_follow(Built(path).mesh(), strands, -0.43), 0.7);
    }
}

TEST(Rope, NothingCutsIntoItsNeighbourOnAStraight) {
    for (const Construction construction : all_constructions) {
        for (const RopeOptions& rope : {RopeOptions{construction},
                                        {construction, 2, Hand::left, 1},
                                        {construction, 9, Hand::right, 2},
                                        {construction, 4, Hand::left, 4}}) {
            Path path = straight(construction, construction == wire6x19 ? 0.15 : 0.3);
            path.style.rope = rope;
            EXPECT_FALSE(crosses_itself(WeldedMesh(Built(path).mesh()), 1e-4 * radius))
                << "construction " << static_cast<int>(construction) << ", detail " << rope.detail;
        }
    }
}

TEST(Rope, ALoopHasNoEndsAndItsTextureMeets) {
    for (const Construction construction : all_constructions) {
        for (const Smoothing smoothing : {Smoothing::spline, Smoothing::mitre}) {
            const Mesh mesh = Built(loop(construction, smoothing)).mesh();
            EXPECT_TRUE(is_solid(mesh, 0)) << static_cast<int>(construction);
            EXPECT_GT(worst_normal_agreement(mesh), 0) << static_cast<int>(construction);
        }
    }
    const Mesh mesh = Built(loop(laid3)).mesh();
    const Vertex& last = mesh.vertices[mesh.vertices.size() / 3 - 13];
    ASSERT_EQ(last.position, mesh.vertices[0].position);
    const glm::vec2 repeats = last.uv - mesh.vertices[0].uv;
    EXPECT_LT(glm::distance(repeats, glm::round(repeats)), 1e-4);
}

TEST(Rope, KeepsItsProportionsWhereItTapers) {
    Path path = straight(laid3, 1);
    path.nodes[1].set_settings({.radius = 2 * radius});
    const Mesh mesh = Built(path).mesh();
    EXPECT_FALSE(crosses_itself(WeldedMesh(mesh), 1e-4 * radius));
    EXPECT_NEAR(off_axis(std::ranges::max(mesh.vertices, {}, off_axis)), 2 * radius, 0.05 * radius);
}

TEST(Rope, StrandsTakeTheirColoursInTurn) {
    Path path = straight(laid4);
    path.style.strand_colours = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}};
    const Built built(path);
    ASSERT_EQ(built.item().parts.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_EQ(built.item().parts[i].material.colour, path.style.strand_colours[i]);
        EXPECT_TRUE(is_solid(built.item().parts[i].mesh, i == 0 ? 4 : 2));
    }
}

TEST(Rope, TheLightTubeRepeatsItsPictureOnceALay) {
    Path path = straight(laid3, 2);
    path.style.material.preset = MaterialPreset::hemp_rope;
    path.style.rope = {laid3, 4, Hand::left, 3, false};
    path.style.tube.caps = Caps::none;
    const Mesh mesh = Built(path).mesh();
    EXPECT_EQ(mesh.triangle_count(), 48U);
    EXPECT_NEAR(off_axis(mesh.vertices.back()), radius, 1e-7);
    EXPECT_NEAR(mesh.vertices.back().uv.y - mesh.vertices.front().uv.y, -5, 1e-5);
}

TEST(Rope, TenMetresAreLightAndTooManyKilometresAreRefused) {
    Path path = path_of({Vec3(0), x_axis * 10.0}, 0.01, Smoothing::spline, laid3);
    EXPECT_LT(Built(path).scene.triangle_count(), 150'000U);
    // 14,400 triangles a metre at the usual detail, 8,100 at the next, and 3,600 at the lowest.
    path.nodes[1].position.x = 20'000;
    const Built refused(path);
    EXPECT_TRUE(mentions(refused.error(), "rope detail 1, or real strands off, or a radius of 31 mm"));
    EXPECT_EQ(refused.scene.triangle_count(), 0U);
}

TEST(Chain, OneThatTheLimitRefusedComesBackWhenThereIsRoom) {
    // Each has about 60 million of the project's 100 million triangles, as copies of one link.
    Document document;
    for (const double y : {0, 1}) document.add(path_of({{0, y, 0}, {2700, y, 0}}, 0.01, Smoothing::spline, chain));
    Scene scene;
    scene.update(document.paths);
    const std::size_t triangles = scene.triangle_count();
    ASSERT_TRUE(scene.find(2)->error);
    document.paths.erase(1);
    EXPECT_EQ(scene.update(document.paths), (std::vector<PathId>{1, 2}));
    EXPECT_FALSE(scene.find(2)->error);
    EXPECT_EQ(scene.triangle_count(), triangles);
}

TEST(Chain, LinksAreRigidCopiesThatBearOnEachOtherAtTruePitch) {
    constexpr double wire = 2 * radius / 3.6;
    const Built built(path_of({{0, 0, 0}, {1, 0, -0.4}, {1.4, 1, 0}}, radius, Smoothing::spline, chain));
    const Part& part = built.item().parts.at(0);
    EXPECT_TRUE(near(vertex_bounds(part.mesh).size(), Vec3(5.5, 3.6, 1) * wire, 1e-7));
    EXPECT_NEAR(static_cast<double>(part.instances.size()), built.line().length / (3.5 * wire), 0.6);
    EXPECT_EQ(built.scene.triangle_count(), part.instances.size() * part.mesh.triangle_count());
    for (std::size_t i = 1; i < part.instances.size(); ++i) {
        const Instance& before = part.instances[i - 1];
        const Instance& link = part.instances[i];
        EXPECT_TRUE(near(before.offset + Vec3(before.rotation[0]) * (1.75 * wire),
                         link.offset - Vec3(link.rotation[0]) * (1.75 * wire), 1e-7));
        EXPECT_NEAR(glm::dot(before.rotation[2], link.rotation[2]), 0, 0.05);
        EXPECT_NEAR(glm::determinant(link.rotation), 1, 1e-6);
    }
    const Box links = vertex_bounds(built.mesh());
    EXPECT_EQ(glm::min(links.low, built.scene.bounds().low), built.scene.bounds().low);
    EXPECT_EQ(glm::max(links.high, built.scene.bounds().high), built.scene.bounds().high);
}

TEST(Chain, TheLastLinkOfALoopPassesThroughTheFirst) {
    const Built built(loop(chain));
    const std::vector<Instance>& links = built.item().parts.at(0).instances;
    EXPECT_EQ(links.size() % 2, 0U);
    EXPECT_NEAR(glm::dot(links.front().rotation[2], links.back().rotation[2]), 0, 0.1);
    EXPECT_NEAR(glm::distance(links.front().offset, links.back().offset) / (2 * radius / 3.6), 3.35, 0.15);
}

TEST(Rope, StaysFiniteOnPathsThatCannotBeMade) {
    for (const Construction construction : all_constructions) {
        for (const std::vector<Vec3>& points : {std::vector<Vec3>{{0, 0, 0}, {0.3, 0, 0}, {0, 0, 0}},
                                                {{0, 0, 0}, {1e-6, 0, 0}},
                                                {{0, 0, 0}, {0.01, 0, 0}, {0, 0.01, 0}}}) {
            for (const bool closed : {false, true}) {
                Path path = path_of(points, radius, Smoothing::mitre, construction);
                path.style.tube.curve.closed = closed;
                const Mesh mesh = Built(path).mesh();
                EXPECT_GT(mesh.triangle_count(), 0U);
                EXPECT_TRUE(std::ranges::all_of(mesh.vertices,
                                                [](const Vertex& vertex) {
                                                    return std::isfinite(glm::length(vertex.position + vertex.normal) +
                                                                         glm::length(vertex.uv));
                                                }))
                    << static_cast<int>(construction) << " " << points[1].x << " " << closed;
            }
        }
    }
}

TEST(Rope, TheLineUnderStrandsLinksAndMembersIsNotMeshed) {
    const auto triangles_of = [](const Style& style) {
        const Tube line(through({{0, 0, 0}, {5, 2, 0}, {9, 0, 0}}), line_options(style));
        EXPECT_GT(line.skeleton().rings.size(), 2U);
        return line.mesh.triangle_count();
    };
    Style style = usual_style(PathKind::rope);
    EXPECT_EQ(triangles_of(style), 0U);
    EXPECT_EQ(triangles_of(usual_style(PathKind::chain)), 0U);
    style.rope.strands = false;
    EXPECT_GT(triangles_of(style), 0U);
    style.bundle.count = 2;
    EXPECT_EQ(triangles_of(style), 0U);
}

}  // namespace
}  // namespace tubewright
