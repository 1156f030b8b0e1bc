#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/editor/editor.hpp"

namespace tubewright {

/// Something on a selected path that can be clicked or dragged. The overlay draws the same list that tools pick from.
struct Handle {
    enum class Kind { dimension, bend, belly, control, node };

    Kind kind;
    PathId path;
    std::size_t index;  ///< of the leg, or in the path's bends, hanging spans, controls or nodes
    Vec3 position;
    Vec2 pixel;
    std::string label;  ///< a dimension's
    Vec2 half_size;
    bool attached = false;  ///< of a node

    [[nodiscard]] bool is(const Handle& other) const {
        return kind == other.kind && path == other.path && index == other.index;
    }
};

/// Those that are on the screen and have room there, in the order in which to draw them.
[[nodiscard]] std::vector<Handle> handles_of(const Editor& editor);

/// The nearest under the pixel. Where they overlap, a node wins over a control, and that over a label.
[[nodiscard]] std::optional<Handle> handle_at(std::span<const Handle> handles, Vec2 pixel);

}  // namespace tubewright
