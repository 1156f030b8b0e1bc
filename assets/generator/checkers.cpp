#include <array>
#include <glm/trigonometric.hpp>
#include <string_view>

#include "assets/generator/patterns.hpp"

namespace tubewright::generator {
namespace {

constexpr int cells = 8;

// Pen strokes on a grid 4 wide and 6 high. Each pair of digits is a point, and a space lifts the pen.
constexpr std::array<std::string_view, cells> letters{
    "062046 1434", "06003041423303 3344453606", "4130100105163645", "06002042442606", "40000646 0333",
    "400006 0333", "41301001051636454323",      "0006 4046 0343"};
constexpr std::array<std::string_view, cells> digits{
    "112026 1636",          "01103041420646", "01103041423323 334445361605",     "36300444", "400002324345361605",
    "30100105163645443303", "004016",         "13020110304142331304051636454433"};

double distance_to_glyph(Vec2 point, std::string_view strokes) {
    const auto corner = [&](std::size_t at) { return Vec2(strokes[at] - '0', strokes[at + 1] - '0'); };
    double nearest = infinity;
    for (std::size_t at = 0; at + 3 < strokes.size(); at += 2) {
        if (strokes[at + 2] == ' ') at += 3;
        nearest = std::min(nearest, distance_to_segment(point, corner(at), corner(at + 2)));
    }
    return nearest;
}

}  // namespace

/// Letters and hues count round the tube, and digits along it. The labels are raised, to show which way bumps face.
Texel uv_checker(Vec2 uv) {
    const Vec2 place = glm::fract(uv) * static_cast<double>(cells);
    const glm::ivec2 cell(place);
    const Vec2 pen = (glm::fract(place) - 0.5) * 16.0 + Vec2(5, 3);
    const double from_label =
        std::min(distance_to_glyph(pen, letters.at(cell.x)), distance_to_glyph(pen - Vec2(6, 0), digits.at(cell.y)));
    const double ink = ramp(0.56, 0.44, from_label);
    const Vec3 hue = 0.5 + 0.5 * glm::cos(2 * pi * (static_cast<double>(cell.x) / cells - Vec3(0, 1, 2) / 3.0));
    const Vec3 deep = 0.02 + 0.46 * hue * hue;
    const Vec3 pale = 0.66 + 0.14 * hue;
    const bool dark = (cell.x + cell.y) % 2 == 1;
    return {dark ? glm::mix(deep, Vec3(0.85), ink) : glm::mix(pale, Vec3(0.02), ink),
            0.0012 * ramp(0.85, 0.25, from_label), dark ? 0.5 : 0.6};
}

Texel placeholder(Vec2 uv) {
    const glm::ivec2 cell(glm::fract(uv) * static_cast<double>(cells));
    return {(cell.x + cell.y) % 2 == 0 ? Vec3(1, 0, 1) : Vec3(0.02)};
}

}  // namespace tubewright::generator
