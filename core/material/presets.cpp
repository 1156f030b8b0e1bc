#include "core/material/presets.hpp"

#include <algorithm>
#include <array>

namespace tubewright {
namespace {

using enum MaterialPreset;

// Where a material has one colour it is here and its map is pale, so that any tint can take its place.
constexpr auto presets = std::to_array<PresetInfo>({
    {steel, "Steel", "steel", {212, 214, 218}, 1, 0.5F},
    {galvanised, "Galvanised", "galvanised", {214, 220, 226}, 1, 0.7F},
    {copper, "Copper", "copper", {246, 172, 134}, 1, 0.5F},
    {painted, "Painted", "painted", {196, 44, 36}, 0, 0.5F},
    {rusty, "Rusty", "rusty", {255, 255, 255}, 1, 1},
    {pvc, "PVC", "pvc", {216, 216, 212}, 0, 0.5F},
    {rubber_hose, "Rubber hose", "rubber-hose", {50, 50, 52}, 0, 0.8F},
    {conduit, "Corrugated conduit", "conduit", {168, 172, 178}, 0, 0.6F},
    {hazard, "Hazard stripe", "hazard", {250, 194, 16}, 0, 0.8F},
    {hemp_rope, "Hemp rope", "hemp-rope", {222, 192, 144}, 0, 1},
    {nylon_braid, "Nylon braid", "nylon-braid", {58, 132, 232}, 0, 0.8F},
    {wire_rope, "Wire rope", "wire-rope", {214, 216, 220}, 1, 0.8F},
    {uv_checker, "UV checker", "uv-checker", {255, 255, 255}, 0, 0.7F},
    {yarn, "Hemp yarn", "yarn", {222, 192, 144}, 0, 1},
    {filament, "Nylon filament", "filament", {58, 132, 232}, 0, 0.8F},
});

}  // namespace

std::span<const PresetInfo> material_presets() {
    return presets;
}

const PresetInfo& preset_info(MaterialPreset preset) {
    return *std::ranges::find(presets, preset, &PresetInfo::preset);
}

}  // namespace tubewright
