#include "core/io/import/models/load_model.hpp"
#include "core/io/export.hpp"
#include "core/io/files/needed_files.hpp"
#include "core/scenery/model.hpp"
#include "core/scenery/triangle.hpp"
#include "tests/io/scratch.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

using LoadModelTest = ScratchTest;

void expect_bounds(const Result<ModelPtr>& model, const Box& wanted, double tolerance = 1e-6) {
    ASSERT_TRUE(succeeded(model));
    EXPECT_LT(glm::distance((*model)->bounds.low, wanted.low), tolerance) << (*model)->name;
    EXPECT_LT(glm::distance((*model)->bounds.high, wanted.high), tolerance) << (*model)->name;
}

TEST_F(LoadModelTest, EachFormatComesInAtItsTrueSizeAndWayUp) {
    Document document;
    document.add({.nodes = {Vec3(10, 20, 1), Vec3(10, 20, 4)}});
    Scene scene;
    scene.update(document.paths);
    for (const std::string_view extension : model_extensions) {
        const std::filesystem::path file = folder / ("post" + std::string(extension));
        ASSERT_TRUE(succeeded(export_scene(scene, file)));
        const Result<ModelPtr> model = load_model(reference_to(file));
        expect_bounds(model, {{9.95, 19.95, 1}, {10.05, 20.05, 4}}, 1e-5);
        EXPECT_EQ(model.value()->triangle_count(), scene.triangle_count());
    }
}

TEST_F(LoadModelTest, UnitUpAxisAndOffset) {
    const std::filesystem::path file = put("a.OBJ", "\ufeffv 0 0 0\r\nv 100 0 0\r\nv 0 200 300\r\nf -3 -2 -1");
    expect_bounds(load_model({{file}, Unit::cm, UpAxis::y}), {{0, -3, 0}, {1, 0, 2}});
    expect_bounds(load_model({{file}, Unit::mm, UpAxis::z, {5, 0, 0}}), {{5, 0, 0}, {5.1, 0.2, 0.3}});
}

TEST_F(LoadModelTest, AnObjKeepsSurveyCoordinatesAndConcaveFaces) {
    const Reference reference =
        reference_to(put("far.obj",
                         "v 500000.001 0 4000002.002\nv 500000.001 0 4000000.002\n"
                         "v 500002.001 0 4000000.002\nv 500000.501 0 4000000.502\nf 1 2 3 4\n"));
    const Result<ModelPtr> model = load_model(reference);
    expect_bounds(model, {{500000.001, -4000002.002, 0}, {500002.001, -4000000.002, 0}});
    EXPECT_NEAR(glm::length(area_vector(model.value()->triangle(0))) + glm::length(area_vector((*model)->triangle(1))),
                2, 1e-5);
    EXPECT_TRUE((*model)->warnings.empty());
}

TEST_F(LoadModelTest, EveryFormatThatHoldsSurveyCoordinatesKeepsThem) {
    const Vec3 foot(500010.123, 4000020.456, 1);
    Document document;
    document.add({.nodes = {foot, foot + z_axis}});
    document.add({.nodes = {foot + 0.2, foot + 0.2 + z_axis}});
    Scene scene;
    scene.update(document.paths);
    for (const char* name : {"a.glb", "a.gltf", "a.fbx", "a.obj"}) {
        ASSERT_TRUE(succeeded(export_scene(scene, folder / name)));
        const Result<ModelPtr> model = load_model(reference_to(folder / name));
        expect_bounds(model, {foot - Vec3(0.05, 0.05, 0), foot + Vec3(0.25, 0.25, 1.2)}, 1e-4);
        EXPECT_TRUE(model.value()->warnings.empty()) << name;
    }
    expect_bounds(load_model(reference_to(put("far.stl",
                                              "solid a\nfacet normal 0 0 1\nouter loop\n vertex 500000001 0 0\n"
                                              "vertex 500000002 9000 0\nvertex 500000001 0 9000\nendloop\nendfacet\n"
                                              "endsolid a\n"))),
                  {{500000.001, 0, 0}, {500000.002, 9, 9}});
}

TEST_F(LoadModelTest, FloatsThatAreFarOutGetAWarning) {
    const std::array<float, 12> facet{0, 0, 1, 5e8, 0, 0, 5e8, 9000, 0, 5e8, 0, 9000};
    std::string stl = std::string(80, ' ') + std::string("\1\0\0\0", 4);
    stl.append(reinterpret_cast<const char*>(facet.data()), sizeof facet).append(2, '\0');
    EXPECT_TRUE(
        mentions(load_model(reference_to(put("far.stl", stl))).value()->warnings.at(0), "only good to about 60 mm"));
}

