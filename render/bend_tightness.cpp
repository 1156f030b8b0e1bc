#include "render/bend_tightness.hpp"

#include "core/base/box_tree.hpp"

namespace tubewright {
namespace {

/// `guess` is usually right or nearly so, which leaves little of the tree to search.
std::uint32_t nearest_span(const Vec3& point, const std::vector<BendSpan>& spans, const BoxTree& tree,
                           std::uint32_t guess) {
    const auto squared_distance = [&](std::uint32_t span) {
        return length_squared(point - nearest_point(point, spans[span].from, spans[span].to));
    };
    double nearest = squared_distance(guess);
    tree.search(
        [&](const BoxTree::Branch& branch) {
            return length_squared(point - glm::clamp(point, branch.box.low, branch.box.high)) < nearest;
        },
        [&](std::uint32_t item) {
            if (const double distance = squared_distance(item); distance < nearest) {
                nearest = distance;
                guess = item;
            }
            return true;
        });
    return guess;
}

}  // namespace

std::vector<BendSpan> bend_spans(const Skeleton& skeleton) {
    std::vector<BendSpan> spans;
    spans.reserve(skeleton.rings.size());
    for (std::size_t i = 1; i < skeleton.rings.size(); ++i) {
        const Ring& from = skeleton.rings[i - 1];
        const Ring& to = skeleton.rings[i];
        if (!to.joined || from.centre == to.centre) continue;
        // On a circle, the chord between the unit tangents is the chord between the points over the radius.
        const double curvature = glm::distance(from.tangent, to.tangent) / glm::distance(from.centre, to.centre);
        const double reach = std::max(from.radius, to.radius) * skeleton.reach;
        spans.push_back({from.centre, to.centre, static_cast<float>(to.curved ? reach * curvature : 0)});
    }
    return spans;
}

std::vector<TightnessRun> tightness_runs(const Mesh& mesh, const std::vector<BendSpan>& spans) {
    const auto triangles = static_cast<std::uint32_t>(mesh.triangle_count());
    if (spans.empty()) return {{0, triangles, 0}};
    std::vector<Box> boxes;
    boxes.reserve(spans.size());
    for (const BendSpan& span : spans) boxes.push_back({glm::min(span.from, span.to), glm::max(span.from, span.to)});
    const BoxTree tree(boxes);
    std::uint32_t span = 0;
    std::vector<TightnessRun> runs;
    for (std::uint32_t triangle = 0; triangle < triangles; ++triangle) {
        const auto corner = [&](int which) { return mesh.world_position(mesh.indices[3 * triangle + which]); };
        span = nearest_span((corner(0) + corner(1) + corner(2)) / 3.0, spans, tree, span);
        const auto level = static_cast<std::uint8_t>(std::lround(255 * std::min(spans[span].tightness, 1.0F)));
        if (runs.empty() || runs.back().level != level) runs.push_back({triangle, 0, level});
        ++runs.back().triangles;
    }
    return runs;
}

}  // namespace tubewright
