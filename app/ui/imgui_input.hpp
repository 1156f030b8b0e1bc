#pragma once

#include "app/editor/input.hpp"

/// Feeds events to ImGui. Its versions differ in how, and only this file knows.
namespace tubewright {

/// Call once for a new context.
void set_up_imgui_input();

/// Call before each frame: with at most one event, since ImGui before 1.87 sees only one change a frame.
/// A key is held for that frame only, so it repeats as the system repeats it, however long the frames are.
void feed_imgui(const InputEvent* event);

}  // namespace tubewright
