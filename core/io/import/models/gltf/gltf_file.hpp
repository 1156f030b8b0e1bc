#pragma once

#include <tiny_gltf.h>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tubewright {

/// Nearly every step through a glTF follows an index that may be wrong, so the files of this folder throw this, and
/// `read_gltf_model` turns it into an `Error`.
class GltfRefusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void require_sound(bool is_sound, const char* fault) {
    if (!is_sound) throw GltfRefusal(std::string("is damaged: ") + fault);
}

/// Returns the item that a glTF refers to by its index. `kind` names it in the refusal.
template <class Item>
[[nodiscard]] const Item& gltf_item(const std::vector<Item>& items, std::ptrdiff_t index, const char* kind) {
    if (index < 0 || index >= std::ssize(items))
        throw GltfRefusal(std::string("is damaged: it uses ") + kind + " that is not there");
    return items[index];
}

/// Returns the whole number under a key of an extension's object, or `absent` if the key is not there.
[[nodiscard]] int gltf_integer(const tinygltf::Value& object, const std::string& key, int absent = -1);

/// The parts of a .gltf or a .glb that its geometry needs, with the bytes of its buffers.
class GltfFile {
public:
    /// The bytes must outlive this object. A file that requires an extension which changes geometry is refused, unless
    /// it is one of those that this folder reads.
    GltfFile(const std::filesystem::path& file, std::string_view bytes);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;

    [[nodiscard]] const tinygltf::Model& model() const { return model_; }
    [[nodiscard]] std::string_view buffer_range(int buffer, std::size_t offset, std::size_t length) const;

private:
    tinygltf::Model model_;
    std::vector<std::string> loaded_;        ///< the buffers that are not part of the file's own bytes
    std::vector<std::string_view> buffers_;  ///< as the file numbers them
};

}  // namespace tubewright
