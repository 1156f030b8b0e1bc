#pragma once

#include "core/io/writers/export_job.hpp"

namespace tubewright {

/// Slicers hold only floats. This is the plan's origin, or a round point nearer the mesh if that gains digits. It
/// tells the report, warns if floats are still coarse, and fails if they would run a tube's corners together.
[[nodiscard]] Result<Vec3> choose_print_origin(ExportJob& job);

}  // namespace tubewright
