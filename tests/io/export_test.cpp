#include <nlohmann/json.hpp>
#include <regex>

#include "core/document/parameters.hpp"
#include "core/io/project.hpp"
#include "core/material/surface.hpp"
#include "core/problems/kinds/fitting_does_not_fit.hpp"
#include "tests/io/export_fixture.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

Vec3 vector_of(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

Vec3 from_y_up(const aiVector3D& v) {
    return {v.x, -v.z, v.y};
}

TEST_F(ExportTest, AssimpReadsBackEveryCorner) {
    add_pipe("Feed");
    add_pipe("Return", {0, -1, 0});
    for (const std::string name : {"a.glb", "a.gltf", "a.obj"}) {
        const aiScene& read = read_back(name);
        ASSERT_EQ(read.mNumMeshes, 2U) << name;
        for (const auto& [id, item] : scene.items()) {
            const aiNode* node = read.mRootNode->FindNode(item.body.path->name.c_str());
            ASSERT_NE(node, nullptr) << name;
            const aiMesh& theirs = *read.mMeshes[node->mMeshes[0]];
            const Mesh& ours = item.parts[0].mesh;
            ASSERT_EQ(theirs.mNumFaces, ours.triangle_count());
            for (std::size_t i = 0; i < ours.indices.size(); ++i) {
                const unsigned at = theirs.mFaces[i / 3].mIndices[i % 3];
                const Vertex& vertex = ours.vertices[ours.indices[i]];
                const Vec3 position = from_y_up(node->mTransformation * theirs.mVertices[at]);
                ASSERT_LT(glm::distance(position, ours.world_position(ours.indices[i])), 1e-6) << name;
                ASSERT_LT(glm::distance(from_y_up(theirs.mNormals[at]), Vec3(vertex.normal)), 2e-5) << name;
                // In assimp, as in OBJ, v runs up the image.
                ASSERT_NEAR(theirs.mTextureCoords[0][at].x, vertex.uv.x, 1e-5) << name;
                ASSERT_NEAR(theirs.mTextureCoords[0][at].y, 1 - vertex.uv.y, 1e-5) << name;
            }
        }
    }
}

TEST_F(ExportTest, TangentsPointRightAndUpInTheImage) {
    Style hollow;
    hollow.tube.section.wall = 0.01;
    Style domed;
    domed.tube.caps = Caps::round;
    domed.tube.texture.rotation = 45;
    add_pipe("Hollow", {}, hollow);
    add_pipe("Domed", {0, 0, 2}, domed);
    hollow.tube.section.sides = 200;
    add_pipe("Fine", {0, 0, 4}, hollow);
    const aiScene& read = read_back("a.glb");
    for (const aiMesh* mesh : std::span(read.mMeshes, read.mNumMeshes)) {
        ASSERT_TRUE(mesh->HasTangentsAndBitangents());
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            const auto side = [&](const aiVector3D* stream, int k) {
                return vector_of(stream[face.mIndices[k]] - stream[face.mIndices[0]]);
            };
            const Vec3 b = side(mesh->mTextureCoords[0], 1);
            const Vec3 c = side(mesh->mTextureCoords[0], 2);
            const Vec3 right = (side(mesh->mVertices, 1) * c.y - side(mesh->mVertices, 2) * b.y) / cross_2d(b, c);
            const Vec3 up = (side(mesh->mVertices, 2) * b.x - side(mesh->mVertices, 1) * c.x) / cross_2d(b, c);
            for (const unsigned at : std::span(face.mIndices, 3)) {
                const Vec3 tangent = vector_of(mesh->mTangents[at]);
                ASSERT_NEAR(glm::length(tangent), 1, 1e-5);
                ASSERT_NEAR(glm::dot(tangent, vector_of(mesh->mNormals[at])), 0, 1e-4);
                ASSERT_GT(glm::dot(tangent, glm::normalize(right)), 0.8);
                ASSERT_GT(glm::dot(vector_of(mesh->mBitangents[at]), up), 0);
            }
        }
    }
}

