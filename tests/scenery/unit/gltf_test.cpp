#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include <nlohmann/json.hpp>
#include <random>

#include "core/io/import/models/load_model.hpp"
#include "core/scenery/queries.hpp"
#include "core/scenery/triangle.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

using nlohmann::json;

/// Each test stores this tetrahedron, whose volume is 2 * 3 * 4 / 6, in another way.
constexpr std::array<std::array<float, 3>, 4> tetrahedron{{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}, {0, 0, 4}}};
constexpr std::array<std::uint32_t, 12> tetrahedron_faces{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};

class GltfTest : public ScratchTest {
protected:
    json root = json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Wedge", "mesh": 0}], "buffers": [{"byteLength": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [{"componentType": 5126, "count": 4, "type": "VEC3"},
                      {"componentType": 5125, "count": 12, "type": "SCALAR"}]})");
    std::string binary;

    template <class List>
    std::size_t add_view(const List& list) {
        const std::size_t size = list.size() * sizeof list[0];
        root["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", size}});
        binary.append(reinterpret_cast<const char*>(list.data()), size).append((4 - size % 4) % 4, '\0');
        root["buffers"][0]["byteLength"] = binary.size();
        return root["bufferViews"].size() - 1;
    }
    std::size_t add_floats(const std::vector<float>& numbers, std::size_t width) {
        root["accessors"].push_back({{"bufferView", add_view(numbers)},
                                     {"componentType", 5126},
                                     {"count", numbers.size() / width},
                                     {"type", "VEC" + std::to_string(width)}});
        return root["accessors"].size() - 1;
    }
    void store_plainly() {
        root["accessors"][0]["bufferView"] = add_view(tetrahedron);
        root["accessors"][1]["bufferView"] = add_view(tetrahedron_faces);
    }
    void store_with_draco() {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(4);
        const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        for (std::uint32_t face = 0; face < 4; ++face) {
            const auto corner = [&](std::uint32_t k) { return tetrahedron[tetrahedron_faces[face * 3 + k]].data(); };
            builder.SetAttributeValuesForFace(id, draco::FaceIndex(face), corner(0), corner(1), corner(2));
        }
        draco::EncoderBuffer packed;
        ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
        root["meshes"][0]["primitives"][0]["extensions"]["KHR_draco_mesh_compression"] = {
            {"bufferView", add_view(*packed.buffer())}, {"attributes", {{"POSITION", id}}}};
        root["extensionsRequired"] = {"KHR_draco_mesh_compression"};
    }
    void store_with_meshopt() {
        const auto add = [&](int accessor, const std::vector<unsigned char>& packed, int count, int stride,
                             const char* mode) {
            root["accessors"][accessor]["bufferView"] = add_view(packed);
            json& view = root["bufferViews"].back();
            view.update({{"count", count}, {"byteStride", stride}, {"mode", mode}});
            view = {{"buffer", 1}, {"byteLength", count * stride}, {"extensions", {{"EXT_meshopt_compression", view}}}};
        };
        std::vector<unsigned char> packed(1000);
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), tetrahedron.data(), 4, 12));
        add(0, packed, 4, 12, "ATTRIBUTES");
        packed.resize(1000);
        packed.resize(meshopt_encodeIndexBuffer(packed.data(), packed.size(), tetrahedron_faces.data(), 12));
        add(1, packed, 12, 4, "TRIANGLES");
        root["buffers"].push_back(
            {{"byteLength", 48}, {"extensions", {{"EXT_meshopt_compression", {{"fallback", true}}}}}});
        root["extensionsRequired"] = {"EXT_meshopt_compression"};
    }

    [[nodiscard]] std::string glb() const {
        std::string text = root.dump();
        text.append((4 - text.size() % 4) % 4, ' ');
        const auto word = [](std::size_t number) { return std::string(reinterpret_cast<const char*>(&number), 4); };
        return "glTF" + word(2) + word(28 + text.size() + binary.size()) + word(text.size()) + "JSON" + text +
               word(binary.size()) + std::string("BIN\0", 4) + binary;
    }
    Result<ModelPtr> load(const std::string& bytes) { return load_model({{put("a.glb", bytes)}, Unit::m, UpAxis::z}); }

    void expect_wedge(const Vec3& size = {2, 3, 4}) {
        const Result<ModelPtr> model = load(glb());
        ASSERT_TRUE(succeeded(model));
        double volume = 0;
        for (std::size_t i = 0; i < (*model)->triangle_count(); ++i)
            volume += glm::dot((*model)->triangle(i)[0], area_vector((*model)->triangle(i))) / 6;
        EXPECT_NEAR(volume, size.x * size.y * size.z / 6, 1e-5);
        EXPECT_LT(glm::distance((*model)->bounds.size(), size), 1e-5);
    }

    /// Whatever is loaded must be whole, and whatever is not must say why.
    void expect_damage_is_survived() {
        const std::string sound = glb();
        for (std::size_t size = 1; size < sound.size(); size += 37)
            EXPECT_TRUE(refused_with(load(sound.substr(0, size)), "is damaged"));
        std::mt19937 random(7);
        for (int round = 0; round < 300; ++round) {
            std::string bytes = sound;
            const std::size_t place = round % 2 == 0 ? sound.size() - 1 - random() % binary.size()
                                                     : sound.find_first_of("0123456789", random() % sound.rfind("BIN"));
            if (place < bytes.size()) bytes[place] = static_cast<char>(round % 2 == 0 ? random() : '0' + random() % 10);
            const Result<ModelPtr> model = load(bytes);
            EXPECT_TRUE(model ? (*model)->triangle_count() <= 4 : mentions(model.error().message, "a.glb: "));
        }
    }
};

