#pragma once

#include "app/ui/widgets/canvas.hpp"

namespace tubewright {

/// The selected paths' legs, nodes and dimensions, what their smoothing did, and the marks of problems.
void draw_path_overlay(Ui& ui, Canvas& canvas, const Hover& hover);

/// The tool's work plane, guides, gizmo and readout.
void draw_tool_overlay(Ui& ui, Canvas& canvas, const Feedback& feedback);

/// A dashed line down to the ground, and a mark where it lands.
void draw_drop_line(Canvas& canvas, const Vec3& point);

}  // namespace tubewright