TEST_F(ExportTest, GltfCarriesEachMaterialAndImageOnce) {
    const Style red{.material = {MaterialPreset::painted, Colour{255, 0, 0}}};
    add_pipe("A", {0, 0, 0}, red);
    add_pipe("B", {0, 0, 2}, red);
    add_pipe("C", {0, 0, 4}, {.material = {MaterialPreset::painted, Colour{0, 0, 255}}});
    const Surface surface = SurfaceLibrary().resolve(red.material);
    for (const std::string name : {"a.glb", "a.gltf"}) {
        const aiScene& read = read_back(name);
        EXPECT_EQ(read.mMeshes[0]->mMaterialIndex, read.mMeshes[1]->mMaterialIndex);
        EXPECT_NE(read.mMeshes[0]->mMaterialIndex, read.mMeshes[2]->mMaterialIndex);
        EXPECT_EQ(read.mNumTextures, name == "a.glb" ? 3U : 0U);
        const aiMaterial& material = *read.mMaterials[read.mMeshes[0]->mMaterialIndex];
        aiColor3D colour;
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        EXPECT_LT(glm::distance(Vec3(colour.r, colour.g, colour.b), x_axis), 1e-6);
        for (const auto& [type, image] :
             {std::pair{aiTextureType_DIFFUSE, surface.colour_map}, {aiTextureType_NORMALS, surface.normal_map}}) {
            aiString file;
            ASSERT_EQ(material.GetTexture(type, 0, &file), AI_SUCCESS) << name;
            const aiTexture* inside = read.GetEmbeddedTexture(file.C_Str());
            EXPECT_TRUE(image.bytes == (inside
                                            ? std::string(reinterpret_cast<const char*>(inside->pcData), inside->mWidth)
                                            : contents(file.C_Str())));
        }
    }
}

TEST_F(ExportTest, ObjAndFbxBakeTheTintIntoTheColourMap) {
    Image grey(2, 1, 3);
    grey.bytes = {255, 255, 255, 128, 128, 128};
    const Style red{.material = {.colour = Colour{200, 0, 128}, .colour_image = {put("grey.png", encode_png(grey))}}};
    add_pipe("A", {0, 0, 0}, red);
    add_pipe("B", {0, 0, 2}, red);
    add_pipe("C", {0, 0, 4}, {.material = {.colour = Colour{0, 0, 255}}});
    for (const char* name : {"a.obj", "a.fbx"}) {
        const aiScene& read = read_back(name);
        EXPECT_EQ(read.mMeshes[0]->mMaterialIndex, read.mMeshes[1]->mMaterialIndex);
        EXPECT_NE(read.mMeshes[0]->mMaterialIndex, read.mMeshes[2]->mMaterialIndex);
        const aiMaterial& material = *read.mMaterials[read.mMeshes[0]->mMaterialIndex];
        aiColor3D colour;
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        EXPECT_EQ(colour, aiColor3D(1)) << name;
        aiString file;
        ASSERT_EQ(material.GetTexture(aiTextureType_DIFFUSE, 0, &file), AI_SUCCESS) << name;
        // In linear light 128 is 0.2159 and 200 is 0.5776, and their products with 0.2159 are 99 and 61 in sRGB.
        EXPECT_EQ(decode_image(contents(file.C_Str()), 3).value().bytes,
                  (std::vector<std::uint8_t>{200, 0, 128, 99, 0, 61}));
        ASSERT_EQ(material.GetTexture(aiTextureType_NORMALS, 0, &file), AI_SUCCESS) << name;
        EXPECT_TRUE(contents(file.C_Str()) == SurfaceLibrary().resolve({}).normal_map.bytes);
    }
    // These are the OBJ, its .mtl, two colour maps, and the normal and roughness maps that both materials share.
    EXPECT_EQ(write("a.obj").value().files.size(), 6U);
}

