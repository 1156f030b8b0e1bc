#pragma once

#include "core/curve/centreline.hpp"

/// What the tracers in smoothings.hpp build a centreline with.
namespace tubewright {

/// A path's knots, with the wrapping round that a closed one needs.
struct KnotChain {
    std::span<const Knot> knots;
    bool closed;

    [[nodiscard]] std::size_t leg_count() const { return knots.size() - (closed ? 0 : 1); }
    [[nodiscard]] std::size_t next(std::size_t i) const { return i + 1 == knots.size() ? 0 : i + 1; }
    [[nodiscard]] std::size_t previous(std::size_t i) const { return (i == 0 ? knots.size() : i) - 1; }
    [[nodiscard]] bool is_corner(std::size_t i) const { return closed || (i > 0 && i + 1 < knots.size()); }
};

template <class Shape>
void append_piece(Centreline& centreline, const Shape& shape, double length, const PieceEnd& start, const PieceEnd& end,
                  int steps = 0) {
    // It is built in place, as copying a struct that was just written stalls the processor.
    Piece& piece = centreline.pieces.emplace_back();
    std::construct_at(&piece.shape, shape);
    piece.distance = centreline.length;
    piece.length = length;
    piece.start = start;
    piece.end = end;
    piece.steps = steps;
    centreline.length += length;
}

[[nodiscard]] inline PieceEnd leaving(const Knot& knot) {
    return {knot.radius_out, knot.roll, knot.first_node};
}

[[nodiscard]] inline PieceEnd arriving_at(const Knot& knot) {
    return {knot.radius_in, knot.roll, knot.first_node};
}

/// Appends the whole leg between two knots.
inline void append_leg(Centreline& centreline, const Knot& from, const Knot& to) {
    append_piece(centreline, Line{}, from.chord, leaving(from), arriving_at(to));
    Line& line = std::get<Line>(centreline.pieces.back().shape);
    line.start = from.position;
    line.end = to.position;
    line.direction = from.direction;
}

/// Appends the curve between two knots. It becomes a line if it is straight and its steps are not fixed.
void append_span(Centreline& centreline, const Knot& from, const Knot& to, const Cubic& cubic,
                 std::optional<int> steps);

}  // namespace tubewright
