#pragma once

#include "app/tools/navigation.hpp"
#include "app/tools/tool.hpp"

namespace tubewright {

class DrawTool;

/// Sends the viewport's events to navigation and the current tool.
class Toolbox {
public:
    explicit Toolbox(Editor& editor) : editor_(editor), navigation_(editor), tool_(type_->make(editor)) {}

    [[nodiscard]] bool is_using(const ToolType& type) const { return type_ == &type; }
    void use(const ToolType& type);
    /// Goes on drawing from the selected end node, or else from the selected path's last.
    void extend_selection();
    /// Starts drawing a path from a point of another.
    void start_branch(const TubeHit& at);

    /// Returns whether the event was used. An unused key may be a shortcut.
    bool handle(const InputEvent& event);
    /// Call this after anything has changed. It brings the editor and the feedback up to date.
    void update();
    [[nodiscard]] const Feedback& feedback() const { return feedback_; }

    /// These three are those of `Tool`.
    void settle() { tool_->settle(); }
    bool cancel_drag() { return tool_->cancel_drag(); }
    void reset() { tool_->finish(); }

    /// Whether a button that went down in the viewport is held.
    [[nodiscard]] bool holds_pointer() const { return navigation_.held() || tool_->holds_pointer(); }
    [[nodiscard]] bool drawing() const;
    /// Returns what a right-click was on, once.
    [[nodiscard]] std::optional<Hover> take_menu_request() { return std::exchange(menu_request_, std::nullopt); }

private:
    DrawTool& use_draw_tool();

    Editor& editor_;
    Navigation navigation_;
    const ToolType* type_ = &draw_tool;
    std::unique_ptr<Tool> tool_;
    Pointer pointer_;
    Feedback feedback_;
    std::optional<Hover> menu_request_;
};

}  // namespace tubewright