TEST_F(ExportTest, EachMeshFormatHasTheUnitAndUpAxisOfItsRow) {
    document.add({.nodes = {Vec3(0, 0, 0), Vec3(0, 0, 2)}});
    for (const ExportFormat& format : export_formats()) {
        for (const std::string_view option : format.options)
            EXPECT_EQ(std::ranges::count(export_parameters(), option, &ParameterInfo::name), 1) << option;
        if (format.use == ExportFormat::Use::centreline) continue;
        const aiScene& read = read_back("a" + std::string(format.extension));
        Box box;
        for (const aiVector3D& vertex : std::span(read.mMeshes[0]->mVertices, read.mMeshes[0]->mNumVertices))
            box.add(vector_of(vertex));
        EXPECT_NEAR(box.size()[format.up == UpAxis::y ? 1 : 2], from_metres(2, *format.unit), 1e-3) << format.label;
        EXPECT_EQ(write("b" + std::string(format.extension)).value().files.size() == 1, format.side_files.empty());
    }
}

TEST_F(ExportTest, JoinedPathsAreOneObjectOfA3mf) {
    const auto project = R"({"version": 1, "paths": [
        {"id": 1, "name": "Twig", "starts_on": 4, "nodes": [[1, 0, 1], [1, 1, 1]]},
        {"id": 2, "name": "Apart", "nodes": [[0, 5, 0], [2, 5, 0]]},
        {"id": 3, "name": "Main", "nodes": [[0, 0, 0], [2, 0, 0]]},
        {"id": 4, "name": "Branch", "starts_on": 3, "nodes": [[1, 0, 0], [1, 0, 2]]}]})";
    document = project_from_text(project).value();
    const aiScene& read = read_back("a.3mf");
    ASSERT_EQ(read.mRootNode->mNumChildren, 2U);
    ASSERT_EQ(read.mNumMeshes, 2U);
    const std::size_t apart = scene.find(2)->triangle_count();
    EXPECT_EQ((std::set<std::size_t>{read.mMeshes[0]->mNumFaces, read.mMeshes[1]->mNumFaces}),
              (std::set{apart, scene.triangle_count() - apart}));
    EXPECT_EQ(read_back("a.3mf", {.only = {{1, 3}}}).mRootNode->mNumChildren, 2U) << "nothing joins these two";
    EXPECT_EQ(read_back("a.obj").mRootNode->mNumChildren, 4U);
}

TEST_F(ExportTest, AProblemOfTheWholeProjectConcernsAnySelection) {
    add_pipe("A");
    add_pipe("B", {0, 0, 2});
    const std::vector<PathPtr> paths = document.paths.list();
    const std::vector<Problem> kept = problems_of_export(
        {{FittingDoesNotFit{}, {}}, {FittingDoesNotFit{}, {paths[0]}}, {FittingDoesNotFit{}, {paths[1]}}},
        {.only = {{paths[1]->id}}});
    ASSERT_EQ(kept.size(), 2U);
    EXPECT_EQ(kept[0].path, nullptr);
    EXPECT_EQ(kept[1].path, paths[1]);
}

TEST_F(ExportTest, AdmeshFindsAClosedSolidInMillimetres) {
    Style style;
    style.tube.section.sides = 4;
    style.tube.curve.smoothing = Smoothing::mitre;
    add_pipe("Square", {}, style);
    ASSERT_TRUE(succeeded(write("a.stl")));
    const Ran admesh = shell("admesh a.stl");
    ASSERT_EQ(admesh.status, 0) << admesh.err;
    const auto figure = [&](const std::string& label) {
        std::smatch match;
        return std::regex_search(admesh.out, match, std::regex(label + " *[:=] *([-0-9.]+)")) ? std::stod(match[1])
                                                                                              : -1;
    };
    EXPECT_EQ(figure("Number of facets"), scene.triangle_count());
    EXPECT_NEAR(figure("Volume"), 2 * 50 * 50 * 6000, 100);
    EXPECT_NEAR(figure("Max Z"), 1000, 1e-3);
    for (const char* repair : {"Total disconnected facets", "Degenerate facets", "Facets reversed", "Normals fixed"}) {
        EXPECT_EQ(figure(repair), 0) << repair;
    }
}

