#include "core/io/writers/gltf_layout.hpp"

#include <fmt/core.h>

#include <cctype>

#include "core/io/json_text.hpp"

namespace tubewright {
namespace {

// OpenGL's numbers, which glTF uses.
constexpr int gl_float = 5126;
constexpr int gl_unsigned_int = 5125;
constexpr int gl_array_buffer = 34962;
constexpr int gl_element_array_buffer = 34963;
constexpr int gl_linear = 9729;
constexpr int gl_linear_mipmap_linear = 9987;

/// The items of a JSON list, as text.
struct List {
    std::string items;
    std::size_t size = 0;

    /// Returns the item's index.
    template <class... Arguments>
    std::size_t add(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        if (size > 0) items += ',';
        items += fmt::format(format, std::forward<Arguments>(arguments)...);
        return size++;
    }
};

std::string triple(const Vec3& v) {
    return fmt::format("[{},{},{}]", v.x, v.y, v.z);
}

std::string uri_of(std::string_view file_name) {
    std::string uri;
    for (const unsigned char c : file_name) {
        const bool plain = (c < 128 && std::isalnum(c) != 0) || c == '-' || c == '_' || c == '.';
        uri += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
    }
    return uri;
}

class Builder {
public:
    Builder(ExportJob& job, const MaterialList& materials, const AtomicFile* buffer_file)
        : job_(job), list_(materials), buffer_file_(buffer_file) {
        layout_.buffer_bytes = buffer_file ? buffer_file->size() : 0;
    }

    GltfLayout build() && {
        for (const ExportObject& object : job_.objects) add_object(object);
        for (const MaterialList::Entry& entry : list_.entries()) add_material(entry);
        std::string& json = layout_.json;
        json = fmt::format(R"({{"asset":{{"version":"2.0","generator":"Tubewright"}},"scene":0,)"
                           R"("scenes":[{{"nodes":[{}]}}],"samplers":[{{"magFilter":{},"minFilter":{}}}])",
                           roots_.items, gl_linear, gl_linear_mipmap_linear);
        for (const auto& [key, list] : {std::pair{"nodes", &nodes_},
                                        {"meshes", &meshes_},
                                        {"materials", &materials_},
                                        {"textures", &textures_},
                                        {"images", &images_},
                                        {"accessors", &accessors_},
                                        {"bufferViews", &views_}}) {
            json += fmt::format(",\n\"{}\":[{}]", key, std::exchange(list->items, {}));
        }
        json += fmt::format(",\n\"buffers\":[{{\"byteLength\":{}", layout_.buffer_bytes);
        if (buffer_file_) json += fmt::format(R"(,"uri":"{}")", uri_of(buffer_file_->file().filename().string()));
        json += "}]}\n";
        return std::move(layout_);
    }

private:
    std::size_t add_view(std::size_t bytes, std::string_view members) {
        const std::uint64_t offset = std::exchange(layout_.buffer_bytes, layout_.buffer_bytes + bytes);
        return views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})", offset, bytes, members);
    }

    std::size_t add_mesh(const Part& part, const std::string& name) {
        const Mesh& mesh = part.mesh;
        layout_.meshes.push_back(&mesh);
        const std::size_t vertices =
            add_view(mesh.vertices.size() * sizeof(GltfVertex),
                     fmt::format(R"(,"byteStride":{},"target":{})", sizeof(GltfVertex), gl_array_buffer));
        const auto attribute = [&](std::size_t offset, int width, std::string_view members = {}) {
            return accessors_.add(
                R"({{"bufferView":{},"byteOffset":{},"componentType":{},"count":{},"type":"VEC{}"{}}})", vertices,
                offset, gl_float, mesh.vertices.size(), width, members);
        };
        // These must be exact, which the mesh's own bounds are not.
        Box box;
        for (const Vertex& vertex : mesh.vertices) box.add(Vec3(to_y_up(vertex.position)));
        const std::size_t position = attribute(offsetof(GltfVertex, position), 3,
                                               fmt::format(R"(,"min":{},"max":{})", triple(box.low), triple(box.high)));
        const std::size_t normal = attribute(offsetof(GltfVertex, normal), 3);
        const std::size_t uv = attribute(offsetof(GltfVertex, uv), 2);
        const std::size_t tangent = attribute(offsetof(GltfVertex, tangent), 4);
        const std::size_t indices =
            accessors_.add(R"({{"bufferView":{},"componentType":{},"count":{},"type":"SCALAR"}})",
                           add_view(mesh.indices.size() * sizeof(std::uint32_t),
                                    fmt::format(R"(,"target":{})", gl_element_array_buffer)),
                           gl_unsigned_int, mesh.indices.size());
        return meshes_.add(R"({{"name":{},"primitives":[{{"attributes":{{"POSITION":{},"NORMAL":{},"TEXCOORD_0":{},)"
                           R"("TANGENT":{}}},"indices":{},"material":{}}}]}})",
                           name, position, normal, uv, tangent, indices, list_.index_of(part.material));
    }

    void add_object(const ExportObject& object) {
        const std::string name = json_string(object.name);
        for (const Part& part : object.item->parts) {
            const Vec3 origin = to_y_up(part.mesh.origin);
            roots_.add("{}", nodes_.add(R"({{"name":{},"mesh":{}{}}})", name, add_mesh(part, name),
                                        origin == Vec3(0) ? "" : R"(,"translation":)" + triple(origin)));
        }
    }

    std::size_t texture_of(const EncodedImage& image) {
        const auto [entry, added] = textures_by_key_.try_emplace(image.key, textures_.size);
        if (!added) return entry->second;
        if (buffer_file_) {
            images_.add(R"({{"name":"{}","uri":"{}"}})", image.key, uri_of(job_.image_file(image)));
        } else {
            images_.add(R"({{"name":"{}","mimeType":"{}","bufferView":{}}})", image.key, image.mime_type(),
                        add_view(image.bytes.size(), ""));
            layout_.images.push_back(image.bytes);
        }
        return textures_.add(R"({{"sampler":0,"source":{}}})", entry->second);
    }

    void add_material(const MaterialList::Entry& entry) {
        const Surface& surface = entry.surface;
        const std::size_t colour = texture_of(surface.colour_map);
        const std::size_t roughness = texture_of(surface.metallic_roughness_map);
        materials_.add(R"({{"name":"{}","pbrMetallicRoughness":{{"baseColorFactor":[{},{},{},1],"metallicFactor":{},)"
                       R"("roughnessFactor":{},"baseColorTexture":{{"index":{}}},)"
                       R"("metallicRoughnessTexture":{{"index":{}}}}},"normalTexture":{{"index":{}}}}})",
                       entry.name, surface.colour.x, surface.colour.y, surface.colour.z, surface.metallic,
                       surface.roughness, colour, roughness, texture_of(surface.normal_map));
    }

    ExportJob& job_;
    const MaterialList& list_;
    const AtomicFile* buffer_file_;
    GltfLayout layout_;
    List roots_, nodes_, meshes_, materials_, textures_, images_, accessors_, views_;
    std::map<std::string, std::size_t> textures_by_key_;
};

}  // namespace

GltfLayout lay_out_gltf(ExportJob& job, const MaterialList& materials, const AtomicFile* buffer_file) {
    return Builder(job, materials, buffer_file).build();
}

}  // namespace tubewright
