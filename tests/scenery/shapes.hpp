#pragma once

#include <vector>

#include "core/scenery/model.hpp"

namespace tubewright {

using Triangles = std::vector<Triangle>;

/// A parallelogram, as `cuts` x `cuts` pairs of triangles.
inline void add_sheet(Triangles& triangles, const Vec3& corner, const Vec3& u, const Vec3& v, int cuts = 1) {
    const auto at = [&](int i, int j) { return corner + u * (1.0 * i / cuts) + v * (1.0 * j / cuts); };
    for (int i = 0; i < cuts; ++i) {
        for (int j = 0; j < cuts; ++j) {
            triangles.push_back({at(i, j), at(i + 1, j), at(i + 1, j + 1)});
            triangles.push_back({at(i, j), at(i + 1, j + 1), at(i, j + 1)});
        }
    }
}

/// The six faces of a box, not all wound the same way.
inline void add_box(Triangles& triangles, const Vec3& low, const Vec3& high, int cuts = 1) {
    const auto edge = [&](int axis) {
        Vec3 along{};
        along[axis % 3] = (high - low)[axis % 3];
        return along;
    };
    for (int axis = 0; axis < 3; ++axis) {
        add_sheet(triangles, low, edge(axis + 1), edge(axis + 2), cuts);
        add_sheet(triangles, low + edge(axis), edge(axis + 1), edge(axis + 2), cuts);
    }
}

/// The same, all wound to be seen from outside, or else all from inside.
inline void add_wound_box(Triangles& triangles, const Box& box, bool outward = true) {
    const std::size_t first = triangles.size();
    add_box(triangles, box.low, box.high);
    for (Triangle& t : std::span(triangles).subspan(first)) {
        if ((glm::dot(glm::cross(t[1] - t[0], t[2] - t[0]), t[0] - box.centre()) > 0) != outward) std::swap(t[1], t[2]);
    }
}

inline std::vector<ModelPtr> models_of(const Triangles& triangles) {
    return {std::make_shared<const Model>(make_model("test", triangles).value())};
}

}  // namespace tubewright
