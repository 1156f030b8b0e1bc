#pragma once

#include <cstdint>
#include <vector>

#include "core/base/vec.hpp"

namespace tubewright {

struct Model;

/// The side from which all the triangles of a closed object run anticlockwise.
enum class Orientation { neither, outward, inward };

/// A model's objects: sets of triangles that are joined by their corners.
struct Objects {
    struct Object {
        Box bounds;
        bool closed = false;  ///< each of its edges has an even number of triangles
        Orientation facing = Orientation::neither;
    };

    std::vector<Object> list;
    std::vector<std::uint32_t> of_triangle;
};

[[nodiscard]] Objects find_objects(const Model& model);

}  // namespace tubewright
