#pragma once

#include "core/io/writers/export_job.hpp"

namespace tubewright {

/// Slicers hold only floats. This is the plan's origin, or a round point nearer the mesh if that gains digits. It
/// tells the report, and warns if floats are still too coarse.
[[nodiscard]] Vec3 choose_print_origin(ExportJob& job);

}  // namespace tubewright
