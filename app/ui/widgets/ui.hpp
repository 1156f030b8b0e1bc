#pragma once

#include <imgui.h>

#include <map>
#include <optional>
#include <string>

#include "app/ui/widgets/fonts.hpp"
#include "app/ui/widgets/theme.hpp"
#include "app/workbench/workbench.hpp"

namespace tubewright {

/// A rectangle in the window's pixels.
struct Rect {
    Vec2 low{};
    Vec2 high{};

    [[nodiscard]] Vec2 size() const { return high - low; }
    [[nodiscard]] Vec2 centre() const { return (low + high) / 2.0; }
    [[nodiscard]] bool holds(Vec2 point) const {
        return point.x >= low.x && point.y >= low.y && point.x < high.x && point.y < high.y;
    }
};

[[nodiscard]] inline ImVec2 im(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

[[nodiscard]] inline Vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

/// What every panel is given.
struct Ui {
    explicit Ui(Workbench& workbench) : bench(workbench), editor(workbench.editor) {}

    Workbench& bench;
    Editor& editor;
    Fonts fonts;
    float screen_scale = 1;
    float scale = 1;  ///< screen pixels to a nominal one, with the user's own zoom
    Rect viewport;
    double now = 0;             ///< seconds
    double wake_at = infinity;  ///< when a frame is wanted even if nothing happens
    Key key = Key::none;        ///< pressed in this frame, if the panels have the keyboard
    /// A panel's control is being dragged. Its edit is committed once the button is up.
    bool previewing = false;

    /// A text field being typed in, which takes effect when it is left.
    struct Typing {
        std::string text;
        std::string original;
        bool first_press = true;  ///< the press that opened it is still held
        int frame = 0;
    };
    std::map<ImGuiID, Typing> typing;

    /// A number being changed by dragging across its field.
    struct Scrub {
        ImGuiID id;
        double start;
        float x;
    };
    std::optional<Scrub> scrub;

    /// What the pointer rests on, and since when.
    Vec2 resting_on{};
    double resting_since = 0;

    /// Where each named control was last drawn, if this is set, so that it can be found without seeing it.
    std::optional<std::map<std::string, Rect, std::less<>>> landmarks;

    [[nodiscard]] float px(float nominal) const { return nominal * scale; }
    void wake_by(double time) { wake_at = std::min(wake_at, time); }
    /// Call after a panel's preview. It is one step with the rest of a drag, or else a step at once.
    void keep_preview();
    /// Leaves the active field or slider, without entering what it holds.
    void stop_typing();
    /// Names the last control.
    void mark(std::string_view name);
};

}  // namespace tubewright
