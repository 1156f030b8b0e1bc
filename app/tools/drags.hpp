#pragma once

#include <memory>

#include "app/editor/input.hpp"
#include "app/tools/feedback.hpp"

/// The things that a held button can do. Each previews its edit as the pointer moves; its owner commits or cancels.
namespace tubewright {

struct DragInput {
    Vec2 pixel;
    Modifiers modifiers;
    std::optional<int> locked_axis;
};

class Drag {
public:
    Drag() = default;
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;
    virtual ~Drag() = default;

    virtual void move(const DragInput& input, Feedback& feedback) = 0;
};

/// Each starts from the pixel where the button went down.
/// The selection follows one of its nodes, at the same height unless an axis is locked.
[[nodiscard]] std::unique_ptr<Drag> drag_selection(Editor& editor, Vec2 pixel, const NodeHit& by);
/// A straight moves parallel to itself.
[[nodiscard]] std::unique_ptr<Drag> drag_leg(Editor& editor, Vec2 pixel, const TubeHit& leg);
[[nodiscard]] std::unique_ptr<Drag> drag_gizmo(Editor& editor, Vec2 pixel, const GizmoPart& part);
[[nodiscard]] std::unique_ptr<Drag> drag_control(Editor& editor, Vec2 pixel, const Handle& handle);
/// An elbow's centre, which sets its radius.
[[nodiscard]] std::unique_ptr<Drag> drag_bend(Editor& editor, const Handle& handle);
/// A hanging span's low point, which sets its slack.
[[nodiscard]] std::unique_ptr<Drag> drag_belly(Editor& editor, Vec2 pixel, const Handle& handle);
[[nodiscard]] std::unique_ptr<Drag> drag_box(Editor& editor, Vec2 pixel, bool adding);

}  // namespace tubewright
