#include "core/document/node_edits.hpp"
#include "core/io/export/colliders.hpp"
#include "core/io/import.hpp"
#include "core/io/project.hpp"
#include "tests/io/export_fixture.hpp"

namespace tubewright {
namespace {

/// What assimp finds in a file, in the document's axes and metres.
struct Found {
    Box box;
    double volume = 0;
    std::size_t triangles = 0;
    std::map<std::string, std::size_t> triangles_by_node;

    void add(const aiScene& scene, const aiNode& node, const aiMatrix4x4& above, double metres, UpAxis up) {
        const aiMatrix4x4 matrix = above * node.mTransformation;
        std::size_t& own = triangles_by_node[node.mName.C_Str()];
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& mesh = *scene.mMeshes[index];
            own += mesh.mNumFaces;
            triangles += mesh.mNumFaces;
            for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
                std::array<Vec3, 3> corners{};
                for (std::size_t k = 0; k < 3; ++k) {
                    const aiVector3D v = matrix * mesh.mVertices[face.mIndices[k]];
                    box.add(corners[k] = to_z_up(Vec3(v.x, v.y, v.z) * metres, up));
                }
                volume += glm::dot(corners[0], glm::cross(corners[1], corners[2])) / 6;
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add(scene, *child, matrix, metres, up);
    }
};

class ExportOptionsTest : public ExportTest {
protected:
    Found found_in(const std::string& name, const ExportOptions& options = {}) {
        const aiScene& read = read_back(name, options);
        const bool print = name.ends_with(".stl") || name.ends_with(".3mf");
        Found found;
        found.add(read, *read.mRootNode, {}, print ? 0.001 : (name.ends_with(".fbx") ? 0.01 : 1),
                  print ? UpAxis::z : UpAxis::y);
        return found;
    }
};

constexpr std::array mesh_files{"a.glb", "a.gltf", "a.fbx", "a.obj", "a.stl", "a.3mf"};

TEST_F(ExportOptionsTest, EveryFormatHasTheSizeOrientationAndTriangles) {
    add_pipe("A <&\"> 管", {1, 1, 1});
    add_pipe("B", {1, 1, 3}, {.material = {MaterialPreset::painted, Colour{200, 0, 0}}});
    const double area = 12 * 0.05 * 0.05 * std::sin(pi / 12);
    for (const char* name : mesh_files) {
        for (const bool merge : {false, true}) {
            const Found found = found_in(name, {{.merge = merge}});
            EXPECT_EQ(found.triangles, scene.triangle_count()) << name;
            EXPECT_LT(glm::distance(found.box.low, {1, 0.95, 0.95}), 1e-5) << name;
            EXPECT_LT(glm::distance(found.box.high, {3.05, 4.05, 4}), 1e-5) << name;
            EXPECT_NEAR(found.volume / (2 * area * (6 - 0.6 + 0.15 * pi)), 1, 2e-3) << name;
            if (std::string_view(name).ends_with(".stl")) continue;
            const auto objects =
                std::ranges::count_if(found.triangles_by_node, [](const auto& node) { return node.second > 0; });
            EXPECT_EQ(objects, merge ? 1 : 2) << name;
        }
        const std::string first = contents(name);
        ASSERT_TRUE(succeeded(write(name, {{.merge = true}})));
        EXPECT_TRUE(contents(name) == first) << name;
    }
    EXPECT_TRUE(found_in("a.fbx").triangles_by_node.contains("A <&\"> 管"));
}

TEST_F(ExportOptionsTest, AMeshOfManyPiecesStaysInOrderAndClosed) {
    Style style;
    style.tube.curve.elbow.segments = 64;
    style.tube.section.sides = 256;
    add_pipe("Fine", {}, style);
    const double volume = pi * 0.05 * 0.05 * (6 - 0.6 + 0.15 * pi);
    for (const std::string name : mesh_files) {
        const Found found = found_in(name);
        ASSERT_GT(found.triangles, 60'000U);
        EXPECT_EQ(found.triangles, scene.triangle_count()) << name;
        EXPECT_NEAR(found.volume / volume, 1, 2e-4) << name;
    }
    EXPECT_EQ(importer.GetScene()->mMeshes[0]->mNumVertices, scene.triangle_count() / 2 + 2) << "Euler's formula";
}

TEST_F(ExportOptionsTest, WarnsOfWhatAnEngineWillDoUnasked) {
    add_pipe("Front_Wheel");
    const auto warnings = [&](Engine engine, bool merge) {
        return write("a.fbx", {{.engine = engine, .colliders = true, .merge = merge}}).value().warnings;
    };
    EXPECT_TRUE(warnings(Engine::unreal, false).empty());
    add_pipe("Front wheel", {0, 0, 2});
    EXPECT_TRUE(mentions(warnings(Engine::unreal, false).at(0), "only a file's first mesh"));
    EXPECT_TRUE(warnings(Engine::unreal, true).empty());
    ASSERT_EQ(warnings(Engine::godot, false).size(), 1U);
    EXPECT_TRUE(mentions(warnings(Engine::godot, false).at(0), "Front_Wheel"));
}

TEST_F(ExportOptionsTest, ChainLinksShareAMeshWhereTheFormatCan) {
    add_pipe("Chain", {}, {.rope = {.construction = Construction::chain, .detail = 1}});
    const Found flat = found_in("a.stl");
    for (const std::string name : mesh_files) {
        const Found found = found_in(name);
        EXPECT_EQ(found.triangles, scene.triangle_count()) << name;
        EXPECT_LT(glm::distance(found.box.low, flat.box.low) + glm::distance(found.box.high, flat.box.high), 1e-5)
            << name;
        EXPECT_EQ(importer.GetScene()->mNumMeshes, 1U) << name;
        const bool shares = name == "a.glb" || name == "a.gltf" || name == "a.fbx";
        EXPECT_EQ(importer.GetScene()->mMeshes[0]->mNumFaces < found.triangles, shares) << name;
    }
}

TEST_F(ExportOptionsTest, ChainsWithTheSameLinkShareItsMesh) {
    Style style{.rope = {.construction = Construction::chain, .detail = 1}};
    document.add({.style = style, .nodes = {Vec3(0), Vec3(2, 0, 0)}});
    document.add({.style = style, .nodes = {Vec3(0, 40, 0), Vec3(0, 42, 0)}});
    style.material.preset = MaterialPreset::copper;
    document.add({.style = style, .nodes = {Vec3(0, 0, 1), Vec3(2, 0, 1)}});
    const Found flat = found_in("a.stl");
    for (const char* name : {"a.glb", "a.fbx"}) {
        const Found found = found_in(name);
        EXPECT_EQ(importer.GetScene()->mNumMeshes, 2U) << name;
        EXPECT_EQ(found.triangles, flat.triangles) << name;
        EXPECT_LT(glm::distance(found.box.high, flat.box.high), 1e-5) << name;
    }
}

TEST_F(ExportOptionsTest, ThePivotTheBedAndTheSelection) {
    add_pipe("A", {10, 10, 10});
    add_pipe("B", {20, 10, 10});
    for (const char* name : mesh_files) {
        const Box bottom = found_in(name, {{.pivot = Pivot::bottom}}).box;
        EXPECT_LT(glm::length(Vec3(Vec2(bottom.centre()), bottom.low.z)), 1e-5) << name;
        const Box second = found_in(name, {.settings = {.pivot = Pivot::start}, .only = {{2}}}).box;
        EXPECT_LT(glm::distance(second.high, {2.05, 3.05, 1}), 1e-5) << name;
    }
    for (const char* name : {"a.stl", "a.3mf"}) EXPECT_EQ(found_in(name, {{.on_bed = true}}).box.low, Vec3(0));
    EXPECT_GT(found_in("a.glb", {{.on_bed = true}}).box.low.z, 9);
    EXPECT_TRUE(refused_with(write("a.glb", {.only = std::set<PathId>()}), "no path is selected"));
}

TEST_F(ExportOptionsTest, PresetsNameLodsAndCollidersTheEnginesWay) {
    add_pipe("Feed");
    const auto nodes = [&](const char* name, Engine engine) {
        return found_in(name, {with_preset({}, engine)}).triangles_by_node;
    };
    const auto unreal = nodes("a.fbx", Engine::unreal);
    EXPECT_LT(unreal.at("Feed_LOD0"), scene.triangle_count() / 2);
    EXPECT_LT(unreal.at("Feed_LOD1"), unreal.at("Feed_LOD0") * 0.6);
    EXPECT_LT(unreal.at("Feed_LOD2"), unreal.at("Feed_LOD1") * 0.6);
    EXPECT_EQ(unreal.at("UCX_Feed_LOD0_01"), 28U);
    EXPECT_TRUE(nodes("a.fbx", Engine::unity).contains("Feed_LOD2"));
    EXPECT_TRUE(nodes("a.glb", Engine::godot).contains("Feed_09-convcolonly"));
    EXPECT_EQ(found_in("a.stl", {with_preset({}, Engine::unreal)}).triangles, scene.triangle_count());

    add_pipe("Rope", {0, 0, 5}, {.rope = {.construction = Construction::laid3}});
    const auto godot = nodes("a.glb", Engine::godot);
    EXPECT_LT(godot.at("Rope") * 10, scene.find(2)->triangle_count());
}

TEST_F(ExportOptionsTest, CollidersAreConvexAndHoldTheTube) {
    add_pipe("Round", {}, {.tube = {.caps = Caps::round}});
    add_pipe(
        "Mitred", {},
        {.tube = {.curve = {Smoothing::mitre}, .section = {.shape = SectionShape::rectangle, .corner_radius = 0}}});
    Path tapered = *document.paths.find(1);
    tapered.style.tube.curve.smoothing = Smoothing::spline;
    tapered.nodes[1].set_settings({.radius = 0.2});
    document.add(tapered);
    scene.update(document.paths);
    const auto holds = [](const Mesh& hull, const Vec3& point) {
        for (std::size_t i = 0; i < hull.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return hull.world_position(hull.indices[i + k]); };
            const Vec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
            if (!(glm::dot(point - corner(0), normal) < 2e-4)) return false;
        }
        return true;
    };
    for (const auto& [id, item] : scene.items()) {
        const std::vector<Mesh> hulls = convex_colliders(*item.body.skeleton);
        for (const Mesh& hull : hulls) {
            for (std::size_t i = 0; i < hull.vertices.size(); ++i)
                ASSERT_TRUE(holds(hull, hull.world_position(i))) << id;
            ASSERT_FALSE(holds(hull, {1, 1.5, 0})) << id;
        }
        const Mesh& tube = item.parts[0].mesh;
        for (std::size_t i = 0; i < tube.vertices.size(); ++i) {
            ASSERT_TRUE(std::ranges::any_of(hulls, [&](const Mesh& hull) {
                return holds(hull, tube.world_position(i));
            })) << id;
        }
    }
    EXPECT_EQ(convex_colliders(*scene.find(2)->body.skeleton).size(), 3U);
}

TEST_F(ExportOptionsTest, CentrelinesComeBackAsTheyWent) {
    add_pipe("=1+1, \"x\"");
    add_pipe("Wave", {0, 0, 5}, {.tube = {.curve = {Smoothing::spline, true}}});
    for (const std::string name : {"a.dxf", "a.csv"}) {
        ASSERT_TRUE(succeeded(write(name, {.unit = Unit::mm})));
        const Document back = open_document(folder / name).value().document;
        EXPECT_EQ(back.unit, Unit::mm);
        ASSERT_EQ(back.paths.size(), 2U) << name;
        EXPECT_TRUE(back.paths.find(2)->style.tube.curve.closed) << name;
        EXPECT_LT(glm::distance(back.paths.find(1)->nodes.back().position, {2, 3, 1}), 1e-12) << name;
        if (name == "a.csv") continue;
        EXPECT_EQ(back.paths.find(1)->nodes.size(), 6U);
        EXPECT_NEAR(centreline_of(*back.paths.find(1)).length, 6 - 0.6 + 0.15 * pi, 1e-12);
        EXPECT_NEAR(centreline_of(*back.paths.find(2)).length / centreline_of(*document.paths.find(2)).length, 1, 1e-4);
    }
    EXPECT_TRUE(mentions(contents("a.csv"), "Path,X [mm],Y [mm],Z [mm]\n\"'=1+1, \"\"x\"\"\",0,0,0\n"));
}

TEST_F(ExportOptionsTest, PathsNamedAlikeComeBackApart) {
    add_pipe("Feed");
    add_pipe("feed", {0, 0, 5});
    ASSERT_TRUE(succeeded(write("a.csv")));
    const Document back = open_document(folder / "a.csv").value().document;
    ASSERT_EQ(back.paths.size(), 2U);
    EXPECT_EQ(back.paths.find(2)->name, "feed_2");
}

TEST_F(ExportOptionsTest, TheProjectKeepsItsSettings) {
    document.export_settings = with_preset({.pivot = Pivot::bottom, .target = {folder / "out/a.fbx"}}, Engine::unreal);
    document.export_settings.lods = 0;
    ASSERT_TRUE(succeeded(save_project(document, folder / "a.tube")));
    EXPECT_TRUE(mentions(contents("a.tube"), "\"target\": \"out/a.fbx\""));
    EXPECT_TRUE(load_project(folder / "a.tube") == document);
}

}  // namespace
}  // namespace tubewright
