// Loose strokes become paths in three steps. Ends that lie within the tolerance of each other are given one joint
// number, through a hash grid. Strokes that repeat another are dropped. The rest are strung together through each joint
// at which exactly two of them meet.

#include "core/io/import/drawings/chains.hpp"

#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

#include "core/document/drawn_edits.hpp"
#include "core/io/import/drawings/close_gap.hpp"

namespace tubewright {
namespace {

struct HashOfNumbers {
    template <class Number, std::size_t count>
    std::size_t operator()(const std::array<Number, count>& numbers) const {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    }
};

/// Numbers points, with one number for those of a group that lie within the tolerance of the first of them.
class Joints {
public:
    Joints(double tolerance, std::size_t expected, std::pmr::memory_resource& memory)
        : tolerance_(tolerance), cells_(expected, &memory) {}

    std::uint32_t number(const Vec3& point, std::size_t group) {
        const Cell low = cell_of(point - tolerance_, group);
        const Cell high = cell_of(point + tolerance_, group);
        auto first = static_cast<std::uint32_t>(points_.size());
        for (Cell cell = low; cell[1] <= high[1]; ++cell[1]) {
            for (cell[2] = low[2]; cell[2] <= high[2]; ++cell[2]) {
                for (cell[3] = low[3]; cell[3] <= high[3]; ++cell[3]) {
                    for (auto [near, end] = cells_.equal_range(cell); near != end; ++near) {
                        if (glm::distance(points_[near->second], point) <= tolerance_)
                            first = std::min(first, near->second);
                    }
                }
            }
        }
        if (first < points_.size()) return first;
        points_.push_back(point);
        cells_.emplace(cell_of(point, group), first);
        return first;
    }

    [[nodiscard]] std::size_t size() const { return points_.size(); }

private:
    using Cell = std::array<std::int64_t, 4>;

    [[nodiscard]] Cell cell_of(const Vec3& point, std::size_t group) const {
        const auto index = [&](double coordinate) { return std::llround(coordinate / (8 * tolerance_)); };
        return {static_cast<std::int64_t>(group), index(point.x), index(point.y), index(point.z)};
    }

