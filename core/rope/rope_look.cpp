#include "core/rope/rope_look.hpp"

#include "core/rope/lay.hpp"

namespace tubewright {
namespace {

/// Counts the strands that cross one repeat of the material's maps, each way, if they picture a rope.
std::optional<Vec2> strands_pictured(MaterialPreset preset) {
    if (preset == MaterialPreset::hemp_rope) return Vec2(3, 3);
    if (preset == MaterialPreset::wire_rope) return Vec2(6, 3);
    if (preset == MaterialPreset::nylon_braid) return Vec2(12, 8);
    return std::nullopt;
}

}  // namespace

MaterialPreset usual_material(Construction construction) {
    if (construction == Construction::none) return Material{}.preset;
    if (construction == Construction::chain) return MaterialPreset::galvanised;
    if (construction == Construction::braid) return MaterialPreset::nylon_braid;
    return is_wire(construction) ? MaterialPreset::wire_rope : MaterialPreset::hemp_rope;
}

Material strand_material(Material material) {
    if (material.preset == MaterialPreset::hemp_rope) material.preset = MaterialPreset::yarn;
    if (material.preset == MaterialPreset::nylon_braid) material.preset = MaterialPreset::filament;
    if (material.preset == MaterialPreset::wire_rope) material.preset = MaterialPreset::steel;
    return material;
}

void picture_lay(const Style& style, double length, Mesh& mesh) {
    const std::optional<Vec2> pictured = strands_pictured(style.material.preset);
    if (!pictured || style.tube.texture != TextureOptions{}) return;
    const SectionOptions& section = style.tube.section;
    const bool closed = style.tube.curve.closed;
    const double girths = length / (2 * pi * section.radius);
    const double turns = strand_turns(style.rope, length / section.radius, closed);
    const Vec2 repeats = Vec2(1, turns) * static_cast<double>(strand_count(style.rope.construction)) / *pictured;
    const glm::vec2 scale(repeats.x, repeats.y / (closed ? std::max(1.0, std::round(girths)) : girths));
    for (Vertex& vertex : mesh.vertices) vertex.uv *= scale;
}

}  // namespace tubewright
