#include "core/io/export/material_list.hpp"

#include <fmt/core.h>

#include "core/material/presets.hpp"
#include "core/material/srgb.hpp"

namespace tubewright {
namespace {

std::string name_of(const Material& material) {
    std::string name(preset_info(material.preset).stem);
    if (material != Material{material.preset, material.colour}) name += "-custom";
    if (const std::optional<Colour> colour = material.colour) {
        name += fmt::format("-{:02x}{:02x}{:02x}", colour->red, colour->green, colour->blue);
    }
    return name;
}

}  // namespace

MaterialList::MaterialList(ExportJob& job) {
    SurfaceLibrary library;
    DistinctNames names;
    for (const ExportShape& shape : job.plan.shapes) {
        for (const PlacedPart& placed : shape.parts) {
            const Material& material = placed.part->material;
            if (!indices_.try_emplace(material, entries_.size()).second) continue;
            entries_.push_back({names.take(name_of(material)), library.resolve(material)});
        }
    }
    for (const LinkedFile& image : library.used_images()) job.note_image(image.path);
    job.report.warnings.insert(job.report.warnings.end(), library.messages().begin(), library.messages().end());
}

EncodedImage tinted_colour_map(const Surface& surface) {
    if (surface.colour == glm::vec3(1)) return surface.colour_map;
    Result<Image> image = decode_image(surface.colour_map.bytes, 3);
    if (!image) return surface.colour_map;
    std::array<std::array<std::uint8_t, 256>, 3> tinted{};
    for (int level = 0; level < 256; ++level) {
        const auto grey = static_cast<std::uint8_t>(level);
        const glm::vec3 colour = glm::convertLinearToSRGB(to_linear({grey, grey, grey}) * surface.colour) * 255.0F;
        for (int channel = 0; channel < 3; ++channel)
            tinted[channel][level] = static_cast<std::uint8_t>(std::lround(colour[channel]));
    }
    for (std::size_t i = 0; i < image->bytes.size(); ++i) image->bytes[i] = tinted[i % 3][image->bytes[i]];
    const auto png = std::make_shared<const std::string>(encode_png(*image));
    return {
        fmt::format("{}-{:02x}{:02x}{:02x}", surface.colour_map.key, tinted[0][255], tinted[1][255], tinted[2][255]),
        ImageFormat::png, *png, png};
}

}  // namespace tubewright
