#pragma once

#include <string_view>

#include "core/base/result.hpp"
#include "core/sweep/polygon.hpp"
#include "core/sweep/tube_options.hpp"

namespace tubewright {

/// A tube's cross-section. Polygons and measures are in units of the ring's radius, except where they say metres.
struct Section {
    Polygon outer;
    Polygon bore;  ///< empty for a solid tube
    /// Metres by which the bore's rings are smaller than the outer ones. Where this is 0 the bore is a polygon of
    /// its own, and the wall grows and shrinks with the tube.
    double bore_inset = 0;
    double wall = 0;  ///< metres, at the nominal radius
    /// Counter-clockwise triangles over the wall's end, numbering the outer corners and then the bore's.
    std::vector<std::uint32_t> rim;

    double radius = 0;     ///< nominal, metres
    double perimeter = 0;  ///< metres, at the nominal radius
    double reach = 1;      ///< the bounding circle
    double dome = 1;       ///< the depth of a round cap
    double longest_side = 0;
    double shortest_side = 0;
    double thinnest = infinity;  ///< wall, slot or fin
    int roundness = 24;          ///< bends get at least as many steps as a circle of this many sides
    bool circular = false;
    bool convex = true;
    bool nests = true;  ///< a smaller copy lies inside a larger one, as a step in radius needs

    [[nodiscard]] bool hollow() const { return !bore.empty(); }
};

inline constexpr std::string_view too_fine_to_cap = "the section has detail too fine to cap; use fewer points or sides";

/// Refuses an outline that crosses itself, and a wall that leaves no bore. The options' numbers must be in range.
[[nodiscard]] Result<Section> make_section(const SectionOptions& options);

}  // namespace tubewright
