#include "core/material/surface.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <numeric>

#include "core/base/embedded.hpp"
#include "core/document/text.hpp"
#include "core/material/image_metadata.hpp"
#include "core/material/presets.hpp"
#include "core/material/srgb.hpp"

namespace tubewright {
namespace embedded {
std::span<const EmbeddedFile> material_maps();
}

namespace {

constexpr std::uintmax_t largest_file_megabytes = 256;

EncodedImage library_map(std::string key) {
    const auto maps = embedded::material_maps();
    const std::string_view png = embedded_bytes(maps, key + ".png");
    const std::string_view bytes = png.empty() ? embedded_bytes(maps, key + ".jpg") : png;
    return {std::move(key), png.empty() ? ImageFormat::jpeg : ImageFormat::png, bytes};
}

EncodedImage owned_image(std::string key, ImageFormat format, std::string bytes) {
    auto owner = std::make_shared<const std::string>(std::move(bytes));
    return {std::move(key), format, *owner, owner};
}

/// The key is a hash of the content (FNV-1a), so that copies of a file are stored once.
std::string content_key(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
    return fmt::format("image-{:016x}", hash);
}

Result<std::string> read_linked_file(const LinkedFile& file) {
    const std::filesystem::path path(file.path);
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) return fail(lower_case(error.message()));
    if (size > largest_file_megabytes << 20) return fail(fmt::format("it is over {} MB", largest_file_megabytes));
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) return fail("it cannot be read");
    return bytes;
}

/// Green is kept, so an image that is already packed works as well as a grey one.
Image packed_as_roughness(Image image) {
    for (std::size_t red = 0; red < image.bytes.size(); red += 3) image.bytes[red] = image.bytes[red + 2] = 255;
    return image;
}

Result<EncodedImage> load_image(const LinkedFile& file, bool as_roughness) {
    Result<std::string> bytes = read_linked_file(file).and_then(without_metadata);
    if (!bytes) return fail(bytes.error());
    // The image is decoded even when its bytes are passed on, so that damage is reported and never exported.
    Result<Image> image = decode_image(*bytes, 3);
    if (!image) return fail(image.error());
    const std::string key = content_key(*bytes);
    if (as_roughness) {
        return owned_image(key + "-packed", ImageFormat::png, encode_png(packed_as_roughness(std::move(*image))));
    }
    const ImageFormat format = image_format(*bytes).value();
    return owned_image(key, format, std::move(*bytes));
}

Image grey_roughness(const Surface& surface) {
    const Image packed = decode_image(surface.metallic_roughness_map.bytes, 3).value();
    Image grey(packed.width, packed.height, 1);
    for (std::size_t i = 0; i < grey.bytes.size(); ++i) {
        grey.bytes[i] = static_cast<std::uint8_t>(std::lround(packed.bytes[3 * i + 1] * surface.roughness));
    }
    return grey;
}

}  // namespace

const EncodedImage* SurfaceLibrary::linked_image(const LinkedFile& file, Use use) {
    const auto [entry, is_new] = linked_.try_emplace({file, use});
    if (is_new) {
        if (Result<EncodedImage> image = load_image(file, use == Use::as_roughness)) {
            entry->second = std::move(*image);
        } else {
            std::string message =
                fmt::format("cannot use the image {}: {}", one_line(file.path), image.error().message);
            if (std::ranges::find(messages_, message) == messages_.end()) messages_.push_back(std::move(message));
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

std::vector<LinkedFile> SurfaceLibrary::used_images() const {
    std::vector<LinkedFile> files;
    for (const auto& [file_and_use, image] : linked_) {
        if (image) files.push_back(file_and_use.first);
    }
    return files;
}

Surface SurfaceLibrary::resolve(const Material& material) {
    const PresetInfo& preset = preset_info(material.preset);
    const std::string stem(preset.stem);
    Surface surface{to_linear(material.colour.value_or(preset.colour)),
                    preset.metallic,
                    preset.roughness,
                    library_map(stem + "-colour"),
                    library_map(stem + "-normal"),
                    library_map(stem + "-metallic-roughness")};
    bool broken = false;
    const auto replace = [&](EncodedImage& map, const LinkedFile& file, Use use) {
        if (file.path.empty()) return false;
        const EncodedImage* image = linked_image(file, use);
        if (image) map = *image;
        broken |= !image;
        return image != nullptr;
    };
    if (replace(surface.colour_map, material.colour_image, Use::as_it_is)) {
        // A metal would show the room it stands in, darkened by the image, and not the image.
        surface.metallic = 0;
        surface.colour = to_linear(material.colour.value_or(Colour{}));
    }
    replace(surface.normal_map, material.normal_image, Use::as_it_is);
    if (replace(surface.metallic_roughness_map, material.roughness_image, Use::as_roughness)) {
        surface.roughness = 1;
        // The map that was replaced also said where the rust is, which is nearly everywhere.
        if (material.preset == MaterialPreset::rusty) surface.metallic = 0;
    }
    if (broken) {
        surface.colour_map = library_map("placeholder");
        surface.colour = glm::vec3(1);
        surface.metallic = 0;
    }
    return surface;
}

EncodedImage grey_roughness_map(const Surface& surface) {
    return owned_image(surface.metallic_roughness_map.key + "-grey", ImageFormat::png,
                       encode_png(grey_roughness(surface)));
}

float mean_roughness(const Surface& surface) {
    const std::vector<std::uint8_t> values = grey_roughness(surface).bytes;
    return static_cast<float>(std::accumulate(values.begin(), values.end(), 0.0) / (255.0 * values.size()));
}

}  // namespace tubewright
