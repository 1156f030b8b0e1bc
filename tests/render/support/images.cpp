#include "tests/render/support/images.hpp"

namespace tubewright::test {

Vec3 colour_at(const Image& image, glm::ivec2 pixel) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= image.width || pixel.y >= image.height) {
        ADD_FAILURE() << "pixel " << pixel.x << ", " << pixel.y << " is outside the picture";
        return Vec3(0);
    }
    const std::uint8_t* bytes = image.pixel(pixel.x, pixel.y);
    return {bytes[0], bytes[1], bytes[2]};
}

double brightness_at(const Image& image, glm::ivec2 pixel) {
    return glm::dot(colour_at(image, pixel), Vec3(1.0 / 3));
}

double part_differing(const Image& a, const Image& b, int tolerance) {
    int differing = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            differing += largest_part(colour_at(a, {x, y}) - colour_at(b, {x, y})) > tolerance;
        }
    }
    return static_cast<double>(differing) / (a.width * a.height);
}

Image painted(int size, const std::function<glm::ivec3(int, int)>& colour) {
    Image image(size, size, 3);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            for (int channel = 0; channel < 3; ++channel) image.pixel(x, y)[channel] = colour(x, y)[channel];
        }
    }
    return image;
}

LinkedFile ImageTest::plain_image(const std::string& name, glm::ivec3 colour) {
    return linked(name, encode_png(painted(5, [&](int /*x*/, int /*y*/) { return colour; })));
}

}  // namespace tubewright::test
