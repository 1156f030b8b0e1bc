#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace tubewright {

/// 8-bit pixels with no padding, the top row first.
struct Image {
    int width = 0;
    int height = 0;
    int channels = 0;  ///< 1 is grey, 3 is RGB, 4 is RGB with straight alpha
    std::vector<std::uint8_t> bytes;

    Image() = default;
    Image(int columns, int rows, int channel_count)
        : width(columns), height(rows), channels(channel_count), bytes(offset(0, rows)) {}

    [[nodiscard]] std::uint8_t* pixel(int x, int y) { return bytes.data() + offset(x, y); }
    [[nodiscard]] const std::uint8_t* pixel(int x, int y) const { return bytes.data() + offset(x, y); }

private:
    [[nodiscard]] std::size_t offset(int x, int y) const {
        return (static_cast<std::size_t>(y) * width + x) * channels;
    }
};

enum class ImageFormat { png, jpeg };

/// Tells the format by the file's first bytes. These are the two formats that glTF allows.
[[nodiscard]] Result<ImageFormat> image_format(std::string_view file);

/// The most pixels along a side of an image that is read.
inline constexpr int largest_image_side = 8192;

/// Reads a PNG or JPEG file's bytes, converted to that number of channels. An oversized image is refused by its
/// header. Pass a user's file through `without_metadata` first, since the decoder accepts a JPEG that stops early.
[[nodiscard]] Result<Image> decode_image(std::string_view file, int channels);

/// Returns the image at half its size, rounded up, with each square of four pixels averaged.
[[nodiscard]] Image halved(const Image& image);

/// Returns the bytes of a PNG file.
[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace tubewright