TEST_F(ExportTest, SurveyCoordinatesKeepTheirPrecision) {
    const Vec3 start(500000.125, 4000000.001, 12);
    document.add({.nodes = {start, start + Vec3(3, 0, 0)}});
    const auto off_the_surface = [&](const Vec3& p) {
        return std::abs(std::hypot(p.y - start.y, p.z - start.z) - 0.05);
    };

    const aiMesh& stl = *read_back("a.stl").mMeshes[0];
    const ExportReport report = write("a.stl").value();
    ASSERT_TRUE(report.local_origin);
    EXPECT_TRUE(mentions(describe(report, Unit::m), "local origin is at 500002, 4000000, 12 m"));
    EXPECT_LT(off_the_surface(*report.local_origin + vector_of(stl.mVertices[0]) / 1000.0), 1e-6);

    const aiMesh& gltf = *read_back("a.gltf").mMeshes[0];
    const std::array<double, 3> moved = nlohmann::json::parse(contents("a.gltf"))["nodes"][0]["translation"];
    EXPECT_LT(off_the_surface(Vec3(moved[0], -moved[2], moved[1]) + from_y_up(gltf.mVertices[0])), 1e-6);

    ASSERT_TRUE(succeeded(write("a.obj")));
    const std::string obj = contents("a.obj");
    Vec3 first;
    std::istringstream(obj.substr(obj.find("\nv ") + 3)) >> first.x >> first.z >> first.y;
    EXPECT_LT(off_the_surface({first.x, -first.y, first.z}), 1e-6);
}

TEST_F(ExportTest, APrintThatFloatsWouldFlattenIsRefused) {
    // At 100 km a float of millimetres steps by 8, and the faces of this tube are 0.26 wide.
    const Style thin{.tube = {.section = {.radius = 0.001}}};
    add_pipe("Here", {}, thin);
    add_pipe("There", {2e5, 0, 0}, thin);
    for (const char* name : {"a.stl", "a.3mf"}) EXPECT_TRUE(refused_with(write(name), "too coarse"));
    for (const char* name : {"a.glb", "a.gltf"})
        EXPECT_TRUE(refused_with(write(name, {.settings = {.merge = true}}), "do not merge"));
    EXPECT_TRUE(listing().empty());
    EXPECT_TRUE(write("a.stl", {.only = {{2}}}).value().warnings.empty());
    EXPECT_TRUE(write("a.glb").value().warnings.empty());
}

TEST_F(ExportTest, APrintSaysThatATubeWithNoCapsIsOpen) {
    add_pipe("Loop", {}, {.tube = {.curve = {.closed = true}, .caps = Caps::none}});
    EXPECT_TRUE(write("a.3mf").value().warnings.empty());
    add_pipe("Open", {0, 0, 5}, {.tube = {.caps = Caps::none}});
    EXPECT_TRUE(mentions(write("a.3mf").value().warnings.at(0), "1 path has no caps"));
    EXPECT_TRUE(write("a.glb").value().warnings.empty());
}

TEST_F(ExportTest, APrintSaysThatAHollowBranchIsShutOff) {
    const Style hollow{.tube = {.section = {.wall = 0.005}}};
    add_pipe("Main", {}, hollow);
    document.add(branch_of(1, 0, {.nodes = {Vec3(0.5, 0, 0), Vec3(0.5, -1, 0)}}));
    EXPECT_TRUE(write("a.stl").value().warnings.empty());
    document.add(branch_of(1, 0, {.style = hollow, .nodes = {Vec3(1, 0, 0), Vec3(1, -1, 0)}}));
    EXPECT_TRUE(mentions(write("a.stl").value().warnings.at(0), "1 path is shut off"));
    EXPECT_TRUE(write("a.glb").value().warnings.empty());
}

TEST_F(ExportTest, AnErrorHasItsLengthsInTheProjectsUnit) {
    document.add({.style = {.tube = {.curve = {.smoothing = Smoothing::hang, .hang = {.length = 1}}}},
                  .nodes = {Vec3(0, 0, 1), Vec3(2, 0, 1)}});
    EXPECT_TRUE(refused_with(write("a.glb", {.unit = Unit::mm}), "2000 mm"));
}

