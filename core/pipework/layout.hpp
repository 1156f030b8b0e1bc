#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/base/result.hpp"
#include "core/pipework/junctions.hpp"
#include "core/pipework/surfaces.hpp"

namespace tubewright {

inline constexpr std::size_t most_fittings = 1'000'000;  ///< on one path

/// What a pipe's fittings depend on, besides the pipe.
struct Surroundings {
    std::span<const Junction> branches;
    std::array<const Junction*, 2> parents{};  ///< at its own start and end
    const Surfaces* surfaces = nullptr;
};

/// Which fittings a path has, and where they stand.
struct FittingLayout {
    std::vector<Fitting> fittings;
    std::vector<std::size_t>
        tube_ends;                 ///< where each tube's fittings end in that list, since a bundle has several tubes
    std::vector<Problem> misfits;  ///< valves that had no room where they were put
    std::size_t unsupported = 0;   ///< brackets that are left out, with no surface in reach
};

/// Returns the valve that would stand exactly where a fitting does, on a tube of the path that has this centreline.
[[nodiscard]] Valve valve_at(const Path& path, const Centreline& centreline, const Fitting& fitting, double roll = 0);
/// Returns the fittings' collision shapes, in order along the path.
[[nodiscard]] std::vector<Collider> colliders_of(std::span<const Fitting> fittings);

/// Returns true if the path's own settings ask for any fitting.
[[nodiscard]] bool wants_fittings(const Path& path);

/// Adds a tube's fittings. Those between its ends keep to straights, and give way in this order: branches, valves,
/// joints at elbows, joints at a spacing, brackets. It fails if there would be more than `most_fittings`.
[[nodiscard]] Result<> lay_out_fittings(const Body& tube, const Surroundings& surroundings, FittingLayout& layout);

}  // namespace tubewright
