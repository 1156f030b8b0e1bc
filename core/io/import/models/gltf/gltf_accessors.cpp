#include "core/io/import/models/gltf/gltf_accessors.hpp"

#include <meshoptimizer.h>

#include <limits>

#include "core/io/files/files.hpp"
#include "core/io/import/models/model_bytes.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {
namespace {

std::string text_under(const tinygltf::Value& object, const std::string& key, const std::string& absent) {
    return object.Has(key) && object.Get(key).IsString() ? object.Get(key).Get<std::string>() : absent;
}

/// meshoptimizer asserts that its counts and strides make sense, so they are checked first.
std::string meshopt_decoded(const tinygltf::Value& extension, std::string_view packed, std::size_t count,
                            std::size_t stride) {
    const std::string mode = text_under(extension, "mode", "");
    const std::string filter = text_under(extension, "filter", "NONE");
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    std::string bytes(count * stride, '\0');
    const bool holds_indices = stride == 2 || stride == 4;
    int status = -1;
    if (mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= 256) {
        status = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size());
    } else if (mode == "TRIANGLES" && holds_indices && count % 3 == 0) {
        status = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size());
    } else if (mode == "INDICES" && holds_indices) {
        status = meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
    }
    require_sound(status == 0, "its meshopt data cannot be decoded");
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else {
        require_sound(filter == "NONE", "its meshopt data has a filter that does not suit it");
    }
    return bytes;
}

struct ComponentType {
    int code;
    std::size_t bytes;
    double (*read)(std::string_view bytes, std::size_t offset);
    double full_scale;  ///< the stored value that means 1 in a normalized accessor
};

template <class Number>
constexpr ComponentType component_type(int code) {
    return {code, sizeof(Number),
            [](std::string_view bytes, std::size_t offset) -> double { return number_at<Number>(bytes, offset); },
            std::is_integral_v<Number> ? static_cast<double>(std::numeric_limits<Number>::max()) : 1.0};
}

const ComponentType& component_type_of(int code) {
    static constexpr std::array types{component_type<std::int8_t>(TINYGLTF_COMPONENT_TYPE_BYTE),
                                      component_type<std::uint8_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE),
                                      component_type<std::int16_t>(TINYGLTF_COMPONENT_TYPE_SHORT),
                                      component_type<std::uint16_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT),
                                      component_type<std::uint32_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT),
                                      component_type<float>(TINYGLTF_COMPONENT_TYPE_FLOAT)};
    const auto* found = std::ranges::find(types, code, &ComponentType::code);
    require_sound(found != types.end(), "an accessor has an unknown type of number");
    return *found;
}

}  // namespace

struct GltfAccessors::Layout {
    const ComponentType& type;
    std::size_t offset;
    std::size_t count;
    std::size_t width;
};

std::string_view GltfAccessors::view_bytes(int view) {
    const tinygltf::BufferView& stated = gltf_item(file_.model().bufferViews, view, "a buffer view");
    const auto extension = stated.extensions.find("EXT_meshopt_compression");
    if (extension == stated.extensions.end())
        return file_.buffer_range(stated.buffer, stated.byteOffset, stated.byteLength);
    if (!decompressed_.contains(view)) {
        const auto number = [&](const char* key) { return gltf_integer(extension->second, key, 0); };
        const std::string_view packed =
            file_.buffer_range(number("buffer"), number("byteOffset"), number("byteLength"));
        const std::size_t count = number("count");
        const std::size_t stride = number("byteStride");
        decompressed_bytes_ += count * stride;
        if (decompressed_bytes_ > largest_input_bytes) throw GltfRefusal("unpacks to more than the limit of 1 GiB");
        decompressed_[view] = meshopt_decoded(extension->second, packed, count, stride);
    }
    return decompressed_[view];
}

std::vector<double> GltfAccessors::read_view(int view, const Layout& layout) {
    const std::string_view bytes = view_bytes(view);
    const std::size_t element = layout.type.bytes * layout.width;
    const std::size_t stride = std::max(file_.model().bufferViews[view].byteStride, element);
    if (layout.count == 0) return {};
    require_sound(layout.offset <= bytes.size() && layout.count <= bytes.size() &&
                      (layout.count - 1) * stride + element <= bytes.size() - layout.offset,
                  "an accessor runs past the end of its data");
    std::vector<double> numbers;
    numbers.reserve(layout.count * layout.width);
    for (std::size_t i = 0; i < layout.count; ++i) {
        for (std::size_t k = 0; k < layout.width; ++k)
            numbers.push_back(layout.type.read(bytes, layout.offset + i * stride + k * layout.type.bytes));
    }
    return numbers;
}

std::vector<double> GltfAccessors::read(int accessor, int width) {
    const tinygltf::Accessor& stated = gltf_item(file_.model().accessors, accessor, "an accessor");
    require_sound(tinygltf::GetNumComponentsInType(stated.type) == width, "an accessor has the wrong type for its use");
    if (stated.count > 3 * model_triangle_limit)
        throw GltfRefusal("has a mesh with more vertices than a model may have");
    const ComponentType& type = component_type_of(stated.componentType);
    const std::size_t size = width;
    std::vector<double> numbers = stated.bufferView < 0
                                      ? std::vector<double>(stated.count * size)
                                      : read_view(stated.bufferView, {type, stated.byteOffset, stated.count, size});
    if (const auto& sparse = stated.sparse; sparse.isSparse) {
        const std::size_t count = sparse.count;
        const std::size_t places_offset = sparse.indices.byteOffset;
        const std::size_t values_offset = sparse.values.byteOffset;
        const std::vector<double> places = read_view(
            sparse.indices.bufferView, {component_type_of(sparse.indices.componentType), places_offset, count, 1});
        const std::vector<double> values = read_view(sparse.values.bufferView, {type, values_offset, count, size});
        for (std::size_t i = 0; i < count; ++i) {
            require_sound(places[i] >= 0 && places[i] < stated.count,
                          "a sparse accessor changes an element that is not there");
            std::copy_n(&values[i * size], size, &numbers[static_cast<std::size_t>(places[i]) * size]);
        }
    }
    if (stated.normalized) {
        for (double& number : numbers) number = std::max(number / type.full_scale, -1.0);
    }
    return numbers;
}

}  // namespace tubewright
