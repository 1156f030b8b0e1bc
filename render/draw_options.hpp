#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/view/grid_scale.hpp"

namespace tubewright {

enum class ViewMode { shaded, wireframe, uv_checker, bend_tightness, x_ray };
inline constexpr std::array<std::string_view, 5> view_mode_names{"shaded", "wireframe", "uv-checker", "bend-tightness",
                                                                 "x-ray"};

/// What lies on the side that `normal` points to is cut away, and the cut faces of closed meshes are drawn solid.
struct SectionPlane {
    Vec3 point{};
    Vec3 normal = z_axis;  ///< unit length

    bool operator==(const SectionPlane&) const = default;
};

struct DrawOptions {
    ViewMode mode = ViewMode::shaded;
    std::optional<SectionPlane> section;
    std::optional<GridScale> grid;  ///< none if unset
    bool transparent = false;       ///< no backdrop; shadows on the ground stay, as see-through black
    bool interacting = false;       ///< allows a quick draft where full frames are slow
    float pixel_scale = 1;          ///< widens lines and outlines on a dense screen

    bool operator==(const DrawOptions&) const = default;
};

}  // namespace tubewright
