#pragma once

#include <optional>

#include "app/editor/input.hpp"

namespace tubewright {

/// The axis that the user has locked: by X, Y or Z until pressed again, or the vertical while Shift is held.
class AxisLock {
public:
    /// Returns true if the event was one of its keys.
    bool handle(const InputEvent& event) {
        const int axis = static_cast<int>(event.key) - 'X';
        if (event.kind != InputEvent::Kind::key_down || event.modifiers.ctrl || axis < 0 || axis > 2) return false;
        if (!event.repeat) keyed_ = keyed_ == axis ? std::nullopt : std::optional(axis);
        return true;
    }

    void release() { keyed_.reset(); }

    [[nodiscard]] std::optional<int> axis(Modifiers modifiers) const { return modifiers.shift ? 2 : keyed_; }

private:
    std::optional<int> keyed_;
};

}  // namespace tubewright
