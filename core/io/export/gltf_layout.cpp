#include "core/io/export/gltf_layout.hpp"

#include <fmt/format.h>

#include <glm/gtc/quaternion.hpp>

#include "core/io/files/json_text.hpp"
#include "core/io/files/stored_names.hpp"

namespace tubewright {
namespace {

// glTF uses OpenGL's numbers for these.
constexpr int gl_float = 5126;
constexpr int gl_unsigned_int = 5125;
constexpr int gl_array_buffer = 34962;
constexpr int gl_element_array_buffer = 34963;
constexpr int gl_linear = 9729;
constexpr int gl_linear_mipmap_linear = 9987;

/// The items of a JSON list, as text.
struct JsonList {
    std::string items;
    std::size_t size = 0;

    /// Returns the item's index.
    template <class... Arguments>
    std::size_t add(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        if (size > 0) items += ',';
        fmt::memory_buffer item;
        fmt::format_to(fmt::appender(item), format, std::forward<Arguments>(arguments)...);
        items.append(item.data(), item.size());
        return size++;
    }
};

std::string json_vector(const Vec3& v) {
    return fmt::format("[{},{},{}]", v.x, v.y, v.z);
}

class GltfBuilder {
public:
    GltfBuilder(ExportJob& job, const MaterialList& materials, const AtomicFile* buffer_file)
        : job_(job), list_(materials), buffer_file_(buffer_file) {
        layout_.buffer_bytes = buffer_file ? buffer_file->size() : 0;
    }

    GltfLayout build() && {
        for (const ExportShape& shape : job_.plan.shapes) add_mesh(shape);
        add_nodes();
        for (const MaterialList::Entry& entry : list_.entries()) add_material(entry);
        std::vector<std::string>& json = layout_.json;
        json.push_back(fmt::format(R"({{"asset":{{"version":"2.0","generator":"Tubewright"}},"scene":0,)"
                                   R"("scenes":[{{"nodes":[{}]}}],"samplers":[{{"magFilter":{},"minFilter":{}}}])",
                                   roots_.items, gl_linear, gl_linear_mipmap_linear));
        for (const auto& [key, list] : {std::pair{"nodes", &nodes_},
                                        {"meshes", &meshes_},
                                        {"materials", &materials_},
                                        {"textures", &textures_},
                                        {"images", &images_},
                                        {"accessors", &accessors_},
                                        {"bufferViews", &views_}}) {
            json.push_back(fmt::format(",\n\"{}\":[", key));
            json.push_back(std::move(list->items));
            json.emplace_back("]");
        }
        json.push_back(fmt::format(",\n\"buffers\":[{{\"byteLength\":{}", layout_.buffer_bytes));
        if (buffer_file_)
            json.back() += fmt::format(R"(,"uri":"{}")", percent_encoded(buffer_file_->file().filename().string()));
        json.back() += "}]}\n";
        return std::move(layout_);
    }

private:
    std::size_t add_view(std::size_t bytes, std::string_view members) {
        const std::uint64_t offset = std::exchange(layout_.buffer_bytes, layout_.buffer_bytes + bytes);
        return views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})", offset, bytes, members);
    }

    void add_primitive(GltfPrimitive primitive, std::size_t material, JsonList& primitives) {
        std::size_t vertex_count = 0;
        std::size_t index_count = 0;
        Box box;
        for (const PlacedPart& placed : primitive.parts) {
            vertex_count += placed.mesh().vertices.size();
            index_count += placed.mesh().indices.size();
            const Box bounds = placed.bounds(primitive.pivot);
            for (const glm::vec3 corner : {bounds.low, bounds.high}) box.add(Vec3(to_y_up(corner)));
        }
        const std::size_t vertices =
            add_view(vertex_count * sizeof(GltfVertex),
                     fmt::format(R"(,"byteStride":{},"target":{})", sizeof(GltfVertex), gl_array_buffer));
        const auto attribute = [&](std::size_t offset, int width, std::string_view members = {}) {
            return accessors_.add(
                R"({{"bufferView":{},"byteOffset":{},"componentType":{},"count":{},"type":"VEC{}"{}}})", vertices,
                offset, gl_float, vertex_count, width, members);
        };
        const std::size_t position =
            attribute(offsetof(GltfVertex, position), 3,
                      fmt::format(R"(,"min":{},"max":{})", json_vector(box.low), json_vector(box.high)));
        const std::size_t normal = attribute(offsetof(GltfVertex, normal), 3);
        const std::size_t uv = attribute(offsetof(GltfVertex, uv), 2);
        const std::size_t tangent = attribute(offsetof(GltfVertex, tangent), 4);
        const std::size_t indices = accessors_.add(
            R"({{"bufferView":{},"componentType":{},"count":{},"type":"SCALAR"}})",
            add_view(index_count * sizeof(std::uint32_t), fmt::format(R"(,"target":{})", gl_element_array_buffer)),
            gl_unsigned_int, index_count);
        primitives.add(R"({{"attributes":{{"POSITION":{},"NORMAL":{},"TEXCOORD_0":{},"TANGENT":{}}},)"
                       R"("indices":{},"material":{}}})",
                       position, normal, uv, tangent, indices, material);
        layout_.primitives.push_back(std::move(primitive));
    }

    void add_mesh(const ExportShape& shape) {
        std::map<std::size_t, std::vector<PlacedPart>> by_material;
        for (const PlacedPart& placed : shape.parts)
            by_material[list_.index_of(placed.part->material)].push_back(placed);
        JsonList primitives;
        for (auto& [material, parts] : by_material)
            add_primitive({shape.pivot, std::move(parts)}, material, primitives);
        meshes_.add(R"({{"name":{},"primitives":[{}]}})", json_string(shape.name), primitives.items);
    }

    void add_nodes() {
        const std::vector<ExportNode>& nodes = job_.plan.nodes;
        std::vector<JsonList> children(nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i)
            (nodes[i].parent ? children[*nodes[i].parent] : roots_).add("{}", i);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const ExportNode& node = nodes[i];
            std::string members = node.shape ? fmt::format(R"(,"mesh":{})", *node.shape) : "";
            if (children[i].size > 0) members += fmt::format(R"(,"children":[{}])", children[i].items);
            if (const Vec3 offset = job_.plan.offset_of(node); offset != Vec3(0))
                members += R"(,"translation":)" + json_vector(to_y_up(offset));
            if (node.rotation != glm::mat3(1)) {
                const glm::dquat turn = glm::normalize(glm::quat_cast(glm::dmat3(to_y_up(node.rotation))));
                members += fmt::format(R"(,"rotation":[{:.8f},{:.8f},{:.8f},{:.8f}])", turn.x, turn.y, turn.z, turn.w);
            }
            nodes_.add(R"({{"name":{}{}}})", json_string(node.name), members);
        }
    }

    std::size_t texture_of(const EncodedImage& image) {
        const auto [entry, added] = textures_by_key_.try_emplace(image.key, textures_.size);
        if (!added) return entry->second;
        if (buffer_file_) {
            images_.add(R"({{"name":"{}","uri":"{}"}})", image.key, percent_encoded(job_.image_file(image)));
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
    JsonList roots_, nodes_, meshes_, materials_, textures_, images_, accessors_, views_;
    std::map<std::string, std::size_t> textures_by_key_;
};

}  // namespace

GltfLayout lay_out_gltf(ExportJob& job, const MaterialList& materials, const AtomicFile* buffer_file) {
    return GltfBuilder(job, materials, buffer_file).build();
}

}  // namespace tubewright
