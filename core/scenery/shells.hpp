#pragma once

#include <cstdint>
#include <vector>

#include "core/base/vec.hpp"

namespace tubewright {

struct Model;

/// The side from which all the triangles of a closed shell run anticlockwise.
enum class Orientation { neither, outward, inward };

/// A shell is a set of triangles that are joined by their corners. A closed one is a solid, a room or a hollow.
struct Shell {
    Box bounds;
    bool closed = false;  ///< each of its edges has an even number of triangles
    Orientation facing = Orientation::neither;
    double volume = 0;           ///< known only if it faces outward or inward
    std::uint32_t triangle = 0;  ///< one of its own
};

/// A closed shell that holds air.
struct Room {
    std::uint32_t shell = 0;
    bool doubtful = false;  ///< it is empty, faces outward and stands alone, so it could as well be a solid block
};

struct Shells {
    std::vector<Shell> list;
    std::vector<std::uint32_t> of_triangle;
};

[[nodiscard]] Shells find_shells(const Model& model);

}  // namespace tubewright
