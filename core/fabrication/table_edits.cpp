#include "core/fabrication/table_edits.hpp"

#include <map>

#include "core/document/bundle.hpp"
#include "core/document/node_edits.hpp"

namespace tubewright {
namespace {

/// A corner runs far out from its arc as its angle nears 180 degrees, so a deep bend is made of several.
int corners_for(const BendRow& bend, bool had_one) {
    if (bend.angle <= (had_one ? 179 : 135)) return 1;
    return static_cast<int>(std::ceil(bend.angle / 90 - 1e-6));
}

/// Corners whose arcs touch stand this much further apart, or far from the origin, rounding would shrink the arcs.
double rounding_at(const Vec3& point) {
    return 32 * std::numeric_limits<double>::epsilon() * largest_part(point);
}

struct InLine {
    NodeIndex node;
    double fraction;  ///< of the way along its straight
};

/// The nodes that lie along each straight, under the corner that ends it, or `no_node` for the last.
std::map<NodeIndex, std::vector<InLine>> nodes_in_line(const Path& path) {
    std::map<NodeIndex, std::vector<InLine>> found;
    const Result<BendTable> table = bend_table(path, centreline_of(path));
    if (!table) return found;
    const BentShape shape = shape_of(*table);
    NodeIndex next = 1;
    for (std::size_t i = 0; i <= table->bends.size(); ++i) {
        const BendRow bend = i < table->bends.size() ? table->bends[i] : BendRow{};
        const auto [from, to] = shape.straight(i);
        for (; next < std::min<std::size_t>(bend.node, path.nodes.size() - 1); ++next) {
            const double fraction = glm::dot(path.nodes[next].position - from, to - from) / length_squared(to - from);
            if (table->straight(i) > 0 && fraction > 0 && fraction < 1) found[bend.node].push_back({next, fraction});
        }
        next = bend.last_node + 1;
    }
    return found;
}

/// One that the die or the path already has, if a bend uses it, so that as few nodes as possible need their own.
double shared_radius(const Style& style, const BendTable& table) {
    const double usual = usual_bend_radius(style);
    const bool used = table.bends.empty() || std::ranges::count(table.bends, usual, &BendRow::radius) > 0;
    return used || style.bender.die_radius ? usual : table.bends.front().radius;
}

class NodeBuilder {
public:
    NodeBuilder(const Path& old, double radius)
        : old_(old),
          radius_(radius),
          has_corners_(old.style.tube.curve.kind().takes("bend-radius") && !old.style.tube.curve.follows_drawing()),
          has_ends_(!old.style.tube.curve.closed && old.nodes.size() > 1) {
        for (const Node& node : old.nodes) last_id_ = std::max(last_id_, node.id);
        if (has_corners_ && has_ends_) in_line_ = nodes_in_line(old);
    }

    std::vector<Node> build(const BendTable& table) && {
        const BentShape shape = shape_of(table);
        add(has_ends_ ? 0 : no_node, shape.start);
        for (std::size_t i = 0; i < table.bends.size(); ++i) {
            const BendRow& bend = table.bends[i];
            if (bend.node != no_node) add_in_line(bend.node, shape.straight(i));
            add_corners(bend, shape.arcs[i]);
        }
        if (std::abs(table.last_straight) < rounding_at(shape.end))
            shift_ += shape.last_direction * rounding_at(shape.end);
        add_in_line(no_node, shape.straight(table.bends.size()));
        add(has_ends_ ? static_cast<NodeIndex>(old_.nodes.size() - 1) : no_node, shape.end);
        return std::move(nodes_);
    }

private:
    /// What shaped the old curve is dropped, and what sizes and rolls the tube is kept.
    void add(NodeIndex was, const Vec3& position, std::optional<double> bend_radius = {}) {
        const bool survives = was < old_.nodes.size();
        const NodeSettings own = survives ? old_.nodes[was].settings() : NodeSettings{};
        Node& node = nodes_.emplace_back(position + shift_, survives ? old_.nodes[was].id : ++last_id_);
        // Numbers that were round stay so.
        if (survives && glm::distance(node.position, old_.nodes[was].position) < 1e-12)
            node.position = old_.nodes[was].position;
        node.set_settings(
            {.radius = own.radius, .radius_after = own.radius_after, .roll = own.roll, .bend_radius = bend_radius});
    }

    void add_in_line(NodeIndex before, const std::pair<Vec3, Vec3>& straight) {
        const auto found = in_line_.find(before);
        if (found == in_line_.end()) return;
        for (const auto [node, fraction] : found->second)
            add(node, glm::mix(straight.first, straight.second, fraction));
    }

    void add_corners(const BendRow& bend, const Arc& arc) {
        const bool known = has_corners_ && bend.node != no_node;
        const int count = corners_for(bend, known && bend.node == bend.last_node);
        const double setback = arc.radius * std::tan(arc.angle / count / 2);
        for (int i = 0; i < count; ++i) {
            NodeIndex was = i == 0 ? bend.node : no_node;
            if (i > 0 && i == count - 1 && bend.last_node != bend.node) was = bend.last_node;
            const double t = static_cast<double>(i) / count;
            if (i > 0 || std::abs(bend.straight) < rounding_at(arc.start))
                shift_ += arc.tangent(t) * rounding_at(arc.start);
            add(known ? was : no_node, arc.point(t) + arc.tangent(t) * setback,
                bend.radius == radius_ && !bend.pinned ? std::nullopt : std::optional(bend.radius));
        }
    }

    const Path& old_;
    double radius_;
    bool has_corners_;
    bool has_ends_;
    NodeId last_id_ = 0;
    Vec3 shift_{};
    std::map<NodeIndex, std::vector<InLine>> in_line_;
    std::vector<Node> nodes_;
};

}  // namespace

void apply_bend_table(Path& path, const BendTable& table) {
    const Path old = path;
    CurveOptions& curve = path.style.tube.curve;
    curve.elbow.bend_radius = shared_radius(old.style, table);
    curve.elbow.setback.reset();
    curve.smoothing = Smoothing::elbow;
    curve.keep_curves = false;
    curve.closed = false;
    path.nodes = NodeBuilder(old, *curve.elbow.bend_radius).build(table);
}

double usual_bend_radius(const Style& style) {
    return style.bender.die_radius.value_or(bend_radius_of(style));
}

}  // namespace tubewright
