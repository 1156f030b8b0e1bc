#pragma once

#include "core/io/export/export_job.hpp"

/// These checks are for formats whose vertices are floats. Each warns in the report if floats are coarse for the tubes,
/// and fails if they would run a tube's corners together.
namespace tubewright {

/// Returns the plan's origin, or a round point nearer the mesh if that gains digits, which the report is then told of.
[[nodiscard]] Result<Vec3> choose_print_origin(ExportJob& job);

/// Merged paths share one origin, however far apart they are.
[[nodiscard]] Result<> check_merged_floats(ExportJob& job);

}  // namespace tubewright
