#pragma once

#include "core/base/limits.hpp"
#include "core/document/parameters.hpp"
#include "core/io/import.hpp"

/// What the command line and the editor's preview both offer for an import.
namespace tubewright {

inline constexpr ParameterInfo import_scale{"scale",           "Scale", "Multiplies every length in the file.",
                                            ValueKind::number, 1e-6,    1e6};
inline constexpr ParameterInfo import_tolerance{
    "simplify",        "Simplify", "Removes nodes, moving the centreline by no more than this. 0 keeps them all.",
    ValueKind::length, 0,          limits::largest_length};

}  // namespace tubewright
