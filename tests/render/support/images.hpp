#pragma once

#include <filesystem>
#include <functional>

#include "core/document/path.hpp"
#include "core/material/image.hpp"

namespace tubewright::test {

/// From 0 to 255.
[[nodiscard]] Vec3 colour_at(const Image& image, glm::ivec2 pixel);
[[nodiscard]] double brightness_at(const Image& image, glm::ivec2 pixel);
/// The part of the pixels in which some channel differs by more than `tolerance`.
[[nodiscard]] double part_differing(const Image& a, const Image& b, int tolerance);
[[nodiscard]] Image painted(int size, const std::function<glm::ivec3(int x, int y)>& colour);

/// Files that last as long as one test.
class ImageFiles {
public:
    ImageFiles();
    ImageFiles(const ImageFiles&) = delete;
    ImageFiles& operator=(const ImageFiles&) = delete;
    ~ImageFiles();

    [[nodiscard]] LinkedFile named(const std::string& name) const { return {(folder_ / name).string()}; }
    LinkedFile write(const std::string& name, std::string_view bytes) const;
    LinkedFile plain(const std::string& name, glm::ivec3 colour) const;

private:
    std::filesystem::path folder_;
};

}  // namespace tubewright::test
