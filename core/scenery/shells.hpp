#pragma once

#include <cstdint>
#include <vector>

#include "core/base/vec.hpp"

namespace tubewright {

struct Model;

/// The side from which all the triangles of a closed shell run anticlockwise.
enum class Orientation { neither, outward, inward };

/// A shell is a set of triangles that are joined by their corners.
struct Shell {
    Box bounds;
    bool closed = false;  ///< each of its edges has an even number of triangles
    Orientation facing = Orientation::neither;
};

struct Shells {
    std::vector<Shell> list;
    std::vector<std::uint32_t> of_triangle;
};

[[nodiscard]] Shells find_shells(const Model& model);

}  // namespace tubewright
