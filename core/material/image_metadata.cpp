// A PNG is a list of chunks, each a length, a type, data and a checksum. A JPEG is a list of segments, each a marker,
// a length and data, with compressed pixels after each start of a scan. Both are copied by a list of what to keep, so
// that a part of an unknown kind is left out.

#include "core/material/image_metadata.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/material/image.hpp"

namespace tubewright {
namespace {

using namespace std::string_view_literals;

std::size_t big_endian(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

std::optional<std::string> png_pixels(std::string_view file) {
    // CgBI says that the pixels are stored in Apple's way.
    constexpr std::array needed{"CgBI"sv, "IHDR"sv, "PLTE"sv, "tRNS"sv, "IDAT"sv};
    std::string kept(file.substr(0, 8));
    for (std::size_t at = 8; at + 8 <= file.size();) {
        const std::string_view type = file.substr(at + 4, 4);
        if (type == "IEND") return kept.append("\0\0\0\0IEND\xAE\x42\x60\x82"sv);
        const std::size_t size = 12 + big_endian(file.substr(at, 4));
        if (std::ranges::contains(needed, type)) kept += file.substr(at, size);
        at += size;
    }
    return std::nullopt;
}

/// Returns the place of the next marker that starts a segment or ends the image. Compressed pixels also hold 0xFF
/// before a zero and before the number of a restart, and any marker may be padded with more 0xFF.
std::size_t next_jpeg_marker(std::string_view file, std::size_t from) {
    for (std::size_t at = file.find('\xFF', from); at < file.size() - 1; at = file.find('\xFF', at + 1)) {
        const std::size_t code = big_endian(file.substr(at + 1, 1));
        if (code != 0 && code != 0xFF && (code < 0xD0 || code > 0xD7)) return at;
    }
    return std::string_view::npos;
}

/// The JFIF and Adobe segments say how to read the colours, so they stay, without a thumbnail or anything added.
std::string needed_part_of_segment(std::size_t code, std::string_view segment) {
    const std::string_view data = segment.substr(4);
    if (code == 0xE0 && data.starts_with("JFIF\0"sv)) return std::string("\xFF\xE0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"sv);
    if (code == 0xEE && data.starts_with("Adobe") && data.size() >= 12)
        return std::string("\xFF\xEE\0\x0E"sv).append(data.substr(0, 12));
    const bool is_frame_table_or_scan = code >= 0xC0 && code < 0xE0;
    return std::string(is_frame_table_or_scan ? segment : "");
}

std::optional<std::string> jpeg_pixels(std::string_view file) {
    constexpr std::size_t end_of_image = 0xD9;
    constexpr std::size_t start_of_scan = 0xDA;
    std::string kept(file.substr(0, 2));
    for (std::size_t at = next_jpeg_marker(file, 2); at != std::string_view::npos;) {
        const std::size_t code = big_endian(file.substr(at + 1, 1));
        if (code == end_of_image) return kept.append("\xFF\xD9");
        const std::size_t size = 2 + big_endian(file.substr(at + 2, 2));
        if (size < 4 || at + size > file.size()) break;
        kept += needed_part_of_segment(code, file.substr(at, size));
        const std::size_t end = at + size;
        at = next_jpeg_marker(file, end);
        if (code == start_of_scan) kept += file.substr(end, at - end);
    }
    return std::nullopt;
}

}  // namespace

Result<std::string> without_metadata(std::string_view file) {
    const Result<ImageFormat> format = image_format(file);
    if (!format) return fail(format.error());
    std::optional<std::string> kept = *format == ImageFormat::png ? png_pixels(file) : jpeg_pixels(file);
    if (!kept) return fail("it is damaged or cut short");
    return std::move(*kept);
}

}  // namespace tubewright
