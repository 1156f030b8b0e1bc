#pragma once

#include <string>

#include "core/base/vec.hpp"

namespace tubewright {

/// A press becomes a drag once the pointer has moved so many nominal pixels.
inline constexpr double drag_threshold = 4;

enum class Button { left, right, middle };

/// A key that types a character goes by that character, in capitals, in the user's own layout: `key_of('Z')`.
enum class Key : int {
    none = 0,
    space = ' ',
    escape = 256,
    enter,
    tab,
    backspace,
    del,
    left,
    right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    f1,
    f2,
    f12,
    modifier,  ///< Shift, Ctrl or Alt: `InputEvent::modifiers` says which are down now
};

[[nodiscard]] constexpr Key key_of(char capital) {
    return static_cast<Key>(capital);
}

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

/// One thing that the user did. Every event says where the pointer is and which modifiers are down.
struct InputEvent {
    enum class Kind { move, press, release, scroll, key_down, key_up, text, drop, leave, blur, close };

    Kind kind = Kind::move;
    Vec2 pointer{};  ///< pixels from the top left: of the window in the queue, and of the viewport in a tool
    Modifiers modifiers;
    Button button = Button::left;
    Key key = Key::none;
    bool repeat = false;
    Vec2 scroll{};     ///< wheel notches; y is away from the user
    std::string text;  ///< UTF-8: a typed character, or a dropped file
    double time = 0;   ///< seconds

    [[nodiscard]] bool is_press(Button which) const { return kind == Kind::press && button == which; }
    [[nodiscard]] bool is_release(Button which) const { return kind == Kind::release && button == which; }
    [[nodiscard]] bool is_key(Key which) const { return kind == Kind::key_down && key == which; }
};

}  // namespace tubewright