TEST_F(LoadModelTest, PartsThatAreFarApartGetAWarning) {
    Document document;
    for (const Vec3& foot : {Vec3(0), Vec3(500000, 4000000, 0)}) document.add({.nodes = {foot, foot + z_axis}});
    Scene scene;
    scene.update(document.paths);
    ASSERT_TRUE(succeeded(export_scene(scene, folder / "a.glb")));
    EXPECT_TRUE(mentions(load_model(reference_to(folder / "a.glb")).value()->warnings.at(0), "so far apart"));
}

TEST_F(LoadModelTest, ABlockThatIsTakenAsARoomGetsAWarningEvenIfMirrored) {
    Triangles triangles;
    add_wound_box(triangles, {Vec3(0), Vec3(3)});
    std::vector<glm::vec3> corners;
    for (const Triangle& triangle : triangles) corners.insert(corners.end(), triangle.begin(), triangle.end());
    put("a.bin", {reinterpret_cast<const char*>(corners.data()), 432});
    for (const std::string scale : {"1", "-1"}) {
        const std::filesystem::path file = put("a.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "nodes": [{"scale": [)" + scale + R"(, 1, 1], "mesh": 0}], "scene": 0,
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 36, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 432}], "buffers": [{"uri": "a.bin", "byteLength": 432}]})");
        EXPECT_TRUE(mentions(load_model(reference_to(file)).value()->warnings.at(0), "taken as a room"));
    }
}

TEST_F(LoadModelTest, NestedGltfNodesAreApplied) {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    put("a.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    const std::filesystem::path file = put("a.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]},
                  {"scale": [2, 3, 1], "mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}], "scene": 0,
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": 36}]})");
    expect_bounds(load_model(reference_to(file)), {{10, 0, 0}, {10, 2, 3}});

    std::string far = contents("a.gltf");
    far.insert(far.find("\"scale"), R"("translation": [4000000.123, 0, 0], )");
    expect_bounds(load_model(reference_to(put("a.gltf", far))), {{10, 4000000.123, 0}, {10, 4000002.123, 3}});
}

TEST_F(LoadModelTest, AnFbxStatesItsOwnUnitAndAxes) {
    const std::filesystem::path file = put("a.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
    FBXVersion: 7400
}
GlobalSettings: {
    Properties70: {
        P: "UpAxis", "int", "Integer", "",2
        P: "FrontAxis", "int", "Integer", "",1
        P: "FrontAxisSign", "int", "Integer", "",-1
        P: "UnitScaleFactor", "double", "Number", "",2.54
    }
}
Objects: {
    Geometry: 1, "Geometry::a", "Mesh" {
        Vertices: *9 {
            a: 0,0,0,10,0,0,0,20,100
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
    }
    Model: 2, "Model::a", "Mesh" {
        Version: 232
    }
}
Connections: {
    C: "OO",2,0
    C: "OO",1,2
}
)");
    expect_bounds(load_model(reference_to(file)), {{0, 0, 0}, {0.254, 0.508, 2.54}});

    std::string far = contents("a.fbx");
    far.insert(far.find("Version: 232"),
               "Properties70: {\nP: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",1e8,0,0\n}\n");
    EXPECT_TRUE(mentions(load_model(reference_to(put("a.fbx", far))).value()->warnings.at(0), "only good to about 30"));
}

TEST_F(LoadModelTest, AnObjNamesItsObjectsAndGroups) {
    const std::string text =
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 2\nv 0 0 3\no Post\nf 1 1 2\nf 1 2 3\no Post\nf 1 2 4\no Post (2)\nf 1 3 4\n"
        "o Shed\ng Roof\nf 1 2 5\ng Wall\nf 2 3 4\ng Roof\nf 1/1 3//1 \\\n 5\n";
    const ModelPtr model = load_model({{put("a.obj", text)}, Unit::cm, UpAxis::y, {5, 0, 0}}).value();
    std::vector<std::string> names;
    names.reserve(model->triangle_count());
    for (std::size_t i = 0; i < model->triangle_count(); ++i) names.push_back(model->object_of(i).name);
    EXPECT_EQ(names, (std::vector<std::string>{"Post", "Post (3)", "Post (2)", "Roof", "Roof", "Wall"}));
    EXPECT_EQ(model->find_object("Shed"), nullptr);
    const NamedObject& roof = *model->find_object("Roof");
    EXPECT_EQ(roof.bounds.high, Vec3(1, 1, 3));
    EXPECT_LT(glm::distance(Vec3(roof.to_world * glm::dvec4(1, 2, 3, 1)), Vec3(5.01, -0.03, 0.02)), 1e-12);
}