    double tolerance_;
    std::vector<Vec3> points_;
    std::pmr::unordered_multimap<Cell, std::uint32_t, HashOfNumbers> cells_;
};

/// The point at a fraction, below 1, of the stroke's spans.
Vec3 point_along(const std::vector<Node>& nodes, double fraction) {
    const double spans = fraction * static_cast<double>(nodes.size() - 1);
    const auto span = static_cast<std::size_t>(spans);
    return point_on(span_between(nodes[span], nodes[span + 1]), spans - static_cast<double>(span));
}

/// Two strokes have the same fingerprint only if one repeats the other, either way round. It avoids their middles,
/// which mirrored waves have in common.
std::array<std::uint32_t, 4> fingerprint(const std::vector<Node>& nodes, const Edge& ends, Joints& inner) {
    const Edge within{inner.number(point_along(nodes, 0.29), 0), inner.number(point_along(nodes, 0.71), 0)};
    return {std::ranges::min(ends), std::ranges::max(ends), std::ranges::min(within), std::ranges::max(within)};
}

void reverse(std::vector<Node>& nodes) {
    for (std::size_t i = nodes.size() - 1; i > 0; --i) {
        change_settings(nodes[i], [&](NodeSettings& own) { set_span_back_to(nodes[i - 1], nodes[i], own); });
    }
    nodes.front().set_settings({});
    std::ranges::reverse(nodes);
}

Stroke stroke_along(std::span<const ChainLink> chain, std::span<Stroke> strokes, std::span<const Edge> edges) {
    Stroke whole{strokes[chain.front().edge].name};
    for (const ChainLink link : chain) {
        std::vector<Node> nodes = std::move(strokes[link.edge].nodes);
        if (link.reversed) reverse(nodes);
        if (!whole.nodes.empty()) {
            close_gap(whole.nodes, nodes.front());
            whole.nodes.pop_back();
        }
        std::ranges::move(nodes, std::back_inserter(whole.nodes));
    }
    const auto joint = [&](ChainLink link, bool at_end) { return edges[link.edge][link.reversed == at_end ? 0 : 1]; };
    if (joint(chain.front(), false) == joint(chain.back(), true) && whole.nodes.size() > 2) {
        close_gap(whole.nodes, whole.nodes.front());
    }
    return whole;
}

}  // namespace

std::vector<std::vector<ChainLink>> chain_edges(std::span<const Edge> edges, std::size_t joint_count) {
    struct Meeting {
        std::uint32_t count = 0;
        std::uint32_t edges = 0;  ///< their numbers are combined by XOR, so that one of two gives the other
    };
    std::vector<Meeting> joints(joint_count);
    for (std::uint32_t edge = 0; edge < edges.size(); ++edge) {
        for (const std::uint32_t end : edges[edge]) joints[end] = {joints[end].count + 1, joints[end].edges ^ edge};
    }
    std::vector<bool> used(edges.size());
    const auto extend = [&](std::vector<ChainLink>& chain, std::uint32_t edge, bool backward) {
        for (std::uint32_t at = edges[edge][backward ? 0 : 1]; joints[at].count == 2;) {
            edge ^= joints[at].edges;
            if (used[edge]) return;
            used[edge] = true;
            const bool enters_at_end = edges[edge][1] == at;
            chain.push_back({edge, enters_at_end != backward});
            at = edges[edge][enters_at_end ? 0 : 1];
        }
    };
    std::vector<std::vector<ChainLink>> chains;
    for (std::uint32_t edge = 0; edge < edges.size(); ++edge) {
        if (used[edge]) continue;
        used[edge] = true;
        std::vector<ChainLink>& chain = chains.emplace_back(1, ChainLink{edge, false});
        if (edges[edge][0] == edges[edge][1]) continue;
        extend(chain, edge, false);
        std::ranges::reverse(chain);
        extend(chain, edge, true);
        std::ranges::reverse(chain);
    }
    return chains;
}

std::vector<Stroke> join_strokes(std::vector<Stroke> strokes, double tolerance, Join join, Skipped& skipped) {
    tolerance = std::max(tolerance, 1e-9);
    // Freeing these tables entry by entry would take as long as filling them.
    std::pmr::monotonic_buffer_resource memory;
    Joints joints(tolerance, 2 * strokes.size(), memory);
    Joints inner(tolerance, 2 * strokes.size(), memory);
    std::unordered_map<std::string, std::size_t> groups;
    std::pmr::unordered_set<std::array<std::uint32_t, 4>, HashOfNumbers> seen(strokes.size(), &memory);
    std::vector<Edge> edges;
    std::vector<Stroke> kept;
    for (Stroke& stroke : strokes) {
        const std::size_t group =
            join == Join::any_name ? 0 : groups.try_emplace(stroke.name, groups.size()).first->second;
        const Vec3& start = stroke.nodes.front().position;
        const Edge edge{joints.number(start, group), joints.number(stroke.nodes.back().position, group)};
        const auto is_at_start = [&](const Node& node) { return glm::distance(node.position, start) <= 2 * tolerance; };
        if (edge[0] == edge[1] && std::ranges::all_of(stroke.nodes, is_at_start)) {
            skipped.add("of no length");
        } else if (!seen.insert(fingerprint(stroke.nodes, edge, inner)).second) {
            skipped.add("repeated");
        } else {
            edges.push_back(edge);
            kept.push_back(std::move(stroke));
        }
    }
    strokes.clear();
    for (const std::vector<ChainLink>& chain : chain_edges(edges, joints.size())) {
        strokes.push_back(stroke_along(chain, kept, edges));
    }
    return strokes;
}

}  // namespace tubewright
