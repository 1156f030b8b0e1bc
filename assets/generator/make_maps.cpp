// Writes the library's maps and the studio lighting into a folder: tubewright_make_maps FOLDER [NAME...]

#include <fmt/core.h>
#include <stb_image_write.h>

#include <array>
#include <glm/gtc/color_space.hpp>

#include "assets/generator/patterns.hpp"
#include "assets/generator/studio.hpp"
#include "core/material/image.hpp"
#include "core/material/presets.hpp"
#include "render/studio.hpp"

namespace tubewright::generator {
namespace {

/// Patterns are sampled this many times along a side, and averaged down to each map's size.
constexpr int samples = 2048;
/// Above 90, stb keeps colour at full resolution, which normals and packed channels need.
constexpr int jpeg_quality = 91;

struct Recipe {
    Pattern pattern;
    int colour_size;
    int normal_size;
    int roughness_size;
};

/// In the order of `MaterialPreset`.
constexpr auto recipes = std::to_array<Recipe>({
    {steel, 512, 512, 512},
    {galvanised, 1024, 256, 512},
    {copper, 512, 512, 512},
    {painted, 128, 512, 256},
    {rusty, 1024, 512, 512},
    {pvc, 256, 512, 256},
    {rubber_hose, 512, 512, 256},
    {conduit, 512, 512, 256},
    {hazard, 1024, 512, 256},
    {hemp_rope, 1024, 1024, 256},
    {nylon_braid, 1024, 1024, 256},
    {wire_rope, 1024, 1024, 512},
    {uv_checker, 1024, 512, 64},
    {yarn, 512, 512, 128},
    {filament, 256, 256, 128},
});

class Tile {
public:
    explicit Tile(Pattern pattern) {
        texels_.reserve(samples * samples);
        for (int y = 0; y < samples; ++y) {
            for (int x = 0; x < samples; ++x) texels_.push_back(pattern((Vec2(x, y) + 0.5) / double{samples}));
        }
    }

    [[nodiscard]] const Texel& at(int x, int y) const {
        return texels_[wrapped(y, samples) * samples + wrapped(x, samples)];
    }

    /// Red points right and green up the image, while y counts down it.
    [[nodiscard]] Vec3 normal(int x, int y) const {
        return glm::normalize(
            Vec3(at(x - 1, y).height - at(x + 1, y).height, at(x, y + 1).height - at(x, y - 1).height, 2.0 / samples));
    }

private:
    std::vector<Texel> texels_;
};

/// Each pixel is `encode` of the mean of its samples, from 0 to 1.
Image averaged(int size, const auto& sample, const auto& encode) {
    const int span = samples / size;
    Image image(size, size, 3);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            Vec3 sum(0);
            for (int i = 0; i < span * span; ++i) sum += sample(x * span + i % span, y * span + i / span);
            const Vec3 value = glm::round(glm::clamp(encode(sum / (1.0 * span * span)), 0.0, 1.0) * 255.0);
            for (int channel = 0; channel < 3; ++channel) {
                image.pixel(x, y)[channel] = static_cast<std::uint8_t>(value[channel]);
            }
        }
    }
    return image;
}

Image colour_map(const Tile& tile, int size) {
    return averaged(
        size, [&](int x, int y) { return tile.at(x, y).colour; },
        [](const Vec3& colour) { return glm::convertLinearToSRGB(colour, 2.4); });
}

Image normal_map(const Tile& tile, int size) {
    return averaged(
        size, [&](int x, int y) { return tile.normal(x, y); },
        [](const Vec3& normal) { return glm::normalize(normal) * 0.5 + 0.5; });
}

Image metallic_roughness_map(const Tile& tile, int size, double roughness_factor) {
    return averaged(
        size, [&](int x, int y) { return Vec3(1, tile.at(x, y).roughness, tile.at(x, y).metallic); },
        [&](const Vec3& packed) { return packed / Vec3(1, roughness_factor, 1); });
}

bool write_jpeg(const std::string& file, const Image& image) {
    return stbi_write_jpg(file.c_str(), image.width, image.height, 3, image.bytes.data(), jpeg_quality) != 0;
}

bool write_png(const std::string& file, const Image& image) {
    return stbi_write_png(file.c_str(), image.width, image.height, 3, image.bytes.data(), 0) != 0;
}

bool write_material(const std::string& folder, const PresetInfo& preset) {
    const Recipe& recipe = recipes.at(static_cast<std::size_t>(preset.preset));
    const Tile tile(recipe.pattern);
    const std::string stem = fmt::format("{}/maps/{}", folder, preset.stem);
    return write_jpeg(stem + "-colour.jpg", colour_map(tile, recipe.colour_size)) &&
           write_jpeg(stem + "-normal.jpg", normal_map(tile, recipe.normal_size)) &&
           write_jpeg(stem + "-metallic-roughness.jpg",
                      metallic_roughness_map(tile, recipe.roughness_size, preset.roughness));
}

bool write_studio(const std::string& folder) {
    return stbi_write_hdr((folder + "/studio.hdr").c_str(), studio::layer_size, studio::layer_size * studio::layers, 3,
                          &studio_layers().front().x) != 0;
}

/// With no names, writes everything.
bool write_named(const std::string& folder, const std::vector<std::string_view>& names) {
    const auto wanted = [&](std::string_view name) { return names.empty() || std::ranges::count(names, name) > 0; };
    for (const PresetInfo& preset : material_presets()) {
        if (wanted(preset.stem) && !write_material(folder, preset)) return false;
    }
    if (wanted("studio") && !write_studio(folder)) return false;
    return !wanted("placeholder") || write_png(folder + "/maps/placeholder.png", colour_map(Tile(placeholder), 256));
}

}  // namespace
}  // namespace tubewright::generator

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
    if (count >= 2 && tubewright::generator::write_named(arguments[1], {arguments + 2, arguments + count})) return 0;
    fmt::print(stderr, "usage: tubewright_make_maps FOLDER [NAME...], where FOLDER/maps can be written to\n");
    return 2;
}
