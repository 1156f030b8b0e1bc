#pragma once

#include <array>
#include <memory>

#include "app/editor/panel.hpp"
#include "app/tools/feedback.hpp"

namespace tubewright {

/// A tool is a state machine over plain events. It changes the document only through the editor, and says what to show
/// only through `Feedback`.
class Tool {
public:
    /// What became of an event.
    enum class Outcome {
        ignored,  ///< a key may then be a shortcut
        used,
        done,  ///< the Select tool takes over
    };

    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual Outcome handle(const InputEvent& event, const Pointer& pointer) = 0;
    /// This is called after anything has changed.
    virtual void update(const Pointer& pointer, Feedback& feedback) = 0;
    /// A tool that wants the context menu sets `menu` to what the menu is for.
    virtual Outcome right_click(const Pointer& /*pointer*/, std::optional<Hover>& /*menu*/) { return Outcome::done; }

    /// Ends any drag, keeping what it did, so that another edit can be made.
    virtual void settle() {}
    /// Undoes any drag in progress, and returns whether there was one.
    virtual bool cancel_drag() { return false; }
    /// Ends all that is in progress, before another tool or another document is taken up.
    virtual void finish() { settle(); }

    /// While it is typing, digits do not move the camera.
    [[nodiscard]] virtual bool typing() const { return false; }
    /// Whether a button that went down in the viewport is held.
    [[nodiscard]] virtual bool holds_pointer() const { return false; }
};

/// One row of the table of tools, from which the toolbar, the keys and the key sheet are made.
struct ToolType {
    std::string_view name;  ///< of its action
    std::string_view label;
    char key;
    const char* icon;  ///< a glyph of Font Awesome 4
    std::unique_ptr<Tool> (*make)(Editor&);
    std::optional<Panel> panel{};  ///< the tab that opens with it
};

template <class Concrete>
std::unique_ptr<Tool> make_tool(Editor& editor) {
    return std::make_unique<Concrete>(editor);
}

/// Each is defined in its tool's own file.
extern const ToolType select_tool, draw_tool, valve_tool;
inline constexpr std::array tool_types{&select_tool, &draw_tool, &valve_tool};

}  // namespace tubewright
