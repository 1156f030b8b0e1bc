#include "core/view/grid_scale.hpp"

namespace tubewright {
namespace {

constexpr double inch = 0.0254;
constexpr double foot = 12 * inch;

/// Faint cells of `base` times a power of ten, in tens.
GridScale decimal_scale(double base, double smallest) {
    return {base * std::pow(10.0, std::ceil(std::log10(smallest / base)) + 1), 10};
}

GridScale imperial_scale(double smallest) {
    constexpr std::array<GridScale, 4> scales{{{inch / 16, 4}, {inch / 4, 4}, {inch, 4}, {foot, 12}}};
    const auto found = std::ranges::find_if(scales, [&](const GridScale& scale) { return scale.minor() >= smallest; });
    return found == scales.end() ? decimal_scale(foot, std::max(smallest, foot)) : *found;
}

}  // namespace

GridScale grid_scale(const Camera& camera, Unit unit) {
    const double smallest = smallest_grid_cell * camera.metres_per_pixel(camera.viewpoint().target);
    return unit == Unit::in || unit == Unit::ft ? imperial_scale(smallest) : decimal_scale(1, smallest);
}

int grid_normal_axis(const Camera& camera) {
    const Vec3 forward = glm::abs(camera.forward());
    if (!camera.viewpoint().orthographic || forward.z > 0.02) return 2;
    return forward.x > forward.y ? 0 : 1;
}

}  // namespace tubewright
