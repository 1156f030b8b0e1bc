#include "core/material/image.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>

namespace tubewright {

Result<ImageFormat> image_format(std::string_view file) {
    if (file.starts_with("\x89PNG")) return ImageFormat::png;
    if (file.starts_with("\xFF\xD8\xFF")) return ImageFormat::jpeg;
    return fail("it is not a PNG or JPEG image");
}

Result<Image> decode_image(std::string_view file, int channels) {
    if (const auto format = image_format(file); !format) return fail(format.error());
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int length = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, length, &width, &height, nullptr) == 0) {
        return fail("its header is damaged, or states too large a size");
    }
    if (std::max(width, height) > largest_image_side) {
        return fail(fmt::format("it is {}x{} pixels, and the limit is {} a side", width, height, largest_image_side));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(bytes, length, &width, &height, nullptr, channels), stbi_image_free);
    if (!pixels) return fail("it is damaged or cut short");
    Image image(width, height, channels);
    std::copy_n(pixels.get(), image.bytes.size(), image.bytes.begin());
    return image;
}

std::string encode_png(const Image& image) {
    std::string file;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    if (stbi_write_png_to_func(append, &file, image.width, image.height, image.channels, image.bytes.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return file;
}

}  // namespace tubewright