TEST_F(ExportTest, TheSameProjectGivesTheSameBytesAndFiles) {
    add_pipe("Feed");
    for (const std::string_view extension : export_extensions()) {
        const auto snapshot = [&] {
            scene = {};
            std::map<std::string, std::string> files;
            std::uint64_t bytes = 0;
            const ExportReport report = write("a" + std::string(extension)).value();
            for (const auto& file : report.files) bytes += (files[file] = contents(file)).size();
            EXPECT_EQ(report.bytes, bytes);
            EXPECT_TRUE(report.warnings.empty());
            return files;
        };
        EXPECT_TRUE(snapshot() == snapshot()) << extension;
    }
}

TEST_F(ExportTest, NamesStayText) {
    const std::string name = "../\"x\"\nv 9 9 9 # 管\\";
    add_pipe(name);
    add_pipe(name, {0, 0, 2});
    EXPECT_STREQ(read_back("my #1.obj").mRootNode->mChildren[1]->mName.C_Str(), "../\"x\"_v_9_9_9___管__2");
    EXPECT_TRUE(mentions(contents("my #1.obj"), "mtllib my__1.mtl\n"));
    ASSERT_TRUE(succeeded(write("my #1.gltf")));
    const nlohmann::json gltf = nlohmann::json::parse(contents("my #1.gltf"));
    EXPECT_EQ(gltf["nodes"][0]["name"], "../\"x\" v 9 9 9 # 管\\");
    EXPECT_EQ(gltf["buffers"][0]["uri"], "my%20%231.bin");
}

TEST_F(ExportTest, LeavesOutAndRefuses) {
    document.add({.nodes = {Vec3(0), Vec3(1)}, .hidden = true});
    document.add({.name = "Dot", .nodes = {Vec3(0)}});
    EXPECT_TRUE(refused_with(write("a.glb"), "no path that is shown"));
    add_pipe("Feed", {}, {.material = {.colour_image = {folder / "gone.png"}}});
    EXPECT_TRUE(refused_with(write("a.step"), "must end in one of .glb"));
    EXPECT_TRUE(listing().empty());

    const ExportReport report = write("a.GLB").value();
    EXPECT_TRUE(mentions(describe(report, Unit::m), "left out 1 hidden path"));
    EXPECT_TRUE(mentions(report.warnings.at(0), "Dot is left out"));
    EXPECT_TRUE(mentions(report.warnings.at(1), "gone.png"));

    Style impossible;
    impossible.tube.section.sides = 1;
    add_pipe("Broken", {}, impossible);
    EXPECT_TRUE(refused_with(write("b.glb"), "Broken"));
}

TEST_F(ExportTest, ACancelledOrFailedExportLeavesNothing) {
    add_pipe("Feed");
    for (const std::string_view extension : export_extensions()) {
        std::stop_source stop;
        const Progress cancelling{[&](double /*fraction*/) { stop.request_stop(); }, stop.get_token()};
        EXPECT_TRUE(refused_with(write("a" + std::string(extension), {}, cancelling), "cancelled"));
        EXPECT_TRUE(listing().empty());
    }
    double last = 0;
    ASSERT_TRUE(succeeded(write("a.obj", {}, {[&](double share) { EXPECT_GT(share, std::exchange(last, share)); }})));
    EXPECT_EQ(last, 1);

    const std::string before = contents("a.obj");
    const std::set<std::string> files = listing();
    std::filesystem::permissions(folder / "a.mtl", std::filesystem::perms::owner_read);
    add_pipe("More", {0, 0, 2}, {.material = {MaterialPreset::copper}});
    EXPECT_TRUE(refused_with(write("a.obj"), "a.mtl: cannot be written: it is read-only"));
    EXPECT_TRUE(contents("a.obj") == before);
    EXPECT_EQ(listing(), files);
}

}  // namespace
}  // namespace tubewright
