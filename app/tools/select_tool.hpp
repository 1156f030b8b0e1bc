#pragma once

#include "app/tools/axis_lock.hpp"
#include "app/tools/drags.hpp"
#include "app/tools/tool.hpp"
#include "app/tools/typed_length.hpp"

namespace tubewright {

/// Selects by click and by box, and drags whatever the pointer is on.
class SelectTool final : public Tool {
public:
    explicit SelectTool(Editor& editor) : editor_(editor) {}

    /// The Draw tool has a Select tool of its own, without the gizmo.
    bool with_gizmo = true;

    [[nodiscard]] Hover hover_at(Vec2 pixel) const;
    /// Returns true from a press to its release, and while a dimension is being retyped.
    [[nodiscard]] bool busy() const { return press_.has_value() || typed_.is_open(); }
    [[nodiscard]] bool typing() const override { return typed_.is_open(); }
    [[nodiscard]] bool holds_pointer() const override { return busy() && !typing(); }

    Outcome handle(const InputEvent& event, const Pointer& pointer) override;
    Outcome right_click(const Pointer& pointer, std::optional<Hover>& menu) override;
    /// The node that was last clicked and not dragged. It is given once.
    [[nodiscard]] std::optional<NodeHit> take_clicked_node() { return std::exchange(clicked_node_, std::nullopt); }
    /// Selects what is under the pointer, unless it is selected already.
    void select(const Hover& hover);

    /// Each ends a drag or a retyping: the first keeps the drag, and the second undoes it.
    void settle() override;
    bool cancel_drag() override;

    void update(const Pointer& pointer, Feedback& feedback) override;

private:
    struct Press {
        Vec2 pixel;
        Hover hover;
        bool adding;
    };

    /// Returns whether the event was used.
    bool handle_gesture(const InputEvent& event);
    void cancel();
    void press(const InputEvent& event);
    bool handle_while_pressed(const InputEvent& event);
    void double_click(const Hover& hover);
    void click();
    void let_go();
    void follow(const InputEvent& event);
    [[nodiscard]] std::unique_ptr<Drag> start_drag();
    void type(const InputEvent& event);

    Editor& editor_;
    std::optional<Press> press_;
    std::unique_ptr<Drag> drag_;
    Selection before_drag_;
    Feedback drag_feedback_;
    AxisLock lock_;
    std::optional<InputEvent> last_press_;
    std::optional<NodeHit> clicked_node_;
    std::optional<Handle> dimension_;
    TypedLength typed_;
};

}  // namespace tubewright
