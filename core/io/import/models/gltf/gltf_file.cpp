// tinygltf, as Debian builds it, refuses a meshopt file for its buffer that has no data, and a Draco file for its
// indices that have no buffer view. It also decodes every image. So it is given only the lists that describe geometry,
// and the buffers are loaded here.

#include "core/io/import/models/gltf/gltf_file.hpp"

#include <climits>
#include <nlohmann/json.hpp>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/needed_files.hpp"
#include "core/io/import/models/model_bytes.hpp"

namespace tubewright {
namespace {

using nlohmann::json;

constexpr std::array<std::string_view, 4> geometry_extensions{"KHR_draco_mesh_compression", "EXT_meshopt_compression",
                                                              "KHR_mesh_quantization", "EXT_mesh_gpu_instancing"};
/// An extension whose name starts with one of these leaves the triangles as they are.
constexpr std::array<std::string_view, 9> appearance_prefixes{"KHR_materials_",  "KHR_texture_",   "EXT_texture_",
                                                              "MSFT_texture_",   "KHR_lights_",    "EXT_lights_",
                                                              "KHR_techniques_", "KHR_animation_", "KHR_xmp"};

struct GltfChunks {
    std::string_view text;
    std::string_view binary;
};

/// A GLB is a header of three words, and then chunks that each start with their length and their type.
GltfChunks chunks_of(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) return {bytes, {}};
    const std::size_t length = number_at<std::uint32_t>(bytes, 8);
    require_sound(bytes.size() >= 20 && bytes.size() >= length, "it is shorter than its header says");
    if (number_at<std::uint32_t>(bytes, 4) != 2)
        throw GltfRefusal("is not glTF 2.0, which is the only version that is read");
    GltfChunks chunks;
    for (std::size_t at = 12; at + 8 <= length;) {
        const std::size_t size = number_at<std::uint32_t>(bytes, at);
        require_sound(size <= length - at - 8, "a chunk runs past its end");
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "JSON") chunks.text = bytes.substr(at + 8, size);
        if (type.starts_with("BIN")) chunks.binary = bytes.substr(at + 8, size);
        at += 8 + size;
    }
    return chunks;
}

/// Writing JSON out and tinygltf's reading of it both recurse, so a deep file would overflow the stack.
bool nests_deeper_than(const json& value, int levels) {
    if (!value.is_structured()) return false;
    return levels == 0 ||
           std::ranges::any_of(value, [&](const json& part) { return nests_deeper_than(part, levels - 1); });
}

void check_version_and_extensions(const json& root) {
    if (!root.at("asset").at("version").get<std::string>().starts_with("2"))
        throw GltfRefusal("is not glTF 2.0, which is the only version that is read");
    for (const std::string& name : root.value("extensionsRequired", std::vector<std::string>())) {
        const auto is_prefix = [&](std::string_view prefix) { return name.starts_with(prefix); };
        if (std::ranges::count(geometry_extensions, name) > 0 || std::ranges::any_of(appearance_prefixes, is_prefix))
            continue;
        throw GltfRefusal("needs the glTF extension " + one_line(name) +
                          ", which cannot be read: export it without that");
    }
}

std::string buffer_at_uri(const std::filesystem::path& gltf, const std::string& uri) {
    if (tinygltf::IsDataURI(uri)) {
        std::vector<unsigned char> data;
        std::string type;
        require_sound(tinygltf::DecodeDataURI(&data, type, uri, 0, false), "a buffer's data cannot be decoded");
        return {data.begin(), data.end()};
    }
    require_sound(!uri.starts_with("data:"), "a buffer's data is not in base64");
    const std::filesystem::path file = file_at_uri(gltf, uri);
    std::error_code missing;
    Result<std::string> bytes =
        std::filesystem::is_other(file, missing) ? fail("is not a plain file") : read_file(file);
    if (!bytes) throw GltfRefusal("needs " + one_line(file.string()) + ", which " + bytes.error().message);
    return std::move(*bytes);
}

