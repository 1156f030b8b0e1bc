#include "core/material/image.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>

namespace tubewright {
namespace {

/// Newer versions of stb accept a JPEG that stops early, and leave the rest of it blank.
bool jpeg_is_cut_short(std::string_view file) {
    const auto byte = [&](std::size_t at) { return std::size_t{static_cast<std::uint8_t>(file[at])}; };
    // The application segments come first, and may hold a thumbnail with an end marker of its own.
    std::size_t at = 2;
    while (at + 4 <= file.size() && byte(at) == 0xFF && byte(at + 1) >> 4 == 0xE)
        at += 2 + (byte(at + 2) << 8 | byte(at + 3));
    return file.find("\xFF\xD9", at) == std::string_view::npos;
}

}  // namespace

Result<ImageFormat> image_format(std::string_view file) {
    if (file.starts_with("\x89PNG")) return ImageFormat::png;
    if (file.starts_with("\xFF\xD8\xFF")) return ImageFormat::jpeg;
    return fail("it is not a PNG or JPEG image");
}

Result<Image> decode_image(std::string_view file, int channels) {
    const Result<ImageFormat> format = image_format(file);
    if (!format) return fail(format.error());
    if (format == ImageFormat::jpeg && jpeg_is_cut_short(file)) return fail("it is damaged or cut short");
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
