#include "core/io/import/models/gltf/gltf_meshes.hpp"

#include <draco/compression/decode.h>

#include <numeric>

#include "core/scenery/model.hpp"

namespace tubewright {
namespace {

/// A primitive as its accessors hold it.
struct PrimitiveData {
    std::vector<double> coordinates;
    std::vector<double> corners;
    int mode = TINYGLTF_MODE_TRIANGLES;
};

/// Draco states the width of its own indices, and always gives separate triangles.
PrimitiveData draco_primitive(const tinygltf::Value& extension, bool normalized, GltfAccessors& accessors) {
    const std::string_view packed = accessors.view_bytes(gltf_integer(extension, "bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    require_sound(decoded.ok() && extension.Has("attributes"), "its Draco data cannot be decoded");
    const draco::Mesh& mesh = *decoded.value();
    const int id = gltf_integer(extension.Get("attributes"), "POSITION");
    const draco::PointAttribute* positions = mesh.GetAttributeByUniqueId(id);
    require_sound(positions && positions->num_components() == 3, "its Draco data has no positions");

    PrimitiveData data{std::vector<double>(std::size_t{3} * mesh.num_points())};
    for (draco::PointIndex i(0); i < mesh.num_points(); ++i) {
        const draco::AttributeValueIndex value = positions->mapped_index(i);
        require_sound(value.value() < positions->size() &&
                          positions->ConvertValue<double, 3>(value, &data.coordinates[std::size_t{3} * i.value()]),
                      "its Draco data has a bad position");
    }
    // Draco scales integers that it knows to be normalized, but only the accessor is bound to say so.
    if (normalized && !positions->normalized() && draco::IsDataTypeIntegral(positions->data_type())) {
        const bool is_signed = positions->data_type() == draco::DT_INT8 || positions->data_type() == draco::DT_INT16;
        const double full_scale =
            std::exp2(8 * draco::DataTypeLength(positions->data_type()) - (is_signed ? 1 : 0)) - 1;
        for (double& number : data.coordinates) number = std::max(number / full_scale, -1.0);
    }
    for (draco::FaceIndex i(0); i < mesh.num_faces(); ++i) {
        for (const draco::PointIndex& corner : mesh.face(i)) data.corners.push_back(corner.value());
    }
    return data;
}

PrimitiveData read_primitive(const tinygltf::Primitive& primitive, const tinygltf::Model& model,
                             GltfAccessors& accessors) {
    const int positions = primitive.attributes.at("POSITION");
    if (const auto draco = primitive.extensions.find("KHR_draco_mesh_compression"); draco != primitive.extensions.end())
        return draco_primitive(draco->second, gltf_item(model.accessors, positions, "an accessor").normalized,
                               accessors);
    PrimitiveData data{accessors.read(positions, 3), {}, primitive.mode};
    if (primitive.indices >= 0) {
        data.corners = accessors.read(primitive.indices, 1);
    } else {
        data.corners.resize(data.coordinates.size() / 3);
        std::iota(data.corners.begin(), data.corners.end(), 0.0);
    }
    return data;
}

void apply_morph_targets(const tinygltf::Primitive& primitive, std::span<const double> weights,
                         GltfAccessors& accessors, std::vector<double>& coordinates) {
    for (std::size_t i = 0; i < std::min(weights.size(), primitive.targets.size()); ++i) {
        if (weights[i] == 0 || !primitive.targets[i].contains("POSITION")) continue;
        const std::vector<double> moves = accessors.read(primitive.targets[i].at("POSITION"), 3);
        require_sound(moves.size() == coordinates.size(), "a morph target does not match its mesh");
        for (std::size_t k = 0; k < moves.size(); ++k) coordinates[k] += weights[i] * moves[k];
    }
}

void add_primitive(const PrimitiveData& data, ModelFile& file) {
    const std::size_t first = file.positions.size();
    const std::size_t count = data.coordinates.size() / 3;
    if (first + count > 3 * model_triangle_limit) throw GltfRefusal("has more vertices than a model may have");
    for (std::size_t i = 0; i < 3 * count; i += 3)
        file.positions.emplace_back(data.coordinates[i], data.coordinates[i + 1], data.coordinates[i + 2]);
    const auto add_triangle = [&](std::size_t a, std::size_t b, std::size_t c) {
        for (const double corner : {data.corners[a], data.corners[b], data.corners[c]}) {
            require_sound(corner >= 0 && corner < count, "a face uses a vertex that is not there");
            file.meshes.back().push_back(static_cast<std::uint32_t>(first + static_cast<std::size_t>(corner)));
        }
    };
    for (std::size_t i = 2; i < data.corners.size(); ++i) {
        if (data.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            add_triangle(0, i - 1, i);
        } else if (data.mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
            // Every other triangle of a strip is listed against its winding.
            add_triangle(i - 2 + i % 2, i - 1 - i % 2, i);
        } else if (i % 3 == 2) {
            add_triangle(i - 2, i - 1, i);
        }
    }
}

}  // namespace

void add_gltf_mesh(const tinygltf::Mesh& mesh, std::span<const double> weights, GltfAccessors& accessors,
                   const tinygltf::Model& model, ModelFile& file) {
    file.meshes.emplace_back();
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        require_sound(primitive.mode >= 0 && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN,
                      "a mesh has an unknown mode");
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) continue;
        PrimitiveData data = read_primitive(primitive, model, accessors);
        apply_morph_targets(primitive, weights, accessors, data.coordinates);
        add_primitive(data, file);
        if (const Result<> allowed = check_triangle_count(file.meshes.back().size() / 3); !allowed)
            throw GltfRefusal(allowed.error().message);
    }
}

}  // namespace tubewright