TEST_F(LoadModelTest, AFaceThatReachesAHoleLeavesItOpen) {
    const ModelPtr wall = load_model(reference_to(put("wall.obj",
                                                      "v 0 0 0\nv 4 0 0\nv 4 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 3 2 "
                                                      "0\nv 3 1 0\nv 2 0 0\nf 1 9 2 3 3 4 1 5 6 7 8 5\n")))
                              .value();
    double area = 0;
    for (std::size_t i = 0; i < wall->triangle_count(); ++i) area += glm::length(area_vector(wall->triangle(i))) / 2;
    EXPECT_NEAR(area, 4 * 3 - 2 * 1, 1e-9);
}

TEST_F(LoadModelTest, AnStlThatIsCutShortIsRefused) {
    const std::string facet =
        "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1,5 0 0\nvertex 0 1 0\nendloop\nendfacet\n";
    EXPECT_TRUE(refused_with(load_model(reference_to(put("a.stl", "solid a\n" + facet))), "ends before its endsolid"));
    const ModelPtr whole = load_model(reference_to(put("a.stl", "solid Base plate\n" + facet + "endsolid"))).value();
    EXPECT_EQ(whole->find_object("Base plate")->bounds.high, Vec3(1.5, 1, 0));
    const std::string binary = std::string(80, ' ') + std::string("\2\0\0\0", 4) + std::string(60, '\0');
    EXPECT_TRUE(refused_with(load_model(reference_to(put("a.stl", binary))), "size does not match"));
}

TEST_F(LoadModelTest, TheFilesThatAModelNeedsAreListed) {
    using Files = std::vector<std::filesystem::path>;
    put("old brick.png", "x");
    put("my room.mtl", "newmtl a\r\nmap_Kd -s 1 1 1 old brick.png\r\nbump -bm 2 maps\\bump.png\r\n");
    EXPECT_EQ(files_needed_by(put("a.obj", "mtllib my room.mtl\r\n")),
              (Files{folder / "maps/bump.png", folder / "my room.mtl", folder / "old brick.png"}));
    EXPECT_EQ(
        files_needed_by(put(
            "a.gltf", R"({"buffers": [{"uri": "a%20b+c.bin"}, {"uri": "data:,"}, {}], "images": [{"uri": "t.png"}]})")),
        (Files{folder / "a b+c.bin", folder / "t.png"}));
    EXPECT_EQ(files_needed_by(put("a.fbx", "RelativeFilename: \"t.png\"")), Files{folder / "t.png"});
    EXPECT_EQ(files_needed_by(put("b.gltf", "{")), Files());
}

TEST_F(LoadModelTest, BadFilesAreNamedWithTheCause) {
    const auto load = [&](const std::string& name, std::string_view bytes) {
        return load_model(reference_to(put(name, bytes)));
    };
    EXPECT_TRUE(refused_with(load_model(reference_to(folder / "gone.obj")), "gone.obj: cannot be read"));
    EXPECT_TRUE(refused_with(load("a.step", "ISO"), "must be one of .obj"));
    EXPECT_TRUE(refused_with(load("a.stl", ""), "a.stl: is empty"));
    EXPECT_TRUE(refused_with(load("lines.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nl 1 2 3\n"), "has no faces"));
    EXPECT_TRUE(refused_with(load("index.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 9\n"), "damaged"));
    EXPECT_TRUE(refused_with(load("nan.obj", "v 0 0 0\nv 1 nan 0\nv 1 1 0\nf 1 2 3\n"), "out of range"));
    for (const char* name : {"b.glb", "b.gltf", "b.fbx", "b.stl"}) {
        EXPECT_TRUE(refused_with(load(name, std::string(200, 'x')), "is damaged or not a model"));
    }
}

TEST_F(LoadModelTest, CanBeCancelledAtAnyStage) {
    for (const double after : {0.0, 0.5, 0.8}) {
        std::stop_source stop;
        const auto watch = [&](double fraction) {
            if (fraction >= after) stop.request_stop();
        };
        EXPECT_TRUE(refused_with(load_model(reference_to(ROOM), {watch, stop.get_token()}), "cancelled"));
    }
}

}  // namespace
}  // namespace tubewright
