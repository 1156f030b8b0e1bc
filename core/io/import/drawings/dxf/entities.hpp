#pragma once

#include <span>

#include "core/io/import/drawings/dxf/records.hpp"
#include "core/io/import/drawings/pen.hpp"

namespace tubewright {

/// Draws a line, arc, circle, ellipse, polyline or spline, and returns false for any other entity.
/// `vertices` are those that follow a POLYLINE. It may change the pen's placement.
[[nodiscard]] Result<bool> draw_entity(const DxfRecord& entity, std::span<const DxfRecord> vertices, Pen& pen);

[[nodiscard]] Result<> draw_spline(const DxfRecord& spline, Pen& pen);

/// Returns the transform from the coordinates of an entity's own plane to those of its block.
[[nodiscard]] Transform plane_of(const DxfRecord& entity);

}  // namespace tubewright
