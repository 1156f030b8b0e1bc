// Like Douglas-Peucker, but measured between the smoothed curves, so that the tolerance holds in every smoothing.

#include <set>

#include "core/base/box_tree.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/document/path_edits.hpp"

namespace tubewright {
namespace {

struct Sample {
    Vec3 point;
    NodeIndex node;
};

/// Points along the centreline, whose chords stay within a tenth of the tolerance of it.
std::vector<Sample> samples_of(const Path& path, double tolerance) {
    std::vector<Sample> samples;
    for (const Piece& piece : centreline_of(path).pieces) {
        const Vec3 middle = piece.tangent(0.5);
        const double turn = angle_between(piece.tangent(0), middle) + angle_between(middle, piece.tangent(1));
        const int steps =
            static_cast<int>(std::clamp(std::ceil(std::sqrt(4 * turn * piece.length / tolerance)), 1.0, 256.0));
        if (samples.empty()) samples.push_back({piece.point(0), piece.start.node});
        for (int step = 1; step <= steps; ++step) {
            samples.push_back({piece.point(static_cast<double>(step) / steps),
                               2 * step <= steps ? piece.start.node : piece.end.node});
        }
    }
    return samples;
}

/// Answers whether a point is near a sampled curve.
class Corridor {
public:
    Corridor(std::span<const Sample> samples, double width) : samples_(samples), width_(width) {
        std::vector<Box> boxes(samples.empty() ? 0 : samples.size() - 1);
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            boxes[i].add(samples[i].point);
            boxes[i].add(samples[i + 1].point);
        }
        tree_ = BoxTree(boxes);
    }

    [[nodiscard]] bool holds(const Vec3& point) const {
        const Box around = Box{point, point}.grown(width_);
        bool found = false;
        tree_.search([&](const BoxTree::Branch& branch) { return branch.box.overlaps(around); },
                     [&](std::uint32_t i) {
                         found = distance_to_segment(point, samples_[i].point, samples_[i + 1].point) <= width_;
                         return !found;
                     });
        return found;
    }

private:
    std::span<const Sample> samples_;
    double width_;
    BoxTree tree_;
};

/// The node between two others that lies furthest from their chord. After many rounds it is the middle one, which
/// bounds the number of rounds on a spiral.
std::size_t most_telling(std::span<const Node> nodes, std::size_t first, std::size_t last, int round) {
    if (round > 16) return (first + last) / 2;
    const Vec3& a = nodes[first].position;
    const Vec3& b = nodes[last].position;
    const auto between = nodes.subspan(first + 1, last - first - 1);
    const auto furthest = std::ranges::max_element(
        between, {}, [&](const Node& node) { return distance_to_segment(node.position, a, b); });
    return first + 1 + static_cast<std::size_t>(furthest - between.begin());
}

}  // namespace

Path simplified(const Path& path, double tolerance) {
    // Merging spans takes no account of elbows, so a rounded drawing is measured like any other path.
    if (path.style.tube.curve.kind().drawn_spans == DrawnSpans::followed) return with_merged_spans(path, tolerance);
    const std::size_t count = path.nodes.size();
    const std::vector<Sample> old_samples = samples_of(path, tolerance);
    const Corridor old_corridor(old_samples, 0.8 * tolerance);
    std::set<NodeId> attached;
    for (const Attachment& attachment : path.attachments) attached.insert(attachment.node);
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < count; ++i) {
        if (i == 0 || i + 1 == count || path.nodes[i].has_settings() || attached.contains(path.nodes[i].id))
            kept.push_back(i);
    }
    for (int round = 0; round < 64; ++round) {
        Path simple{path.id, path.name, path.style, {}, path.hidden, path.locked, path.attachments, path.valves};
        for (const std::size_t i : kept) simple.nodes.push_back(path.nodes[i]);
        const std::vector<Sample> samples = samples_of(simple, tolerance);
        const Corridor corridor(samples, 0.8 * tolerance);

        std::vector<bool> strays(count);
        for (const Sample& sample : old_samples)
            strays[sample.node] = strays[sample.node] || !corridor.holds(sample.point);
        for (const Sample& sample : samples) {
            if (!old_corridor.holds(sample.point)) strays[kept[sample.node]] = true;
        }
        if (std::ranges::find(strays, true) == strays.end()) return simple;

        // Spans that stray at a dropped node come first. A span's shape also depends on its neighbours, so if there
        // are none the search widens.
        const std::size_t before = kept.size();
        for (std::size_t reach = 0; kept.size() == before && reach < 2 * before; reach = 2 * reach + 1) {
            const auto place_of = [&](std::size_t node) { return strays.begin() + static_cast<std::ptrdiff_t>(node); };
            for (std::size_t gap = 0; gap + 1 < before; ++gap) {
                if (kept[gap + 1] == kept[gap] + 1) continue;
                const auto from = place_of(gap < reach ? 0 : kept[gap - reach] + 1);
                const auto to = place_of(gap + 1 + reach < before ? kept[gap + 1 + reach] : count);
                if (std::find(from, to, true) != to)
                    kept.push_back(most_telling(path.nodes, kept[gap], kept[gap + 1], round));
            }
        }
        std::ranges::sort(kept);
    }
    return path;
}

}  // namespace tubewright
