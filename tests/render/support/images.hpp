#pragma once

#include <functional>

#include "core/document/path.hpp"
#include "core/material/image.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright::test {

/// From 0 to 255.
[[nodiscard]] Vec3 colour_at(const Image& image, glm::ivec2 pixel);
[[nodiscard]] double brightness_at(const Image& image, glm::ivec2 pixel);
/// The part of the pixels in which some channel differs by more than `tolerance`.
[[nodiscard]] double part_differing(const Image& a, const Image& b, int tolerance);
[[nodiscard]] Image painted(int size, const std::function<glm::ivec3(int x, int y)>& colour);

/// A test that links images from its own folder.
class ImageTest : public ScratchTest {
protected:
    [[nodiscard]] LinkedFile named(const std::string& name) const { return {(folder / name).string()}; }
    LinkedFile linked(const std::string& name, std::string_view bytes) { return {put(name, bytes).string()}; }
    LinkedFile plain_image(const std::string& name, glm::ivec3 colour);
};

}  // namespace tubewright::test