TEST_F(GltfTest, Plain) {
    store_plainly();
    expect_wedge();
    expect_damage_is_survived();
}

TEST_F(GltfTest, DracoWith32BitIndices) {
    store_with_draco();
    expect_wedge();
    expect_damage_is_survived();
}

TEST_F(GltfTest, Meshopt) {
    store_with_meshopt();
    expect_wedge();
    expect_damage_is_survived();
}

TEST_F(GltfTest, Quantized) {
    store_plainly();
    const std::array<std::int16_t, 16> steps{0, 0, 0, 0, 32767, 0, 0, 0, 0, 32767, 0, 0, 0, 0, 32767, 0};
    root["accessors"][0].update({{"bufferView", add_view(steps)}, {"componentType", 5122}, {"normalized", true}});
    root["bufferViews"].back()["byteStride"] = 8;
    root["extensionsRequired"] = {"KHR_mesh_quantization"};
    root["nodes"][0]["scale"] = {2, 3, 4};
    expect_wedge();
    root["accessors"][0]["normalized"] = false;
    root["nodes"][0]["scale"] = {2.0 / 32767, 3.0 / 32767, 4.0 / 32767};
    expect_wedge();
}

TEST_F(GltfTest, StripsSparseAccessorsAndMorphTargets) {
    store_plainly();
    json& primitive = root["meshes"][0]["primitives"][0];
    primitive["mode"] = 5;
    root["accessors"][1].update({{"bufferView", add_view(std::array{0, 2, 1, 3, 0, 2})}, {"count", 6}});
    expect_wedge();
    root["accessors"][0]["sparse"] = {{"count", 1},
                                      {"indices", {{"bufferView", add_view(std::array{3})}, {"componentType", 5125}}},
                                      {"values", {{"bufferView", add_view(std::array{0.0F, 0.0F, 5.0F})}}}};
    expect_wedge({2, 3, 5});
    primitive["targets"] = {{{"POSITION", add_floats({0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0}, 3)}}};
    root["meshes"][0]["weights"] = {0.5};
    expect_wedge({6, 3, 5});
}

TEST_F(GltfTest, EachInstanceIsANamedObjectThatARayCanName) {
    store_plainly();
    const float half = std::sqrt(0.5F);
    root["nodes"][0]["translation"] = {500000.123, 0, 0};
    root["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", add_floats({0, 0, 0, 10, 0, 0}, 3)},
        {"ROTATION", add_floats({0, 0, 0, 1, 0, 0, half, half}, 4)},
        {"SCALE", add_floats({1, 1, 1, 1, 1, 2}, 3)}};
    const std::vector models{load(glb()).value()};
    const std::optional<SceneryHit> hit = raycast(models, {{500009.623, 0.5, -1}, z_axis});
    ASSERT_TRUE(hit);
    const NamedObject& object = hit->model->object_of(hit->triangle);
    EXPECT_EQ(&object, models[0]->find_object("Wedge (2)"));
    EXPECT_EQ(object.bounds.high, Vec3(2, 3, 4));
    EXPECT_LT(glm::distance(Vec3(object.to_world * glm::dvec4(2, 3, 4, 1)), Vec3(500007.123, 2, 8)), 1e-6);
    const std::optional<ModelPoint> nearest = nearest_surface(models, {499999, 0, 0}, 2);
    EXPECT_EQ(nearest.value().model->object_of(nearest->triangle).name, "Wedge");
    EXPECT_NEAR(nearest->point.x, 500000.123, 1e-6);
}

TEST_F(GltfTest, ARequiredExtensionIsRefusedByNameUnlessItIsAboutLooks) {
    store_plainly();
    root["extensionsRequired"] = {"KHR_texture_basisu", "KHR_materials_unlit"};
    root["images"] = {{{"uri", "gone.ktx2"}}};
    expect_wedge();
    root["extensionsRequired"].push_back("ACME_curved_faces");
    EXPECT_TRUE(refused_with(load(glb()), "needs the glTF extension ACME_curved_faces"));
}

TEST_F(GltfTest, FaultsAreNamed) {
    store_plainly();
    const json sound = root;
    const auto load_with = [&](const char* pointer, const json& value) {
        root = sound;
        root[json::json_pointer(pointer)] = value;
        return load(glb());
    };
    EXPECT_TRUE(refused_with(load_with("/nodes/0/children/0", 0), "inside itself"));
    EXPECT_TRUE(refused_with(load_with("/nodes/0/mesh", 4), "a mesh that is not there"));
    EXPECT_TRUE(refused_with(load_with("/nodes/0/mesh", "0"), "a bad value for mesh"));
    EXPECT_TRUE(refused_with(load_with("/nodes/0/translation", {1, nullptr, 3}), "a bad value for translation"));
    EXPECT_TRUE(refused_with(load_with("/accessors/0/count", 3), "a vertex that is not there"));
    EXPECT_TRUE(refused_with(load_with("/accessors/0/count", 5), "past the end"));
    EXPECT_TRUE(refused_with(load_with("/accessors/0/count", 1ULL << 60), "more vertices"));
    EXPECT_TRUE(refused_with(load_with("/buffers/0/uri", "gone.bin"), "gone.bin, which cannot be read"));
    EXPECT_TRUE(refused_with(load_with("/asset/version", "1.0"), "is not glTF 2.0"));
    EXPECT_TRUE(refused_with(load(R"({"nodes":)" + std::string(100000, '[') + std::string(100000, ']') + "}"), "deep"));
}

}  // namespace
}  // namespace tubewright
