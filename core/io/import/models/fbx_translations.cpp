// A binary FBX is a tree of records. The translation of a node is at Objects > Model > Properties70 > P.

#include "core/io/import/models/fbx_translations.hpp"

#include <vector>

#include "core/io/import/models/model_bytes.hpp"

namespace tubewright {
namespace {

struct FbxRecord {
    std::string_view values;   ///< each is a letter for its type, and then its bytes
    std::size_t children = 0;  ///< where they start in the file
    std::size_t end = 0;
};

/// Lists the children of a record that have the name. It stops at the first one that does not fit in its parent.
std::vector<FbxRecord> fbx_children(std::string_view bytes, const FbxRecord& parent, std::string_view name) {
    const bool wide = number_at<std::uint32_t>(bytes, 23) >= 7500;
    const std::size_t width = wide ? 8 : 4;
    const auto size_at = [&](std::size_t at) -> std::size_t {
        return wide ? number_at<std::uint64_t>(bytes, at) : number_at<std::uint32_t>(bytes, at);
    };
    std::vector<FbxRecord> found;
    for (std::size_t at = parent.children; at < parent.end; at = size_at(at)) {
        const std::size_t end = size_at(at);
        const std::size_t value_bytes = size_at(at + 2 * width);
        const std::size_t name_at = at + 3 * width + 1;
        const std::size_t values_at = name_at + number_at<std::uint8_t>(bytes, name_at - 1);
        if (end > parent.end || values_at > end || value_bytes > end - values_at) break;
        if (bytes.substr(name_at, values_at - name_at) == name)
            found.push_back({bytes.substr(values_at, value_bytes), values_at + value_bytes, end});
    }
    return found;
}

/// Takes a string off a record's values. If something else comes first, it takes them all and returns an empty one.
std::string_view take_fbx_string(std::string_view& values) {
    const std::size_t length = number_at<std::uint32_t>(values, 1);
    const bool fits = values.starts_with('S') && 5 + length <= values.size();
    const std::string_view text = fits ? values.substr(5, length) : "";
    values.remove_prefix(fits ? 5 + length : values.size());
    return text;
}

/// A property is four strings, which are its name, its type, a label and flags, and then its value.
std::optional<Vec3> translation_in(std::string_view property) {
    if (take_fbx_string(property) != "Lcl Translation") return std::nullopt;
    for (int skipped = 0; skipped < 3; ++skipped) take_fbx_string(property);
    Vec3 translation;
    for (int axis = 0; axis < 3; ++axis) {
        if (!property.starts_with('D') || property.size() <= sizeof(double)) return std::nullopt;
        translation[axis] = number_at<double>(property, 1);
        if (!(std::abs(translation[axis]) <= std::numeric_limits<float>::max())) return std::nullopt;
        property.remove_prefix(1 + sizeof(double));
    }
    return translation;
}

/// A model's values are its id, and then its name with a zero byte and its class after it.
std::string_view fbx_model_name(const FbxRecord& model) {
    std::string_view values = model.values.substr(std::min(model.values.size(), 1 + sizeof(std::int64_t)));
    const std::string_view name = take_fbx_string(values);
    return name.substr(0, name.find('\0'));
}

}  // namespace

FbxTranslations::FbxTranslations(std::string_view bytes) {
    if (!bytes.starts_with("Kaydara FBX Binary")) return;
    const auto add = [&](std::string_view name, const Vec3& translation) {
        const glm::vec3 rounded = translation;
        auto& entry = *exact_.emplace(Key{name, {rounded.x, rounded.y, rounded.z}}, translation).first;
        if (entry.second != translation) entry.second.reset();
    };
    constexpr std::size_t header_bytes = 27;
    for (const FbxRecord& objects : fbx_children(bytes, {{}, header_bytes, bytes.size()}, "Objects")) {
        for (const FbxRecord& model : fbx_children(bytes, objects, "Model")) {
            for (const FbxRecord& properties : fbx_children(bytes, model, "Properties70")) {
                for (const FbxRecord& property : fbx_children(bytes, properties, "P")) {
                    if (const std::optional<Vec3> move = translation_in(property.values))
                        add(fbx_model_name(model), *move);
                }
            }
        }
    }
}

std::optional<Vec3> FbxTranslations::find(std::string_view node_name, const glm::vec3& rounded) const {
    // assimp adds to a name that is repeated, and to that of a node which it splits round a pivot.
    for (; !exact_.empty() && !node_name.empty(); node_name.remove_suffix(1)) {
        const auto found = exact_.find({node_name, {rounded.x, rounded.y, rounded.z}});
        if (found != exact_.end()) return found->second;
    }
    return std::nullopt;
}

}  // namespace tubewright
