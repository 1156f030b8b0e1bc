#pragma once

#include <map>

#include "core/io/import/models/gltf/gltf_file.hpp"

namespace tubewright {

/// Reads the numbers in a glTF's buffers, whether they are floats, quantized, sparse or compressed by meshoptimizer.
class GltfAccessors {
public:
    explicit GltfAccessors(const GltfFile& file) : file_(file) {}

    /// Returns an accessor's elements, each of which must have `width` components, one after the other.
    [[nodiscard]] std::vector<double> read(int accessor, int width);
    /// Returns the bytes of a buffer view, decompressed.
    [[nodiscard]] std::string_view view_bytes(int view);

private:
    struct Layout;
    [[nodiscard]] std::vector<double> read_view(int view, const Layout& layout);

    const GltfFile& file_;
    std::map<int, std::string> decompressed_;
    std::size_t decompressed_bytes_ = 0;
};

}  // namespace tubewright
