#include "core/curve/centreline.hpp"

#include "core/curve/hang.hpp"

namespace tubewright {

const Piece& Centreline::piece_at(double distance) const {
    const auto after = std::ranges::upper_bound(pieces, distance, {}, &Piece::distance);
    return after == pieces.begin() ? *after : *(after - 1);
}

NodeIndex Centreline::node_near(double distance) const {
    const Piece& piece = piece_at(distance);
    return distance - piece.distance <= piece.length / 2 ? piece.start.node : piece.end.node;
}

void append_span(Centreline& centreline, const Knot& from, const Knot& to, const Cubic& cubic,
                 std::optional<int> steps) {
    if (!steps && cubic.is_straight()) {
        append_leg(centreline, from, to);
    } else {
        append_piece(centreline, cubic, cubic.length(), leaving(from), arriving_at(to), steps.value_or(0));
    }
}

void trace_centreline(std::span<const Knot> knots, const CurveOptions& options, double reach, Centreline& centreline) {
    centreline.pieces.clear();
    centreline.bends.clear();
    centreline.unrounded.clear();
    centreline.joints.clear();
    centreline.controls.clear();
    centreline.hangs.clear();
    centreline.closed = options.closed;
    centreline.length = 0;
    if (knots.size() < 2) return;
    if (has_hanging_span(knots, options)) return hang_spans(knots, options, reach, centreline);

    centreline.pieces.reserve(knots.size() * options.kind().pieces_per_leg);
    options.kind().trace(knots, options, reach, centreline);
}

}  // namespace tubewright
