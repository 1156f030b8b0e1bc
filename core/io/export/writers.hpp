#pragma once

#include "core/io/export/export_job.hpp"

/// One function for each format. A failed write is kept by the job, so these fail only for a limit of the format.
namespace tubewright {

[[nodiscard]] Result<> write_glb(ExportJob& job);
[[nodiscard]] Result<> write_gltf(ExportJob& job);
[[nodiscard]] Result<> write_obj(ExportJob& job);
[[nodiscard]] Result<> write_stl(ExportJob& job);
[[nodiscard]] Result<> write_3mf(ExportJob& job);
[[nodiscard]] Result<> write_fbx(ExportJob& job);
[[nodiscard]] Result<> write_centreline_csv(ExportJob& job);
[[nodiscard]] Result<> write_centreline_dxf(ExportJob& job);

}  // namespace tubewright