/// tinygltf takes an optional member of the wrong type to be absent, which would move or drop geometry in silence.
void check_optional_members(const json& item) {
    const auto require = [&](const char* key, const auto& is_sound) {
        if (item.contains(key) && !is_sound(item[key]))
            throw GltfRefusal(std::string("is damaged: it has a bad value for ") + key);
    };
    const auto is_index = [](const json& value) { return value.is_number_unsigned() && value <= INT_MAX; };
    const auto list_of = [](auto is_element) {
        return [=](const json& value) { return value.is_array() && std::ranges::all_of(value, is_element); };
    };
    for (const char* key : {"mesh", "indices", "mode", "bufferView", "byteOffset", "byteStride"})
        require(key, is_index);
    for (const char* key : {"nodes", "children"}) require(key, list_of(is_index));
    for (const char* key : {"matrix", "translation", "rotation", "scale"}) require(key, list_of(&json::is_number));
}

/// Takes the lists that describe geometry out of the root.
json take_geometry(json& root) {
    json geometry;
    for (const char* key : {"asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews"}) {
        if (root.contains(key)) geometry[key] = std::move(root[key]);
    }
    for (const char* list : {"scenes", "nodes", "accessors", "bufferViews"}) {
        if (geometry.contains(list)) std::ranges::for_each(geometry[list], check_optional_members);
    }
    for (json& mesh : geometry["meshes"]) {
        for (json& primitive : mesh.at("primitives")) {
            check_optional_members(primitive);
            // tinygltf would drop such a primitive without a word.
            const json& attributes = primitive.at("attributes");
            require_sound(attributes.is_object() && std::ranges::all_of(attributes, &json::is_number_unsigned),
                          "a mesh's attributes are not indices");
            if (primitive.contains("extensions") && primitive["extensions"].contains("KHR_draco_mesh_compression"))
                primitive.erase("indices");
        }
    }
    return geometry;
}

}  // namespace

int gltf_integer(const tinygltf::Value& object, const std::string& key, int absent) {
    if (!object.Has(key)) return absent;
    require_sound(object.Get(key).IsInt() && object.Get(key).GetNumberAsInt() >= 0, "an extension has a bad number");
    return object.Get(key).GetNumberAsInt();
}

GltfFile::GltfFile(const std::filesystem::path& file, std::string_view bytes) {
    const GltfChunks chunks = chunks_of(bytes);
    json root = json::parse(chunks.text, nullptr, false);
    if (!root.is_object()) throw GltfRefusal("is damaged or not a model: its JSON is cut short or malformed");
    require_sound(!nests_deeper_than(root, 100), "its JSON nests over 100 deep");
    std::string geometry;
    try {
        check_version_and_extensions(root);
        // Views are taken of the strings, which therefore must not move.
        loaded_.reserve(root["buffers"].size());
        for (const json& buffer : root["buffers"]) {
            const bool is_fallback =
                buffer.value(json::json_pointer("/extensions/EXT_meshopt_compression/fallback"), false);
            if (buffer.contains("uri") && !is_fallback) {
                buffers_.emplace_back(loaded_.emplace_back(buffer_at_uri(file, buffer["uri"])));
            } else {
                buffers_.push_back(buffers_.empty() ? chunks.binary : "");
            }
        }
        geometry = take_geometry(root).dump();
    } catch (const json::exception& error) {
        const std::string_view cause = error.what();
        throw GltfRefusal("is damaged or not a model: " + one_line(cause.substr(cause.find("] ") + 2)));
    }
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &error, &warning, geometry.data(), geometry.size(), ""))
        throw GltfRefusal("is damaged: " + std::string(trimmed(one_line(error))));
}

std::string_view GltfFile::buffer_range(int buffer, std::size_t offset, std::size_t length) const {
    const std::string_view bytes = gltf_item(buffers_, buffer, "a buffer");
    require_sound(offset <= bytes.size() && length <= bytes.size() - offset, "a buffer is shorter than its contents");
    return bytes.substr(offset, length);
}

}  // namespace tubewright
