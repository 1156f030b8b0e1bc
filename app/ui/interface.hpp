#pragma once

#include <deque>

#include "app/ui/dialogs/modals.hpp"
#include "app/ui/panels/bends_panel.hpp"
#include "app/ui/panels/outliner.hpp"
#include "app/ui/viewport/floaters.hpp"

namespace tubewright {

/// The panels round the viewport, and the one queue that all input passes through. It needs no window: it ends with
/// ImGui's draw data ready to be rendered.
class Interface {
public:
    explicit Interface(Workbench& bench);
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    ~Interface();

    /// Called between frames when the font atlas has changed, so that its texture can be sent again.
    std::function<void()> on_new_fonts = [] {};

    /// The pointer is in the window's pixels.
    void push(InputEvent event);
    [[nodiscard]] bool has_input() const { return !queue_.empty(); }

    /// Gives every queued event an ImGui frame of its own, so that none is lost however long ago the last picture
    /// was drawn. `screen_scale` is the screen's pixels to a nominal one, and `now` is in seconds.
    void run(Vec2 window_size, float screen_scale, double now);

    [[nodiscard]] Ui& ui() { return ui_; }
    [[nodiscard]] const Toasts& toasts() const { return toasts_; }

private:
    void frame(const InputEvent* event);
    void lay_out();
    /// Returns true if the panels keep the key for themselves.
    bool claim_key(const InputEvent& event);
    void deliver(InputEvent event, bool pointer_on_panel, bool key_claimed);

    ImGuiContext* context_;
    Ui ui_;
    std::deque<InputEvent> queue_;
    std::optional<Vec2> pointer_;
    bool pointer_in_viewport_ = false;
    double frame_time_ = 0;
    std::string clipboard_;
    Outliner outliner_;
    BendsPanel bends_;
    Toasts toasts_;
    ContextMenu context_menu_;
    Modals modals_;
};

}  // namespace tubewright
