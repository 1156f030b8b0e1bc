#pragma once

#include <optional>
#include <vector>

#include "app/editor/editor.hpp"

namespace tubewright {

/// An arrow that moves along an axis, a square that moves in the plane across it, or an arc that turns about it.
struct GizmoPart {
    enum class Kind { arrow, square, arc };

    Kind kind;
    int axis;
    Vec3 centre;
    std::vector<Vec2> outline;  ///< on the screen: a line, a quad or a polyline

    [[nodiscard]] bool is(const GizmoPart& other) const { return kind == other.kind && axis == other.axis; }
};

/// The parts round the selection, less those seen too nearly edge on to be dragged.
[[nodiscard]] std::vector<GizmoPart> gizmo_of(const Editor& editor);

[[nodiscard]] std::optional<GizmoPart> gizmo_part_at(std::span<const GizmoPart> parts, Vec2 pixel, double pixel_scale);

}  // namespace tubewright
