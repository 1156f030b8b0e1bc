#include "core/io/export/level_of_detail.hpp"

#include "core/document/path_edits.hpp"

namespace tubewright {
namespace {

void halve(std::optional<int>& steps, int level) {
    if (steps) steps = std::max(1, *steps >> level);
}

}  // namespace

std::optional<Path> level_of_detail(const SceneItem& item, const ExportSettings& settings, int level) {
    const Path& full = *item.body.path;
    const Skeleton& skeleton = *item.tubes().front().skeleton;
    const bool is_rope = full.style.rope.construction != Construction::none;
    Style style = full.style;
    TubeOptions& tube = style.tube;
    if (is_rope && (settings.textured_rope || level > 0)) style.rope.strands = false;
    // A polygon's sides are its shape, not its detail.
    if (is_rope || (tube.section.shape != SectionShape::polygon && tube.section.shape != SectionShape::custom)) {
        tube.section.sides =
            std::max(3, std::min(tube.section.sides, settings.most_sides.value_or(limits::sides)) >> level);
    }
    if (level == 0 && style == full.style) return std::nullopt;

    // The texture stays where it is, though the section's perimeter changes.
    if (!is_rope && !tube.texture.tile) tube.texture.tile = skeleton.section->perimeter;
    // Halving the steps round a circle takes it four times as far from the curve.
    const double tolerance = std::min(skeleton.tolerance * (1 << 2 * level), limits::largest_length);
    if (level > 0 && (tube.tolerance || tube.section.sides == full.style.tube.section.sides)) {
        tube.tolerance = std::max(tolerance, limits::smallest_length);
    }
    halve(tube.curve.elbow.segments, level);
    halve(tube.curve.span_segments, level);
    Path path = full;
    path.style = style;
    constexpr std::size_t few_nodes = 16;
    const bool has_spare_nodes = level > 0 && path.nodes.size() > few_nodes && skeleton.centreline.hangs.empty();
    return has_spare_nodes ? simplified(path, std::min(tolerance, skeleton.section->radius / 2)) : path;
}

}  // namespace tubewright
