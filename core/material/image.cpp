#include "core/material/image.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace tubewright {
namespace {

/// This is stb's hook for a compressor. zlib's run-length strategy is several times faster than stb's own compressor.
unsigned char* deflate_for_png(unsigned char* bytes, int count, int* deflated_count, int /*quality*/) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL, Z_RLE) != Z_OK) return nullptr;
    stream.next_in = bytes;
    stream.avail_in = static_cast<uInt>(count);
    stream.avail_out = static_cast<uInt>(deflateBound(&stream, stream.avail_in));
    auto* const deflated = static_cast<unsigned char*>(std::malloc(stream.avail_out));
    stream.next_out = deflated;
    if (deflated) deflate(&stream, Z_FINISH);
    *deflated_count = static_cast<int>(stream.total_out);
    deflateEnd(&stream);
    return deflated;
}

}  // namespace
}  // namespace tubewright

#define STBIW_ZLIB_COMPRESS tubewright::deflate_for_png
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace tubewright {

Result<ImageFormat> image_format(std::string_view file) {
    if (file.starts_with("\x89PNG")) return ImageFormat::png;
    if (file.starts_with("\xFF\xD8\xFF")) return ImageFormat::jpeg;
    return fail("it is not a PNG or JPEG image");
}

Result<Image> decode_image(std::string_view file, int channels) {
    const Result<ImageFormat> format = image_format(file);
    if (!format) return fail(format.error());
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

Image halved(const Image& image) {
    Image half((image.width + 1) / 2, (image.height + 1) / 2, image.channels);
    for (int y = 0; y < half.height; ++y) {
        const int below = std::min(2 * y + 1, image.height - 1);
        for (int x = 0; x < half.width; ++x) {
            const int right = std::min(2 * x + 1, image.width - 1);
            for (int channel = 0; channel < image.channels; ++channel) {
                const int sum = image.pixel(2 * x, 2 * y)[channel] + image.pixel(right, 2 * y)[channel] +
                                image.pixel(2 * x, below)[channel] + image.pixel(right, below)[channel];
                half.pixel(x, y)[channel] = static_cast<std::uint8_t>((sum + 2) / 4);
            }
        }
    }
    return half;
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
