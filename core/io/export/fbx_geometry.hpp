#pragma once

#include "core/io/export/fbx_records.hpp"
#include "core/io/export/material_list.hpp"

namespace tubewright {

inline constexpr double fbx_units_per_metre = 100;
/// A shape's triangles are counted as done in the job this many times.
inline constexpr std::size_t fbx_passes = 4;

/// Adds what a Geometry record holds. Returns the materials that its faces number, as indices into the list.
std::vector<std::size_t> add_fbx_geometry(ExportJob& job, const ExportShape& shape, const MaterialList& materials,
                                          FbxRecords& fbx);

}  // namespace tubewright
