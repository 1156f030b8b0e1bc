#pragma once

#include <gtest/gtest.h>

#include "tests/support/mentions.hpp"
#include "tests/support/mesh_measures.hpp"

/// Predicates for EXPECT_TRUE that say what differs.
namespace tubewright {

inline testing::AssertionResult near(const Vec3& found, const Vec3& wanted, double tolerance) {
    if (glm::distance(found, wanted) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "found (" << found.x << ", " << found.y << ", " << found.z << "), wanted ("
                                       << wanted.x << ", " << wanted.y << ", " << wanted.z << ")";
}

inline testing::AssertionResult all_near(const std::vector<Vec3>& found, const std::vector<Vec3>& wanted,
                                         double tolerance) {
    if (found.size() != wanted.size()) return testing::AssertionFailure() << "found " << found.size() << " points";
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (testing::AssertionResult same = near(found[i], wanted[i], tolerance); !same) return same << " at " << i;
    }
    return testing::AssertionSuccess();
}

/// Closed, wound outward and free of flat triangles.
inline testing::AssertionResult is_solid(const Mesh& mesh, long euler_number = 2) {
    const WeldedMesh welded(mesh);
    if (welded.unpaired_edges() == 0 && welded.flat_triangles() == 0 && welded.euler_number() == euler_number &&
        welded.volume() > 0) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << welded.unpaired_edges() << " unpaired edges, " << welded.flat_triangles()
                                       << " flat triangles, Euler number " << welded.euler_number() << ", volume "
                                       << welded.volume();
}

}  // namespace tubewright
