#include <gtest/gtest.h>

#include "core/document/parameters.hpp"
#include "core/material/presets.hpp"
#include "core/material/surface.hpp"
#include "tests/render/support/images.hpp"

namespace tubewright::test {
namespace {

Surface surface_of(MaterialPreset preset) {
    return SurfaceLibrary().resolve({preset});
}

Image decoded(const EncodedImage& map) {
    return decode_image(map.bytes, 3).value();
}

/// The mean difference between a row (axis 1) or a column (axis 0) and the one before it.
double step_before(const Image& map, int axis, int line) {
    double sum = 0;
    for (int along = 0; along < map.width; ++along) {
        glm::ivec2 here(along);
        glm::ivec2 before(along);
        here[axis] = line;
        before[axis] = (line + map.width - 1) % map.width;
        sum += glm::distance(colour_at(map, here), colour_at(map, before));
    }
    return sum / map.width;
}

/// The mean difference between the map and itself moved by so many 48ths of its width.
double mismatch(const Image& map, glm::ivec2 shift) {
    double sum = 0;
    for (int y = 0; y < map.height; y += 8) {
        for (int x = 0; x < map.width; x += 8) {
            const glm::ivec2 moved = (glm::ivec2(x, y) + (shift + 48) * map.width / 48) % map.width;
            sum += std::abs(brightness_at(map, {x, y}) - brightness_at(map, moved));
        }
    }
    return sum * 64 / (map.width * map.height);
}

TEST(Library, HasEveryPresetInOrderUnderItsOptionName) {
    const auto table = style_parameters();
    const auto names = std::ranges::find(table, "material", &ParameterInfo::name)->choices;
    ASSERT_EQ(material_presets().size(), names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        EXPECT_EQ(material_presets()[i].preset, static_cast<MaterialPreset>(i));
        EXPECT_EQ(material_presets()[i].stem, names[i]);
    }
}

TEST(Library, EveryMapTiles) {
    for (const PresetInfo& preset : material_presets()) {
        const Surface surface = surface_of(preset.preset);
        for (const EncodedImage& encoded : {surface.colour_map, surface.normal_map, surface.metallic_roughness_map}) {
            const Image map = decoded(encoded);
            ASSERT_EQ(map.width, map.height);
            for (const int axis : {0, 1}) {
                // The edge is compared with the other edges of JPEG's blocks.
                double largest_inside = 0;
                for (int line = 8; line < map.width; line += 8) {
                    largest_inside = std::max(largest_inside, step_before(map, axis, line));
                }
                EXPECT_LE(step_before(map, axis, 0), 1.15 * largest_inside + 0.25) << encoded.key << " " << axis;
            }
        }
    }
}

// The slopes of a height field have no curl, and they gain one if green is turned over.
TEST(Library, NormalMapsHaveGreenUp) {
    for (const MaterialPreset preset :
         {MaterialPreset::hemp_rope, MaterialPreset::nylon_braid, MaterialPreset::rusty}) {
        const Image map = decoded(surface_of(preset).normal_map);
        double green_up = 0;
        double green_down = 0;
        for (int y = 2; y < map.height - 2; y += 3) {
            for (int x = 2; x < map.width - 2; x += 3) {
                const double red_upward = colour_at(map, {x, y - 1}).r - colour_at(map, {x, y + 1}).r;
                const double green_rightward = colour_at(map, {x + 1, y}).g - colour_at(map, {x - 1, y}).g;
                green_up += std::abs(red_upward - green_rightward);
                green_down += std::abs(red_upward + green_rightward);
            }
        }
        EXPECT_LT(green_up, 0.7 * green_down) << preset_info(preset).label;
    }
}

TEST(Library, RopesHaveARightHandLay) {
    // Their strands rise to the right, as the middle stroke of a Z does.
    for (const auto& [preset, rise] : {std::pair(MaterialPreset::hemp_rope, 4), {MaterialPreset::wire_rope, 8}}) {
        const Image map = decoded(surface_of(preset).colour_map);
        EXPECT_LT(mismatch(map, {4, -rise}), 0.6 * mismatch(map, {-2, -rise / 2})) << preset_info(preset).label;
    }
}

TEST(Library, ATintReplacesThePresetsColour) {
    const Surface surface = SurfaceLibrary().resolve({MaterialPreset::painted, Colour{255, 128, 0}});
    EXPECT_NEAR(surface.colour.r, 1, 1e-4);
    EXPECT_NEAR(surface.colour.g, 0.21586, 1e-4);
    EXPECT_EQ(surface.colour.b, 0);
    EXPECT_EQ(surface.colour_map.key, surface_of(MaterialPreset::painted).colour_map.key);
}

}  // namespace
}  // namespace tubewright::test
