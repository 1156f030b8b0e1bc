#pragma once

#include "tests/editor/driver.hpp"
#include "tests/io/scratch.hpp"
#include "tests/support/expect.hpp"

namespace tubewright {

/// The height of the default pipe's centreline when it lies on the ground.
inline constexpr double rest = 0.05;

/// An editor on an empty project, in a folder of its own.
class EditorTest : public ScratchTest {
protected:
    /// Three legs on the ground, with two right angles.
    static std::vector<Vec3> zigzag() { return {{-2, -1, rest}, {0, -1, rest}, {0, 1, rest}, {1.5, 1, rest}}; }

    void draw(const std::vector<Vec3>& points) {
        for (const Vec3& point : points) user.click(point);
    }

    Driver user{folder};
};

}  // namespace tubewright
