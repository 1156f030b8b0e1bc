#pragma once

#include "app/editor/editor.hpp"
#include "app/editor/input.hpp"

namespace tubewright {

/// Orbits, pans and zooms under every tool: by the right or middle button, by the left with Space held, by the
/// wheel, and by the arrow keys. Shift turns an orbit into a pan.
class Navigation {
public:
    explicit Navigation(Editor& editor) : editor_(editor) {}

    enum class Outcome { ignored, used, right_click };

    /// `typing` leaves the keys to whatever is being typed.
    Outcome handle(const InputEvent& event, bool typing);
    void stop();

    [[nodiscard]] bool held() const { return grip_.has_value(); }
    /// Returns true while a click would move the view and not place anything.
    [[nodiscard]] bool has_pointer() const { return space_ || (grip_ && grip_->moved); }

private:
    struct Grip {
        Button button;
        Vec2 last;
        Vec3 pivot;
        bool moved = false;
    };

    void shift_view(const Vec3& pivot, Vec2 drag, Modifiers modifiers);
    bool handle_key(const InputEvent& event);

    Editor& editor_;
    std::optional<Grip> grip_;
    bool space_ = false;
};

}  // namespace tubewright
