#pragma once

#include <span>
#include <vector>

#include "core/curve/drawn.hpp"
#include "core/document/node_edits.hpp"

/// What keeps the arcs and cubics that nodes hold through an edit.
namespace tubewright {

/// Returns true if the path follows the arcs and cubics that its nodes hold, with its corners rounded or not.
[[nodiscard]] inline bool is_drawn(const Path& path) {
    return path.style.tube.curve.follows_drawing();
}

[[nodiscard]] inline SpanShape span_between(const Node& from, const Node& to) {
    return drawn_span(from.position, from.settings(), to.position);
}

void clear_span(NodeSettings& settings);
void copy_span(const NodeSettings& from, NodeSettings& to);
/// Makes the shape, which starts at the node, the span that leaves it.
void set_span(Node& node, const SpanShape& shape);
/// Gives the settings of `node` the span that led to it from `before`, travelled the other way.
void set_span_back_to(const Node& before, const Node& node, NodeSettings& settings);

/// Cuts the span in two at its nearest point to a place, or in the middle if that is the middle of its chord.
/// `from` keeps the first part, and the node that is returned has the second.
[[nodiscard]] Node cut_span(Node& from, const Node& to, const Vec3& place);

/// After a drawn path's nodes have moved from where they were `before`, makes each arc keep its angle and each
/// cubic its handles. Spans between two `rigid` nodes are left alone.
void carry_spans(Path& path, std::span<const Node> before, const NodeFilter& rigid = {});

/// Returns the same centreline with the smoothing `drawn`, and a node wherever two of its pieces meet. A path that
/// hangs keeps its nodes.
[[nodiscard]] Path as_drawn(const Path& path);

/// Replaces each run of a drawn path's spans with one line, arc or cubic, where that is within the tolerance.
[[nodiscard]] Path with_merged_spans(const Path& path, double tolerance);

}  // namespace tubewright
