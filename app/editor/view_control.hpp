#pragma once

#include "app/editor/editor.hpp"

/// Moves the editor's camera. Pixels are the viewport's.
namespace tubewright {

/// How far an orbit turns for each nominal pixel.
inline constexpr double degrees_per_pixel = 0.35;

/// What the view turns and zooms about: the tube or scenery under the pixel, or else the ground.
[[nodiscard]] Vec3 pivot_at(const Editor& editor, Vec2 pixel);

/// Each moves the scene as the pointer moved.
void orbit(Editor& editor, const Vec3& pivot, Vec2 drag);
void pan(Editor& editor, const Vec3& pivot, Vec2 drag);
/// A positive number of wheel notches moves in. The pivot stays where it is on the screen.
void zoom(Editor& editor, const Vec3& pivot, double notches);

/// Returns a box round the paths and the scenery.
[[nodiscard]] Box shown_bounds(const Editor& editor);
void frame(Editor& editor, const Box& box);
/// Frames everything if nothing is selected.
void frame_selection(Editor& editor);

}  // namespace tubewright
